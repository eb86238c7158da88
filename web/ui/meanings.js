/** What English words mean, from the pieces of WordNet that the site has. */

import { loadJson, loadSite } from "./site.js";

/** @typedef {"noun" | "verb" | "adjective" | "adverb"} Part */

/**
 * @typedef {object} Meaning
 * @property {string} lemma The word that it is a form of, or the word itself.
 * @property {Part} part
 * @property {string} definition
 */

/** @typedef {Record<string, Partial<Record<Part, string[]>>>} TextsByWord */
/** @typedef {Record<"definitions" | "for_kids" | "irregular", TextsByWord>} Piece */

/**
 * The endings of regular forms, each with what its lemma has in that place.
 * @type {[Part, RegExp, string[]][]}
 */
const ENDINGS = [
  ["noun", /(?<=.[^s])s$/, [""]],
  ["noun", /(?<=[sxzo]|[cs]h)es$/, [""]],
  ["noun", /ies$/, ["y"]],
  ["noun", /men$/, ["man"]],
  ["verb", /(?<=.[^s])s$/, [""]],
  ["verb", /(?<=[sxzo]|[cs]h)es$/, [""]],
  ["verb", /ie[sd]$/, ["y"]],
  ["verb", /(?<=.)ed$|(?<=[aeiouy].*)ing$/, ["e", ""]],
  ["adjective", /(?<=..)e(r|st)$/, ["e", ""]],
  ["adjective", /ie(r|st)$/, ["y"]],
];
/** @type {Part[]} */
const PARTS = ["noun", "verb", "adjective", "adverb"];

/**
 * The word's own meanings, then those of the words that it is a form of. Nothing, if it is unknown
 * or the site has no meanings or cannot be reached.
 * @param {string} word
 * @param {boolean} [forKids] Whether to leave out what a teacher would not print.
 * @returns {Promise<Meaning[]>}
 */
export async function meaningOf(word, forKids = false) {
  try {
    const { meanings } = await loadSite();
    return meanings && /^[a-z]+$/.test(word) ? await lookUp(word, meanings.pieces, forKids) : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} word
 * @param {number} pieceCount
 * @param {boolean} forKids
 */
async function lookUp(word, pieceCount, forKids) {
  /**
   * @param {string} lemma
   * @param {Part} part
   * @returns {Promise<Meaning[]>}
   */
  async function defined(lemma, part) {
    const { definitions, for_kids } = await pieceWith(lemma, pieceCount);
    const texts = (forKids && for_kids[lemma]?.[part]) || definitions[lemma]?.[part];
    return (texts ?? []).map((definition) => ({ lemma, part, definition }));
  }

  const { irregular } = await pieceWith(word, pieceCount);
  const meanings = [];
  for (const part of PARTS) meanings.push(...(await defined(word, part)));
  for (const part of PARTS) {
    // WordNet lists "seed" as a form of itself, so that it is not taken for a form of "see".
    const choices = irregular[word]?.[part]?.map((lemma) => [lemma]) ?? regularLemmas(word, part);
    for (const lemmas of choices) {
      // "Hoping" is of "hope", and only failing that of "hop".
      for (const lemma of lemmas.filter((text) => text && text !== word)) {
        const found = await defined(lemma, part);
        meanings.push(...found);
        if (found.length) break;
      }
    }
  }
  return meanings;
}

/**
 * @param {string} word
 * @param {Part} part
 */
function regularLemmas(word, part) {
  const fitting = ENDINGS.filter(([of, ending]) => of === part && ending.test(word));
  return fitting.map(([, ending, others]) => others.map((other) => word.replace(ending, other)));
}

/**
 * `_site/meanings.py` cuts the pieces by the same sum.
 * @param {string} word
 * @param {number} pieceCount
 * @returns {Promise<Piece>}
 */
function pieceWith(word, pieceCount) {
  return loadJson(`meanings/${Number.parseInt(word.slice(0, 4), 36) % pieceCount}.json`);
}
