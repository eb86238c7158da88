/** Checks of arguments' types, for callers that no compiler checks. */

/** @import { ErrorCode } from "./types.js" */

import { BoggleError, quoted } from "./errors.js";

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 */
export function wrongType(name, wanted, value) {
  /** @type {string} */
  let given = Array.isArray(value) ? "array" : typeof value;
  if (typeof value === "string") given = quoted(value);
  else if (value === null || typeof value === "number") given = String(value);
  return new BoggleError("request_error", `${name} must be ${wanted}, not ${given}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function asText(value, name) {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function asInteger(value, name) {
  if (!Number.isInteger(value)) throw wrongType(name, "an integer", value);
  return /** @type {number} */ (value);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function asBoolean(value, name) {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {[number, number]}
 */
export function asPair(value, name) {
  const isPair = Array.isArray(value) && value.length === 2;
  if (!isPair) throw wrongType(name, "a pair of integers", value);
  return [asInteger(value[0], `${name}[0]`), asInteger(value[1], `${name}[1]`)];
}

/** @param {unknown} value */
export function asPath(value) {
  return asList(value, "a path").map((cell) => asPair(cell, "a cell"));
}

/**
 * @template {object} T
 * @param {T} value
 */
export function frozen(value) {
  for (const part of Object.values(value)) Object.freeze(part);
  return Object.freeze(value);
}

/**
 * A string is refused, since it would be taken a letter at a time.
 * @param {any} value
 * @param {string} name
 * @returns {unknown[]}
 */
export function asList(value, name) {
  if (typeof value !== "object" || !value?.[Symbol.iterator])
    throw wrongType(name, "a list", value);
  return [...value];
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function asTexts(value, name) {
  return asList(value, name).map((item) => asText(item, `each item of ${name}`));
}

/**
 * @param {unknown} value
 * @param {string} name
 * @returns {[string, any][]}
 */
export function entriesOf(value, name) {
  if (typeof value !== "object" || !value || Symbol.iterator in value) {
    throw wrongType(name, "a plain object", value);
  }
  return Object.entries(value);
}

/**
 * The options that have a value. A misspelt one is refused: ignoring it would give another answer.
 * @template {object} T
 * @param {T | undefined} options
 * @param {(keyof T)[]} known
 * @returns {{[Name in keyof T]?: NonNullable<T[Name]>}}
 */
export function givenOptions(options, known) {
  const entries = options === undefined ? [] : entriesOf(options, "the options");
  for (const [name] of entries) {
    if (known.includes(/** @type {keyof T} */ (name))) continue;
    const message = `${quoted(name)} is not an option here: choose from ${known.join(", ")}`;
    throw new BoggleError("request_error", message);
  }
  return /** @type {any} */ (Object.fromEntries(entries.filter(([, v]) => (v ?? null) !== null)));
}

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {unknown} name
 * @param {string} what
 * @param {ErrorCode} code
 */
export function lookUp(table, name, what, code) {
  const key = asText(name, `the name of ${what}`);
  if (Object.hasOwn(table, key)) return table[key];
  const known = Object.keys(table).join(", ");
  throw new BoggleError(code, `${quoted(key)} is not the name of ${what}: choose from ${known}`);
}
