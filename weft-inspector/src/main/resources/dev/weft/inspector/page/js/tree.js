import { byId, debounce, h, moveFocus, reconcile, rove, setText } from "./dom.js";
import { act, refresh, watch } from "./live.js";
import { on, state, update } from "./state.js";
import { toast } from "./toast.js";

const PAGE = 100;
const MOST_OPEN = 16;
const ROOT = "";
const tree = byId("tree");
const search = byId("search");

/** The open levels by parent. Each shows one page; `cursors` leads back to the first. */
const levels = new Map();
const newLevel = () => ({ cursors: [0], rows: [], next: null });

function reset() {
  levels.clear();
  levels.set(ROOT, newLevel());
  tree.scrollTop = 0;
  refresh();
}

function itemsUnder(parent, depth) {
  const level = levels.get(parent);
  if (!level || depth > MOST_OPEN) return [];
  const pager = (name, cursors) => ({
    key: `${parent} ${name}`,
    depth,
    name,
    turn: () => Object.assign(level, { cursors, turned: true }),
  });
  return [
    level.cursors.length > 1 && pager(`Previous ${PAGE}`, level.cursors.slice(0, -1)),
    ...level.rows.flatMap((row) => [
      { ...row, key: `${parent}/${row.entity}`, depth },
      ...itemsUnder(row.entity, depth + 1),
    ]),
    level.next !== null && pager(`Next ${PAGE}`, [...level.cursors, level.next]),
  ].filter(Boolean);
}

function toggle({ entity, hasChildren }) {
  if (!levels.delete(entity) && hasChildren) {
    if (levels.size > MOST_OPEN) levels.delete([...levels.keys()][1]);
    levels.set(entity, newLevel());
  }
  draw();
  refresh();
}

function choose(item) {
  if (item.turn) item.turn();
  else update({ selected: item.entity });
  refresh();
}

function create() {
  const twist = h("span", { class: "twist", onclick: () => toggle(element.item) });
  const parts = [twist, h("span", { class: "name" }), h("span", { class: "muted" })];
  const element = h("div", { role: "treeitem", onclick: () => choose(element.item) }, parts);
  return element;
}

function show(element, item) {
  element.item = item;
  element.style.setProperty("--depth", item.depth);
  element.classList.toggle("pager", !!item.turn);
  element.ariaLevel = item.depth + 1;
  element.ariaSelected = item.entity === state.selected;
  element.ariaExpanded = item.hasChildren ? levels.has(item.entity) : null;
  setText(element.children[1], item.name ?? item.entity);
  setText(element.children[2], item.turn ? "" : item.name ? item.entity : item.components.join(", "));
}

function draw() {
  reconcile(tree, itemsUnder(ROOT, 0), (item) => item.key, create, show);
  rove([...tree.children], tree.querySelector("[aria-selected=true]"));
}

function key(event) {
  const { item, ariaExpanded } = event.target;
  if (!item) return;
  const moved = moveFocus(event, [...tree.children]);
  if (moved?.item.entity) choose(moved.item);
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    choose(item);
  }
  if (event.key === { true: "ArrowLeft", false: "ArrowRight" }[ariaExpanded]) toggle(item);
}

/** Goes to the top of a page that has just been turned to. */
function showStart(parent) {
  const first = [...tree.children].find(({ item }) => item.key.startsWith(`${parent} `) || item.key.startsWith(`${parent}/`));
  first?.focus({ preventScroll: true });
  rove([...tree.children]);
  if (first) tree.scrollTop += first.getBoundingClientRect().top - tree.getBoundingClientRect().top;
}

function showIfEmpty(rows, searched) {
  byId("tree-empty").hidden = rows.length > 0;
  setText(byId("tree-empty"), searched ? `No entity matches “${searched}”.` : "There are no entities.");
}

function ask([parent, level]) {
  const where = parent === ROOT ? { search: search.value.trim() } : { parent };
  return {
    method: "world.list_entities",
    params: { ...where, cursor: level.cursors.at(-1), limit: PAGE },
    done(page) {
      Object.assign(level, page);
      draw();
      if (parent === ROOT) showIfEmpty(page.rows, where.search);
      if (level.turned) showStart(parent);
      level.turned = false;
    },
    fail: () => parent !== ROOT && levels.delete(parent),
  };
}

export function mount() {
  reset();
  watch((slow) => slow && [...levels].map(ask));
  on("selected", draw);
  on("run", reset);
  tree.addEventListener("keydown", key);
  search.addEventListener("input", debounce(reset));
  search.addEventListener("keydown", (e) => e.key === "ArrowDown" && tree.firstElementChild?.focus());
  byId("spawn").addEventListener("click", () =>
    act("world.spawn_entity", { components: {} }).then(({ entity }) => update({ selected: entity }), toast),
  );
}
