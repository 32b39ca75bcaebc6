import { byId, h } from "./dom.js";
import { brief, count, plural } from "./format.js";
import { state, update } from "./state.js";

const body = byId("changes-body");

const link = (entity) => h("button", { class: "link", onclick: () => update({ selected: entity }) }, entity);
const side = (value) => h("td", {}, value === undefined ? h("span", { class: "muted" }, "absent") : brief(value, 9));

function section(title, note, first, rows) {
  const head = h("tr", {}, [first, "Before", "After"].map((name) => h("th", {}, name)));
  return [
    h("h3", {}, title, " ", h("span", { class: "muted" }, note)),
    h("table", { class: "rows" }, head, rows.map(([what, { before, after }]) => h("tr", {}, h("td", {}, what), side(before), side(after)))),
  ];
}

const firstOf = (shown, total) => (shown < total ? `, the first ${count(shown)} shown` : "");

function entities(title, { total, entities }) {
  const note = h("span", { class: "muted" }, count(total) + firstOf(entities.length, total));
  return total > 0 && [h("h3", {}, title, " ", note), h("p", {}, entities.map((entity) => [link(entity), " "]))];
}

/** Shows the result of app.step_system. */
export function showChanges({ phase, system, spawned, despawned, components, resources }) {
  const parts = [
    components.map(({ component, total, rows }) =>
      section(
        component,
        plural(total, "entity", "entities") + firstOf(rows.length, total),
        "Entity",
        rows.map((row) => [link(row.entity), row]),
      ),
    ),
    resources.length > 0 && section("Resources", "", "Resource", resources.map((row) => [row.resource, row])),
    entities("Spawned", spawned),
    entities("Despawned", despawned),
  ].flat(Infinity).filter(Boolean);
  const title = h("h2", {}, system ?? "A frame with no systems", " ", h("span", { class: "muted" }, phase ?? ""));
  body.replaceChildren(title, ...(parts.length ? parts : [h("p", { class: "muted" }, "It changed no component or resource.")]));
  // On the schedule, the step is seen as the highlight moving.
  if (state.view !== "schedule") update({ view: "changes" });
}

export function mount() {
  body.append(h("p", { class: "empty" }, "Press Step system to run one system and see what it changed."));
}
