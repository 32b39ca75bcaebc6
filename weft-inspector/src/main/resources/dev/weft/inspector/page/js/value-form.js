// A form that makes a new component, resource or event: a type, and its value as JSON.
import { h, reconcile, setText, showProblem } from "./dom.js";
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

/**
 * Returns a form with leaveOut(names), for the types that are there already and would be
 * overwritten. `submit(type, value)` returns a promise, of a message to show if it has one.
 */
export function valueForm(role, verb, submit) {
  const type = h("select", { "aria-label": `Type of ${role}` });
  const value = h("textarea", { class: "code", rows: 2, "aria-label": `Value of ${role}`, spellcheck: "false" });
  const button = h("button", { "aria-label": `${verb} ${role}` }, verb);
  const problem = h("div", { class: "problem", role: "alert" });
  const done = h("div", { class: "done", role: "status" });
  const prompt = `${verb} ${role === "event" ? "an" : "a"} ${role}…`;
  let present = [];
  const start = () => {
    value.hidden = !type.value;
    button.disabled = !type.value;
    value.value = type.value ? JSON.stringify(blank(state.schema[type.value])) : "";
    showProblem(problem, null);
    setText(done, "");
  };
  const offer = () => {
    const chosen = type.value;
    const names = ["", ...typesIn(role).filter((name) => !present.includes(name))];
    reconcile(type, names, String, (name) => h("option", { value: name }, name || prompt), () => {});
    type.disabled = readOnly();
    if (!names.includes(chosen)) {
      type.value = "";
      start();
    }
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      const message = await submit(type.value, parse(value.value));
      type.value = "";
      start();
      setText(done, message ?? "");
    } catch (error) {
      showProblem(problem, error);
    }
  };
  type.addEventListener("change", start);
  on("schema", offer);
  on("run", start);
  const form = h("form", { onsubmit }, type, button, value, problem, done);
  form.leaveOut = (names) => {
    present = names;
    offer();
  };
  return form;
}
