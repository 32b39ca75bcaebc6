// The editor of one component or resource.
import { control, kindOf } from "./controls.js";
import { h, showProblem } from "./dom.js";
import { field } from "./field.js";
import { isRecord } from "./json.js";
import { readOnly, state, update } from "./state.js";

let ids = 0;

/** Splits a value into the fields that get an input each. */
export function leaves(schema, value, path = "") {
  if (!schema.properties || !isRecord(value) || "$opaque" in value || "$more" in value) {
    return [{ path, schema, value }];
  }
  return Object.entries(value).flatMap(([name, member]) =>
    leaves(schema.properties[name] ?? {}, member, path ? `${path}.${name}` : name),
  );
}

function row(type, leaf, save) {
  const kind = kindOf(leaf.schema, leaf.value);
  const name = leaf.path || "value";
  const { input, problem, show, latest } = field(control(kind, leaf.schema), (value) => save(leaf.path, value));
  Object.assign(input, { id: `field-${ids++}`, ariaLabel: `${type}.${name}`, disabled: readOnly() });
  const follow = () => latest() && update({ selected: latest() });
  const go = kind === "entity" && h("button", { class: "quiet", "aria-label": `Select ${name}`, onclick: follow }, "→");
  const label = h("label", { for: input.id, title: leaf.schema.javaType }, name);
  return { elements: [label, h("div", { class: "control" }, input, go), problem], show };
}

/** Returns an element with show(value, note). `save(path, value)` and `remove()` return promises. */
export function card(type, save, remove) {
  const fields = h("div", { class: "fields" });
  const problem = h("div", { class: "problem", role: "alert", hidden: true });
  const note = h("span", { class: "writer" });
  const onclick = () =>
    confirm(`Remove ${type}? Its value is lost, and a system that needs it may throw.`) &&
    remove().catch((error) => showProblem(problem, error));
  const cross = h("button", { class: "quiet", "aria-label": `Remove ${type}`, disabled: readOnly(), onclick }, "×");
  const head = h("div", { class: "card-head" }, h("h3", { title: state.schema[type]?.typePath }, type), note, cross);
  const element = h("div", { class: "card", role: "group", "aria-label": type }, head, fields, problem);
  let layout;
  let rows;
  element.show = (value, noteText = "") => {
    const all = leaves(state.schema[type] ?? {}, value);
    const needed = all.map((leaf) => `${leaf.path} ${kindOf(leaf.schema, leaf.value)}`).join();
    if (layout !== needed) {
      layout = needed;
      rows = all.map((leaf) => row(type, leaf, save));
      fields.replaceChildren(...rows.flatMap(({ elements }) => elements));
    }
    all.forEach((leaf, i) => rows[i].show(leaf.value));
    note.textContent = note.title = noteText;
  };
  return element;
}
