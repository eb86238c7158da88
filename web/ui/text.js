/** What players read. All of it is in the catalogue, `_data/messages/`, of which a page has one. */

/** @import english from "../../src/boggle/_data/messages/en.json" */

/** @typedef {keyof typeof english} Key */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {{key: Key, values?: Values}} Wording A message, as a state or the server holds one. */

export let locale = "en";

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
let plurals = new Intl.PluralRules(locale);
let numbers = new Intl.NumberFormat(locale);

/**
 * @param {string} code
 * @param {typeof messages} catalogue
 */
export function useMessages(code, catalogue) {
  locale = code;
  messages = catalogue;
  // Unicode's rules for plain "pt" make zero singular, but people write "0 pontos".
  plurals = new Intl.PluralRules(code === "pt" ? "pt-PT" : code);
  numbers = new Intl.NumberFormat(code);
}

/**
 * A message with its `{names}` filled in. Of several forms, `count` chooses one.
 * @param {Key} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  const forms = messages[key];
  const form =
    typeof forms === "string" ? forms : (forms[plurals.select(+values.count)] ?? forms.other);
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numberText(value) : value;
  });
}

/** @param {Wording | null | undefined} wording */
export function textOf(wording) {
  return wording ? t(wording.key, wording.values) : "";
}

/**
 * @param {string} key
 * @returns {key is Key}
 */
export function isKey(key) {
  return Object.hasOwn(messages, key);
}

/** @param {number} number */
export function numberText(number) {
  return numbers.format(number);
}
