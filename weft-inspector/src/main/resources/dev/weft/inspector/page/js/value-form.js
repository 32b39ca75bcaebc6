// A form that makes a new component, resource or event: a type, and its value as JSON.
import { h, showProblem } from "./dom.js";
import { parse } from "./json.js";
import { on, readOnly, state, typesIn } from "./state.js";

const BLANKS = { number: 0, integer: 0, boolean: false, string: "", array: [], object: {} };

function blank(schema) {
  if (schema.properties) {
    return Object.fromEntries(Object.entries(schema.properties).map(([name, field]) => [name, blank(field)]));
  }
  if (schema.enum) return schema.enum[0];
  return schema.format === "entity" ? null : (BLANKS[[schema.type].flat()[0]] ?? null);
}

export function valueForm(role, verb, submit) {
  const type = h("select", { "aria-label": `Type of ${role}` });
  const value = h("textarea", { class: "code", rows: 2, "aria-label": `Value of ${role}`, spellcheck: "false" });
  const button = h("button", { "aria-label": `${verb} ${role}` }, verb);
  const problem = h("div", { class: "problem", role: "alert" });
  const start = () => {
    value.hidden = !type.value;
    button.disabled = !type.value;
    value.value = type.value ? JSON.stringify(blank(state.schema[type.value])) : "";
    showProblem(problem, null);
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit(type.value, parse(value.value));
      type.value = "";
      start();
    } catch (error) {
      showProblem(problem, error);
    }
  };
  type.addEventListener("change", start);
  on("schema", () => {
    const chosen = type.value;
    const prompt = h("option", { value: "" }, `${verb} ${role === "event" ? "an" : "a"} ${role}…`);
    type.replaceChildren(prompt, ...typesIn(role).map((name) => h("option", { selected: name === chosen }, name)));
    type.disabled = readOnly();
    if (!type.value) start();
  });
  return h("form", { onsubmit }, type, button, value, problem);
}
