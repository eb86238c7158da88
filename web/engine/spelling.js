/** How words and tiles are brought to one spelling. `_language/spelling.py` is its twin. */

import { lookUp } from "./arguments.js";

/**
 * An entry of `languages.json`.
 * @typedef {object} Language
 * @property {string} [vowels]
 * @property {Record<string, string>} [capitals]
 * @property {string} [drops]
 * @property {string} [keeps]
 * @property {Record<string, string>} [replaces]
 * @property {string} [signs]
 * @property {"qu" | "q"} [q]
 */

const ACCENTS = /([a-z\u00df-\u02af\u0370-\u03ff\u1e00-\u1fff])[\u0300-\u036f]+/g;
/** @type {Record<string, string>} */
const LIGATURES = { œ: "oe", æ: "ae", ß: "ss" };

export const LETTER = /[\p{L}\p{M}]/u;
export const BEYOND_ASCII = /[^\p{ASCII}]/u;
const EACH_BEYOND_ASCII = /[^\p{ASCII}]/gu;

/**
 * In lower case and NFC, with a final sigma as plain and a dotted I as `i`.
 * @param {string} text
 */
export function normalize(text) {
  return text.normalize().replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ").normalize();
}

/**
 * Without white space at its ends, which to Python includes U+0085 and not U+FEFF.
 * @param {string} text
 */
export function strip(text) {
  /** @param {string} c */
  const isSpace = (c) => /\p{White_Space}/u.test(c) || (c >= "\x1c" && c <= "\x1f");
  let [start, end] = [0, text.length];
  while (start < end && isSpace(text[start])) start++;
  while (start < end && isSpace(text[end - 1])) end--;
  return text.slice(start, end);
}

/**
 * A language's spelling, which itself settles what is folded, or one of no language.
 * @param {{languages: Record<string, Language>}} runtime
 * @param {string | undefined} language
 * @param {boolean} [foldAccents]
 */
export function spellingFor({ languages }, language, foldAccents) {
  if (language === undefined) return new Spelling(null, foldAccents);
  return new Spelling(
    lookUp(languages, language, "a language", "dictionary_error"),
    true,
    language,
  );
}

/** One way to spell: a language's, or with no language, Unicode's with or without accents. */
export class Spelling {
  #language;
  #folds;

  /**
   * @param {Language | null} language
   * @param {boolean} [foldAccents] A language settles this itself.
   * @param {string} [name] The language's.
   */
  constructor(language, foldAccents = false, name = undefined) {
    this.language = name;
    this.q = language?.q ?? "qu";
    this.#language = language ?? {};
    this.#folds = language !== null || foldAccents;
    /** Whether A to Z are the capitals of a to z, as they are not in Turkish. */
    this.lowersAsciiPlainly = Object.entries(this.#language.capitals ?? {}).every(
      ([small, capital]) => BEYOND_ASCII.test(capital) || capital.toLowerCase() === small,
    );
  }

  /** @param {string} text */
  lower(text) {
    let lowered = text;
    for (const [small, capital] of Object.entries(this.#language.capitals ?? {})) {
      lowered = lowered.normalize().replaceAll(capital, small);
    }
    return normalize(lowered);
  }

  /**
   * Gives lower-case text the letters that the game is played with.
   * @param {string} text
   * @returns {string}
   */
  fold(text) {
    const { drops = "", keeps = "", replaces = {} } = this.#language;
    let kept = text;
    for (const dropped of drops) kept = kept.replaceAll(dropped, "");
    if (!this.#folds || !BEYOND_ASCII.test(kept)) return kept;
    const plain = kept
      .normalize()
      .replace(ACCENTS, "$1")
      .replace(EACH_BEYOND_ASCII, (c) => (keeps.includes(c) ? c : (replaces[c] ?? unaccented(c))));
    // What a ligature becomes may take up a mark that the ligature could not.
    return plain.normalize() === plain ? plain : this.fold(plain);
  }

  /**
   * Text as a dictionary holds it.
   * @param {string} text
   */
  spell(text) {
    return this.fold(this.lower(text));
  }

  /**
   * A word that someone typed, as a dictionary would hold it.
   * @param {string} word
   */
  spellWord(word) {
    return this.spell(strip(word));
  }

  /** @param {string} character */
  isLetter(character) {
    return LETTER.test(character) || Boolean(this.#language.signs?.includes(character));
  }
}

/** @param {string} character */
function unaccented(character) {
  const bare = character.normalize("NFD").replace(ACCENTS, "$1");
  return bare.replace(/[œæß]/g, (ligature) => LIGATURES[ligature]).normalize();
}
