// The editor of one component or resource. It follows the live value, except in a field being typed in.
import { control, kindOf } from "./controls.js";
import { h, showProblem } from "./dom.js";
import { isRecord } from "./json.js";
import { readOnly, state, update } from "./state.js";

let ids = 0;

/** Splits a value into the fields that get an input each. */
export function leaves(schema, value, path = "") {
  if (!schema.properties || !isRecord(value) || "$opaque" in value || "$more" in value) {
    return [{ path, schema, value }];
  }
  return Object.entries(value).flatMap(([name, field]) =>
    leaves(schema.properties[name] ?? {}, field, path ? `${path}.${name}` : name),
  );
}

function field(type, leaf, save, problem) {
  const kind = kindOf(leaf.schema, leaf.value);
  const { input, write, read } = control(kind, leaf.schema);
  const name = leaf.path || "value";
  let latest;
  let editing = false;
  const settle = (error) => {
    editing = !!error;
    input.ariaInvalid = !!error;
    showProblem(problem, error);
  };
  const commit = async () => {
    try {
      await save(leaf.path, read());
      settle(null);
    } catch (error) {
      settle(error);
    }
  };
  Object.assign(input, { id: `field-${ids++}`, ariaLabel: `${type}.${name}`, disabled: readOnly() });
  input.addEventListener("input", () => (editing = true));
  input.addEventListener("change", () => editing && commit());
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && kind === "json") {
      event.preventDefault();
      commit();
    } else if (event.key === "Escape") {
      settle(null);
      write(latest);
    }
  });
  const follow = () => latest && update({ selected: latest });
  const go = kind === "entity" && h("button", { class: "quiet", "aria-label": `Select ${name}`, onclick: follow }, "→");
  return {
    elements: [h("label", { for: input.id, title: leaf.schema.javaType }, name), h("div", { class: "control" }, input, go)],
    show(value) {
      latest = value;
      const caretInside = document.activeElement === input && !state.status.paused && kind !== "checkbox";
      if (!editing && !caretInside) write(value);
    },
  };
}

/** Returns an element with show(value, note). `save(path, value)` and `remove()` return promises. */
export function card(type, save, remove) {
  const fields = h("div", { class: "fields" });
  const problem = h("div", { class: "problem", role: "alert", hidden: true });
  const note = h("span", { class: "writer" });
  const onclick = () => remove().catch((error) => showProblem(problem, error));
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
      rows = all.map((leaf) => field(type, leaf, save, problem));
      fields.replaceChildren(...rows.flatMap((row) => row.elements));
    }
    all.forEach((leaf, i) => rows[i].show(leaf.value));
    note.textContent = note.title = noteText;
  };
  return element;
}
