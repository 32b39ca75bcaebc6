import { card } from "./card.js";
import { byId, h, reconcile, setText } from "./dom.js";
import { act, watchPromptly } from "./live.js";
import { on, state } from "./state.js";
import { toast } from "./toast.js";
import { valueForm } from "./value-form.js";

const cards = byId("entity-cards");
let writers = {};

function showNothing(why) {
  cards.replaceChildren();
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
  ];
}

export function mount() {
  const clear = () => showNothing(state.selected ? "" : "Select an entity in the tree, a table or the scatter plot.");
  clear();
  on("selected", clear);
  watchPromptly(ask);
  byId("despawn").addEventListener("click", () => act("world.despawn_entity", { entity: state.selected }).catch(toast));
  byId("entity-forms").append(
    valueForm("component", "Add", (type, value) =>
      act("world.insert_components", { entity: state.selected, components: { [type]: value } }),
    ),
  );
}
