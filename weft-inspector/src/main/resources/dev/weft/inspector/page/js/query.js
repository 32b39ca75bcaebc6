import { leaves } from "./card.js";
import { byId, debounce, h, moveFocus, reconcile, rove, setText } from "./dom.js";
import { brief, clip, count, plural } from "./format.js";
import { refresh, watch } from "./live.js";
import { on, state, typesIn, update } from "./state.js";

const PAGE = 50;
const input = byId("query-text");
const table = byId("query-table");
const body = table.tBodies[0];
let text = "";
let cursors = [0];
let next = null;
let total = 0;
let heading;

function submit() {
  text = input.value;
  sessionStorage.setItem("query", text);
  cursors = [0];
  turnPage();
}

function turnPage() {
  table.parentElement.scrollTop = 0;
  refresh();
}

/** Shows a query's mistake under its text, with buttons that put the nearest names in. */
export function showMistake(box, field, error) {
  field.ariaInvalid = !!error;
  box.hidden = !error;
  const source = field.value;
  const shown = error ? source + error.message : "";
  if (box.dataset.shown === shown) return;
  box.dataset.shown = shown;
  if (!error) return;
  const { column, length = 1, nearest = [] } = error.data;
  const [before, after] = [source.slice(0, column - 1), source.slice(column - 1 + length)];
  const wrong = h("mark", {}, source.slice(column - 1, column - 1 + length) || "_");
  const fix = (name) => {
    field.value = before + name + after;
    field.dispatchEvent(new Event("input"));
    field.focus();
  };
  box.replaceChildren(
    column ? h("div", { class: "code" }, before, wrong, after) : "",
    error.message,
    ...nearest.flatMap((name) => [" ", h("button", { onclick: () => fix(name) }, `Use ${name}`)]),
  );
}

function cellsOf(row) {
  const cells = new Map();
  for (const [type, value] of Object.entries(row.components)) {
    const fields = leaves(state.schema[type] ?? {}, value);
    if (fields.length === 0) cells.set(type, "✓");
    fields.forEach((leaf) => cells.set(leaf.path ? `${type}.${leaf.path}` : type, leaf.value));
  }
  return cells;
}

/** The digits that fill a column evenly, so that live numbers do not jump about. */
function cellText(value, fractional) {
  if (value === undefined) return "";
  const plain = fractional && typeof value === "number" && (Object.is(value, 0) || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e9));
  return plain ? value.toFixed(3) : clip(brief(value), 200);
}

function show(page) {
  showMistake(byId("query-error"), input, null);
  next = page.next;
  total = page.total ?? total;
  const rows = page.rows.map((row) => ({ entity: row.entity, cells: cellsOf(row) }));
  const columns = [...new Set(rows.flatMap((row) => [...row.cells.keys()]))].slice(0, 60);
  const valuesOf = (column) => rows.map((row) => row.cells.get(column));
  const kinds = columns.map((column) => (valuesOf(column).some((v) => typeof v === "number") ? "number" : null));
  const fractional = columns.map((column) => valuesOf(column).some((v) => typeof v === "number" && v % 1 !== 0));
  if (heading !== `${columns} ${kinds}`) {
    heading = `${columns} ${kinds}`;
    const heads = columns.map((column, i) => h("th", { class: kinds[i] }, column));
    table.tHead.replaceChildren(h("tr", {}, h("th", {}, "Entity"), heads));
    body.replaceChildren();
  }
  const create = ({ entity }) =>
    h(
      "tr",
      { onclick: () => update({ selected: entity }) },
      h("td", {}, h("button", { class: "link" }, entity)),
      kinds.map((kind) => h("td", { class: kind })),
    );
  reconcile(body, rows, (row) => row.entity, create, (element, row) => {
    element.classList.toggle("selected", row.entity === state.selected);
    columns.forEach((column, i) => setText(element.cells[i + 1], cellText(row.cells.get(column), fractional[i])));
  });
  rove([...body.querySelectorAll("button")]);
  const paged = next !== null || cursors.length > 1 ? `, page ${count(cursors.length)}` : "";
  setText(byId("query-count"), plural(total, "match", "matches") + paged);
  byId("query-previous").disabled = cursors.length === 1;
  byId("query-next").disabled = next === null;
}

function fail(error) {
  if (text === input.value) showMistake(byId("query-error"), input, error);
  heading = undefined;
  [table.tHead, body, byId("query-count")].forEach((element) => element.replaceChildren());
  byId("query-previous").disabled = byId("query-next").disabled = true;
}

function chip(name) {
  const onclick = () => {
    input.value = input.value.trim() ? `${input.value.replace(/[,\s]+$/, "")}, ${name}` : name;
    submit();
  };
  return h("button", { onclick, tabindex: -1 }, name);
}

export function mount() {
  text = input.value = sessionStorage.getItem("query") ?? "";
  watch((slow) => {
    const params = { text, cursor: cursors.at(-1), limit: PAGE, count: slow };
    if (!text.trim()) params.data = { option: "all" };
    return state.view === "query" && { method: "world.query", params, done: show, fail };
  });
  on("schema", () => byId("query-types").replaceChildren(...typesIn("component").map(chip)));
  on("run", () => (cursors = [0]));
  input.addEventListener("input", debounce(submit));
  input.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  body.addEventListener("keydown", (event) => moveFocus(event, [...body.querySelectorAll("button")])?.click());
  byId("query-previous").addEventListener("click", () => {
    if (cursors.length > 1) cursors.pop();
    turnPage();
  });
  byId("query-next").addEventListener("click", () => {
    if (next !== null) cursors.push(next);
    next = null;
    turnPage();
  });
}
