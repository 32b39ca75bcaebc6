// A Java long can be too large for a JavaScript number. Where the browser allows, it keeps its digits.

export const isExact = (value) => JSON.isRawJSON?.(value) ?? false;

function keepDigits(key, value, context) {
  const tooLarge = Number.isInteger(value) && !Number.isSafeInteger(value);
  return tooLarge && /^-?\d+$/.test(context?.source ?? "") ? JSON.rawJSON(context.source) : value;
}

export const parse = (text) => JSON.parse(text, /\d{16}/.test(text) ? keepDigits : undefined);

/** As JSON.stringify, which would write a negative zero as 0. */
export const stringify = (value) =>
  JSON.stringify(value, (key, part) => (Object.is(part, -0) ? (JSON.rawJSON?.("-0.0") ?? part) : part));

export const isRecord = (value) =>
  value !== null && typeof value === "object" && !Array.isArray(value) && !isExact(value);

/** Whether the server left part of a value out, so that it cannot be sent back whole. */
export const isPartial = (value) =>
  value !== null &&
  typeof value === "object" &&
  ("$opaque" in value || "$more" in value || Object.values(value).some(isPartial));
