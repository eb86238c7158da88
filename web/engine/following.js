/** What follows from a choice of rules, language and dice, as in `_rules/following.py`. */

/** @import { NamedRules } from "./rules.js" */
/** @import { Spelling } from "./spelling.js" */
/** @import { Q } from "./types.js" */

import { wrongType } from "./arguments.js";
import { BoggleError, quoted } from "./errors.js";

/**
 * @param {unknown} q
 * @returns {Q | undefined}
 */
export function checkedQ(q) {
  if (q === undefined || q === "qu" || q === "q") return q;
  throw wrongType("q", '"qu" or "q"', q);
}

/**
 * Unless `q` is given, it is bare if the rules, the language or the dice's faces say so.
 * @param {unknown} q
 * @param {{rules?: {q?: Q}, spelling?: Spelling, faces?: string[]}} game
 * @returns {Q}
 */
export function followingQ(q, { rules, spelling, faces = [] }) {
  return checkedQ(q) ?? ([rules?.q, spelling?.q, ...faces].includes("q") ? "q" : "qu");
}

/**
 * The letter values that named rules have in a dictionary's language, if they have any.
 * @param {NamedRules} rules
 * @param {{spelling: Spelling, letters: string[]}} dictionary
 */
export function followingLetterPoints({ letters_by_points }, { spelling, letters }) {
  if (!letters_by_points) return null;
  const language = spelling.language ?? "english";
  const values = Object.fromEntries(
    Object.entries(letters_by_points[language]).flatMap(([points, run]) =>
      [...run].map((letter) => [letter, Number(points)]),
    ),
  );
  const worthless = letters.filter((letter) => !Object.hasOwn(values, letter));
  if (2 * worthless.length <= letters.length) return values;
  throw new BoggleError(
    "rules_error",
    `the ${language} letter values give nothing for most of this dictionary's letters, such as ` +
      `${quoted(worthless[0])}; name its language, or give letter_points`,
  );
}

/**
 * Writes a code for a game: where a `q` is read as bare, Qu must be spelt out.
 * @param {string} code
 * @param {Q} q
 */
export function codeFor(code, q) {
  return q === "qu" ? code : code.replace(/(\[.*?\])|q/g, (_, tile) => tile ?? "[qu]");
}
