/** Hints about the words that are left. Each click on Hint tells one step more. */

/** @import { Word } from "../../ui/types.js" */

// The first step counts them by length.
export const [BY_LETTER, FIRST_DIE, WHOLE_PATH] = [2, 3, 4];
const BEST_HINT_LENGTH = 6;

/** @typedef {{step: number, word: Word | null}} Hint */

/** @type {Hint} */
export const NO_HINT = { step: 0, word: null };

/**
 * A hint that fits the words that are left. Once the word that it pointed at is found, it falls
 * back to the counts, and the next click points at another.
 * @param {Hint} hint
 * @param {Word[]} missed
 * @returns {Hint}
 */
export function updatedHint(hint, missed) {
  const { step, word } = hint;
  if (word) {
    return missed.some(({ text }) => text === word.text) ? hint : { step: BY_LETTER, word: null };
  }
  return step >= FIRST_DIE && missed.length ? { step, word: worthFinding(missed) } : hint;
}

/** @param {Word} word */
export function lengthOf({ text }) {
  return [...text].length;
}

/** @param {Word} word */
export function isCommon(word) {
  return word.common !== false;
}

/**
 * A word that the player is likely to know, and long enough to be worth a hint.
 * @param {Word[]} words
 */
function worthFinding(words) {
  const known = words.filter(isCommon);
  /** @param {Word} word */
  const distance = (word) => Math.abs(lengthOf(word) - BEST_HINT_LENGTH);
  return (known.length ? known : words).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}
