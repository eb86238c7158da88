/** A player's written list of words. `_play/written_lists.py` is its twin. */

const SEPARATORS = /[\s\x85,;|/、，\u200b]+/;
// "3.", "3)", "(3)", "#3", "3:" or "3". Digits alone must stand apart: "3d" is no "d".
const NUMBERING = /^[(#]?\p{Nd}+(?:[.):-]+|$)/u;
const WITHIN_PUNCTUATION = /\P{P}(?:.*\P{P})?/u;

/**
 * The words in order, as typed, without the marks around them.
 * @param {string} text
 */
export function splitWords(text) {
  const fields = text.split(SEPARATORS);
  return fields.flatMap((field) => field.replace(NUMBERING, "").match(WITHIN_PUNCTUATION) ?? []);
}
