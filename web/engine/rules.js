/** The rules that a solver's options stand for, as `/api/v1` takes them. The core checks them. */

/** @import { Runtime } from "./runtime.js" */
/** @import { Spelling } from "./spelling.js" */
/** @import { Q, SolverOptions } from "./types.js" */

import { asBoolean, asInteger, entriesOf, lookUp } from "./arguments.js";
import { followingLetterPoints } from "./following.js";
import { normalize, strip } from "./spelling.js";
import { beyondAscii, nonLetters } from "./tidying.js";

/**
 * An entry of `rules.json`.
 * @typedef {object} NamedRules
 * @property {number} min_length
 * @property {Record<string, number>} points
 * @property {number} [points_for_each_further_letter]
 * @property {Record<string, Record<string, string>>} [letters_by_points] In each language.
 * @property {Q} [q]
 * @property {boolean} cross_out
 * @property {number | null} seconds
 */

/** @type {(keyof SolverOptions)[]} */
export const RULES_OPTIONS = [
  "rules",
  "min_length",
  "max_length",
  "points",
  "letter_points",
  "cross_out",
  "diagonals",
  "wrap",
  "q",
];

/**
 * Writes the rules as the arguments of the core's next call, and returns them without `points`.
 * Given `letter_points` alone, with no `rules` or `points`, a word's length earns nothing.
 * @param {Runtime} runtime
 * @param {SolverOptions} given
 * @param {{spelling: Spelling, letters: string[]}} dictionary
 */
export function writeRules({ core, languages, rules }, given, dictionary) {
  const named = lookUp(rules, given.rules ?? "standard", "built-in rules", "rules_error");
  const points = given.points ?? (given.letter_points && !given.rules ? { 1: 0 } : null);
  const letterPoints = given.letter_points ?? followingLetterPoints(named, dictionary);
  const steps = entriesOf(points ?? named.points, "points").map(([key, value]) => [
    asInteger(/^(0|[1-9]\d*)$/.test(key) ? Number(key) : key, "a length in points"),
    asInteger(value, `the points for length ${key}`),
  ]);
  const tiles = entriesOf(letterPoints ?? {}, "letter_points").map(([key, value]) => [
    normalize(strip(key)),
    asInteger(value, `the points for ${key}`),
  ]);

  const chosen = {
    min_length: asInteger(given.min_length ?? named.min_length, "min_length"),
    max_length: given.max_length == null ? null : asInteger(given.max_length, "max_length"),
    letter_points:
      letterPoints && /** @type {Record<string, number>} */ (Object.fromEntries(tiles)),
    seconds: named.seconds,
    cross_out: asBoolean(given.cross_out ?? named.cross_out, "cross_out"),
    diagonals: asBoolean(given.diagonals ?? true, "diagonals"),
    wrap: asBoolean(given.wrap ?? false, "wrap"),
    q: named.q ?? "qu",
  };

  core.begin().text(String(chosen.min_length));
  core.pairs(steps).number(points === null ? (named.points_for_each_further_letter ?? 0) : 0);
  core.number(Number(letterPoints !== null));
  if (letterPoints !== null) core.pairs(tiles);
  core.text(nonLetters(beyondAscii(tiles.join()), languages)).text(String(chosen.max_length ?? ""));
  for (const flag of [chosen.cross_out, chosen.diagonals, chosen.wrap]) core.number(Number(flag));
  dictionary.spelling.write();
  return chosen;
}

/**
 * What words earn, from each length at which that changes.
 * @param {number[]} byLength
 */
export function pointSteps(byLength) {
  const steps = [...byLength.entries()].filter(
    ([n, points]) => n > 0 && points !== byLength[n - 1],
  );
  return Object.fromEntries(steps.length ? steps : [[1, 0]]);
}
