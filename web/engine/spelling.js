/** How words and tiles are brought to one spelling. The core folds; this does what needs Unicode. */

/** @import { Core } from "./core.js" */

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

export const LETTER = /[\p{L}\p{M}]/u;
export const BEYOND_ASCII = /[^\p{ASCII}]/u;
// These are written as numbers, since a bundle may be read in another encoding.
const [DOTTED_CAPITAL_I, FINAL_SIGMA, SIGMA] = String.fromCharCode(0x130, 0x3c2, 0x3c3);

/**
 * In lower case and NFC, with a final sigma as plain and a dotted I as `i`.
 * @param {string} text
 */
export function normalize(text) {
  const small = text.normalize().replaceAll(DOTTED_CAPITAL_I, "i").toLowerCase();
  return small.replaceAll(FINAL_SIGMA, SIGMA).normalize();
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
 * A language's spelling, or else that of no language. Only the latter heeds `foldAccents`.
 * @param {{core: Core, languages: Record<string, Language>}} runtime
 * @param {string | undefined} language
 * @param {boolean} [foldAccents]
 */
export function spellingFor({ core, languages }, language, foldAccents) {
  if (language === undefined) return new Spelling(core, {}, foldAccents);
  const facts = lookUp(languages, language, "a language", "dictionary_error");
  return new Spelling(core, facts, true, language);
}

/** One way to spell: a language's, or with no language, Unicode's with or without accents. */
export class Spelling {
  #core;
  #language;
  #folds;

  /**
   * @param {Core} core
   * @param {Language} language
   * @param {boolean} [folds]
   * @param {string} [name] The language's, if it is one.
   */
  constructor(core, language, folds = false, name = undefined) {
    this.#core = core;
    this.language = name;
    this.q = language.q ?? "qu";
    this.#language = language;
    this.#folds = folds;
    /** Whether A to Z are the capitals of a to z, as they are not in Turkish. */
    this.lowersAsciiPlainly = Object.entries(language.capitals ?? {}).every(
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
    if (!this.#folds || !(this.#language.drops || BEYOND_ASCII.test(text))) return text;
    const core = this.#core.begin();
    this.write();
    core.text(text).call.fold();
    const plain = core.answerText();
    // A mark that is left may join the letter that now stands before it.
    return plain.normalize() === plain ? plain : this.fold(plain.normalize());
  }

  /** Adds itself to the arguments of a call. */
  write() {
    const { drops = "", keeps = "", replaces = {} } = this.#language;
    this.#core.number(Number(this.#folds)).text(drops).text(keeps).pairs(Object.entries(replaces));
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
