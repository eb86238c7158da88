/** The rules that a solver's options stand for, as `/api/v1` takes them. The core applies them. */

/** @import { Core } from "./core.js" */
/** @import { Runtime } from "./runtime.js" */
/** @import { Spelling } from "./spelling.js" */
/** @import { Q, SolverOptions } from "./types.js" */

import { asBoolean, asInteger, entriesOf, lookUp } from "./arguments.js";
import { BoggleError, quoted } from "./errors.js";
import { followingLetterPoints, followingQ } from "./following.js";
import { normalize, strip } from "./spelling.js";
import { isTileLetter } from "./tidying.js";

/**
 * An entry of `rules.json`.
 * @typedef {object} NamedRules
 * @property {number} min_length
 * @property {Record<string, number>} points
 * @property {number} [points_for_each_further_letter]
 * @property {Record<string, Record<string, string>>} [letters_by_points] In each language.
 * @property {Q} [q]
 * @property {boolean} cross_out
 */

/**
 * @typedef {object} Rules
 * @property {number} minLength
 * @property {number[]} points For each length from 0.
 * @property {[string, number][] | null} letterPoints In order.
 * @property {boolean} crossOut
 * @property {Q} q
 */

const MAX_WORD_LETTERS = 64;
const MAX_TILE_LETTERS = 8;
const MAX_POINTS = 1_000_000;

/** @type {(keyof SolverOptions)[]} */
export const RULES_OPTIONS = ["rules", "min_length", "points", "letter_points", "cross_out", "q"];

/**
 * Letter points take the place of points for length, unless rules or points are given too.
 * @param {Runtime} runtime
 * @param {SolverOptions} given
 * @param {{spelling: Spelling, letters: string[]}} dictionary
 * @returns {Rules}
 */
export function chooseRules(runtime, given, dictionary) {
  const named = lookUp(runtime.rules, given.rules ?? "standard", "built-in rules", "rules_error");
  const points = given.points ?? (given.letter_points && !given.rules ? { 1: 0 } : null);
  const letterPoints = given.letter_points ?? followingLetterPoints(named, dictionary);
  return {
    minLength: checkedLength(given.min_length ?? named.min_length, "min_length"),
    points:
      points === null
        ? pointsByLength(named.points, named.points_for_each_further_letter)
        : pointsByLength(points),
    letterPoints: letterPoints === null ? null : checkedLetterPoints(runtime, letterPoints),
    crossOut: asBoolean(given.cross_out ?? named.cross_out, "cross_out"),
    q: followingQ(given.q, { rules: named, spelling: dictionary.spelling }),
  };
}

/**
 * Adds rules to a call's arguments, with letters spelt as a dictionary's. `e`'s entry beats `é`'s.
 * @param {Core} core
 * @param {Rules} rules
 * @param {Spelling} spelling
 */
export function writeRules(core, { minLength, points, letterPoints, crossOut }, spelling) {
  for (const value of [minLength, crossOut, ...points, letterPoints !== null]) {
    core.number(Number(value));
  }
  if (letterPoints === null) return;
  const spelt = new Map(letterPoints.map(([letters, value]) => [spelling.fold(letters), value]));
  core.list([...new Map([...spelt, ...letterPoints])], ([letters, value]) =>
    core.text(letters).number(value),
  );
}

/**
 * @param {unknown} points What words of each length and longer earn.
 * @param {number} [step] What each letter adds past the last of those lengths.
 */
function pointsByLength(points, step = 0) {
  const steps = new Map(
    entriesOf(points, "points").map(([key, value]) => [
      checkedLength(/^(0|[1-9]\d*)$/.test(key) ? Number(key) : key, "a length in points"),
      checkedPoints(value, `length ${key}`),
    ]),
  );
  if (steps.size === 0) throw rulesError("points is empty; give at least one length, as in {3: 1}");
  const last = Math.max(...steps.keys());
  const byLength = [0];
  for (let length = 1; length <= MAX_WORD_LETTERS; length++) {
    byLength.push(steps.get(length) ?? byLength[length - 1] + (length > last ? step : 0));
  }
  return byLength;
}

/**
 * @param {Runtime} runtime
 * @param {unknown} letterPoints
 */
function checkedLetterPoints({ languages }, letterPoints) {
  /** @type {Map<string, number>} */
  const entries = new Map();
  for (const [key, value] of entriesOf(letterPoints, "letter_points")) {
    const letters = normalize(strip(key));
    const each = [...letters];
    if (
      !letters ||
      each.length > MAX_TILE_LETTERS ||
      !each.every((c) => isTileLetter(c, languages))
    ) {
      const advice = `write 1 to ${MAX_TILE_LETTERS} letters`;
      throw rulesError(`${quoted(key)} in letter_points is not what a tile spells: ${advice}`);
    }
    const points = checkedPoints(value, quoted(key));
    if ((entries.get(letters) ?? points) !== points) {
      throw rulesError(`letter_points has two values for ${quoted(letters)}`);
    }
    entries.set(letters, points);
  }
  return [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
}

/**
 * @param {unknown} value
 * @param {string} name
 */
function checkedLength(value, name) {
  const length = asInteger(value, name);
  if (length >= 1 && length <= MAX_WORD_LETTERS) return length;
  throw rulesError(`${name} must be from 1 to ${MAX_WORD_LETTERS}, not ${length}`);
}

/**
 * @param {unknown} value
 * @param {string} owner
 */
function checkedPoints(value, owner) {
  const name = `the points for ${owner}`;
  const points = asInteger(value, name);
  if (points >= 0 && points <= MAX_POINTS) return points;
  throw rulesError(`${name} must be from 0 to ${MAX_POINTS.toLocaleString("en")}, not ${points}`);
}

/** @param {string} message */
function rulesError(message) {
  return new BoggleError("rules_error", message);
}
