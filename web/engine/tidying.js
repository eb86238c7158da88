/** Unicode, put into the form that the core reads. `_board/tidying.py` is its twin. */

/** @import { Language, Spelling } from "./spelling.js" */

import { BEYOND_ASCII, LETTER } from "./spelling.js";

const RUNS_BEYOND_ASCII = /(?:[A-Za-z](?=[\u0300-\u036f])|[^\p{ASCII}])+/gu;

/**
 * In NFC, with no capitals but those of ASCII, whose case the core looks at.
 * @param {string} text
 * @param {Spelling} spelling
 */
export function lowered(text, spelling) {
  if (!spelling.lowersAsciiPlainly) return spelling.lower(text);
  if (!BEYOND_ASCII.test(text)) return text;
  if (!/[A-Z]/.test(text) || !/[a-z]/.test(text)) return spelling.lower(text);
  return text.replace(RUNS_BEYOND_ASCII, (run) => spelling.lower(run));
}

/**
 * The distinct characters of a text that the core must be told about.
 * @param {string} text
 */
export function beyondAscii(text) {
  return BEYOND_ASCII.test(text) ? [...new Set(text)].filter((each) => each > "\x7f") : [];
}

/**
 * The characters that no tile may hold, as the core takes them. A board's code names no language,
 * so every language's signs are letters. The spaces keep two lone halves of a surrogate pair apart.
 * @param {string[]} characters
 * @param {Record<string, Language>} languages
 */
export function nonLetters(characters, languages) {
  const signs = Object.values(languages)
    .map((language) => language.signs)
    .join("");
  return characters.filter((c) => !LETTER.test(c) && !signs.includes(c)).join(" ");
}
