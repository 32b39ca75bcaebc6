import { isExact } from "./json.js";

export const count = (n) => n.toLocaleString("en-US");
export const plural = (n, one, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;

export function bytes(n) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, n)) / 10));
  return `${(n / 1024 ** power).toFixed(power ? 1 : 0)} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export const duration = (nanos) =>
  nanos < 1e6 ? `${(nanos / 1e3).toFixed(1)} µs` : `${(nanos / 1e6).toFixed(2)} ms`;

/** A value on one line, for reading rather than editing. */
export function brief(value, digits = 6) {
  if (isExact(value)) return value.rawJSON;
  if (Object.is(value, -0)) return "-0.0";
  if (typeof value === "number" && !Number.isInteger(value)) return String(+value.toPrecision(digits));
  if (value === null || typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => brief(item, digits)).join(", ")}]`;
  if ("$opaque" in value) return `‹${value.$opaque}›`;
  if ("$more" in value) return "…";
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${brief(field, digits)}`);
  return `{${fields.join(", ")}}`;
}

/** As brief, with every digit. */
export const exact = (value) => brief(value, 17);

export const clip = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);
