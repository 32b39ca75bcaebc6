// One input for one field, chosen by its schema: {input, write(value), read()}.
import { h } from "./dom.js";
import { brief, clip, exact } from "./format.js";
import { isPartial, parse, stringify } from "./json.js";

const textInput = (attributes) => h("input", { spellcheck: "false", autocomplete: "off", ...attributes });

/** Leaves equal text alone, and with it the caret and the place that was scrolled to. */
function setValue(input, text) {
  if (input.value !== text) input.value = text;
}

function checkbox() {
  const input = h("input", { type: "checkbox" });
  return { input, write: (value) => (input.checked = value), read: () => input.checked };
}

function choice(options) {
  const input = h("select", {}, options.map((option) => h("option", {}, String(option))));
  return {
    input,
    write: (value) => (input.selectedIndex = options.indexOf(value)),
    read: () => options[input.selectedIndex],
  };
}

/** What is not a number goes to the app as text, which takes NaN and Infinity and explains the rest. */
function number() {
  const input = textInput({ inputmode: "decimal", placeholder: "null" });
  return {
    input,
    write: (value) => setValue(input, value === null ? "" : exact(value)),
    read() {
      const text = input.value.trim();
      if (/^-?(0|[1-9]\d*)$/.test(text)) return parse(text);
      return text === "" ? null : Number.isFinite(Number(text)) ? Number(text) : text;
    },
  };
}

function text(emptyIsNull) {
  const input = textInput();
  return {
    input,
    write(value) {
      setValue(input, value ?? "");
      input.placeholder = value === null ? "null" : "";
    },
    read: () => (emptyIsNull ? input.value.trim() || null : input.value),
  };
}

function json() {
  const input = h("textarea", { rows: 1, spellcheck: "false" });
  return { input, write: (value) => setValue(input, stringify(value)), read: () => parse(input.value) };
}

function shown() {
  const input = h("output", { class: "code muted" });
  return { input, write: (value) => setValue(input, clip(brief(value), 100)), read: () => undefined };
}

const BUILDERS = {
  shown,
  json,
  number,
  checkbox,
  choice: (schema) => choice(schema.enum),
  entity: () => text(true),
  text: () => text(false),
};

export function kindOf(schema, value) {
  const types = [schema.type].flat();
  if (isPartial(value)) return "shown";
  if (schema.enum) return "choice";
  if (schema.format === "entity") return "entity";
  if (schema.type === "boolean") return "checkbox";
  if (types.includes("number") || types.includes("integer")) return "number";
  // A one-line input would drop the line breaks.
  return types.includes("string") && !/[\r\n]/.test(value) ? "text" : "json";
}

export const control = (kind, schema) => BUILDERS[kind](schema);
