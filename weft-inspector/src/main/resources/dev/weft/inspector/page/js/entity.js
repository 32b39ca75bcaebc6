import { card } from "./card.js";
import { byId, h, reconcile, setText } from "./dom.js";
import { showLinks } from "./links.js";
import { act, watchPromptly } from "./live.js";
import { on, state, update } from "./state.js";
import { toast } from "./toast.js";
import { valueForm } from "./value-form.js";

const cards = byId("entity-cards");
const form = valueForm("component", "Add", (type, value) =>
  act("world.insert_components", { entity: state.selected, components: { [type]: value } }),
);
let writers = {};

function showNothing(why) {
  cards.replaceChildren();
  showLinks({});
  setText(byId("entity-title"), state.selected ?? "Entity");
  setText(byId("entity-empty"), why);
  setPresent(false);
}

function setPresent(present) {
  byId("entity-empty").hidden = present;
  byId("entity-forms").hidden = byId("despawn").hidden = !present;
}

function show(entity, { components }) {
  setPresent(true);
  form.leaveOut(Object.keys(components));
  const name = components.Name?.value;
  byId("entity-title").replaceChildren(name ?? entity, " ", name ? h("span", { class: "muted" }, entity) : "");
  reconcile(
    cards,
    Object.keys(components).sort((a, b) => (b === "Name") - (a === "Name")),
    (component) => component,
    (component) =>
      card(
        component,
        (path, value) => act("world.mutate_components", { entity, component, path, value }),
        () => act("world.remove_components", { entity, components: [component] }),
      ),
    (element, component) => {
      const writer = writers[component]?.system;
      element.show(components[component], writer ? `written by ${writer}` : "");
    },
  );
}

function ask() {
  const entity = state.selected;
  if (!entity) return null;
  const gone = (error) => showNothing(error.data.code === "dead-entity" ? "This entity is not alive." : error.message);
  return [
    { method: "world.last_writers", params: { entity }, done: (result) => (writers = result) },
    { method: "world.get_components", params: { entity }, done: (result) => show(entity, result), fail: gone },
    { method: "world.get_links", params: { entity }, done: showLinks },
  ];
}

function despawn() {
  const entity = state.selected;
  if (confirm(`Despawn ${entity} and its descendants?`)) act("world.despawn_entity", { entity }).catch(toast);
}

/** The selection outlives a reload but not a restart, since handles mean nothing to another run. */
function keepSelection() {
  on("selected", (entity) => sessionStorage.setItem("selected", JSON.stringify({ run: state.run, entity })));
  on("run", (run) => {
    const kept = JSON.parse(sessionStorage.getItem("selected"));
    update({ selected: kept?.run === run ? kept.entity : null });
  });
}

export function mount() {
  const clear = () => showNothing(state.selected ? "" : "Select an entity in the tree, a table or the scatter plot.");
  clear();
  on("selected", clear);
  watchPromptly(ask);
  byId("despawn").addEventListener("click", despawn);
  byId("entity-forms").append(form);
  keepSelection();
}
