/** Rolling. The core makes every draw; this gives it the faces, the odds and the seed's key. */

/** @import { Runtime } from "./runtime.js" */
/** @import { OwnDice, Roll, RollOptions } from "./types.js" */

import { asInteger, asList, asPair, asText, asTexts, givenOptions, lookUp } from "./arguments.js";
import { BoardReader } from "./boards.js";
import { BoggleError } from "./errors.js";
import { checkedQ, followingQ } from "./following.js";
import { loadRuntime } from "./runtime.js";
import { freshSeed, keyOf, vowelChances } from "./seeds.js";
import { normalize, spellingFor, strip } from "./spelling.js";
import { beyondAscii, nonLetters } from "./tidying.js";

/**
 * An entry of `dice.json`.
 * @typedef {object} DiceSet
 * @property {string} language
 * @property {string} vowels
 * @property {string[]} dice Each one's faces, split by spaces.
 */

/**
 * @param {RollOptions} [options]
 * @returns {Promise<Roll>}
 */
export async function roll(options) {
  const given = givenOptions(options, ["dice", "language", "vowels", "seed", "bonuses", "q"]);
  const { seed = freshSeed(), bonuses = [] } = given;
  const runtime = await loadRuntime();
  const { core } = runtime;
  const { faces, shape, vowels } = chooseDice(runtime, given);
  const bounds = vowelBounds(given.vowels);

  core.begin().list(faces, (die) => core.texts(die));
  core.number(Number(shape !== undefined));
  if (shape) core.pair(shape);
  core.text(vowels).text(nonLetters(beyondAscii(faces.join()), runtime.languages));
  core.number(Number(checkedQ(given.q) === "q")).number(Number(bounds !== undefined));
  if (bounds) core.pair(bounds);
  const chances = vowelChances(core.answer(core.call.read_dice()), ...(bounds ?? [0, Infinity]));
  const spelling = spellingFor(runtime, given.language);
  const boards = new BoardReader(runtime, spelling, "q");
  boards.q = followingQ(given.q, { spelling, faces: boards.describe().rows[0] });

  core.begin();
  for (const half of keyOf(seed)) core.wideNumber(half);
  for (const die of chances) core.list(die, (chance) => core.wideNumber(chance));
  core.texts(asTexts(bonuses, "bonuses"));
  core.expect(core.call.roll());
  const { board, rows, bonuses: placed } = boards.describe();
  return { board, rows, seed, ...(placed.length > 0 && { bonuses: placed }) };
}

/**
 * @param {Runtime} runtime
 * @param {RollOptions} options
 */
function chooseDice(runtime, { dice, language }) {
  if (language !== undefined) lookUp(runtime.languages, language, "a language", "dice_error");
  if (dice && typeof dice === "object") return tidied(dice);
  const names = Object.keys(runtime.dice);
  const name = dice ?? names.find((n) => runtime.dice[n].language === (language ?? "english"));
  if (name === undefined) {
    const message = `${language} has no built-in dice, so give some in \`dice\``;
    throw new BoggleError("dice_error", message);
  }
  const set = lookUp(runtime.dice, name, "built-in dice", "dice_error");
  return tidied({ faces: set.dice.map((die) => die.split(" ")), vowels: set.vowels });
}

/** @param {OwnDice} dice */
function tidied(dice) {
  const { faces, shape, vowels = "aeiou" } = givenOptions(dice, ["faces", "shape", "vowels"]);
  return {
    faces: asList(faces, "faces").map((die, i) =>
      asTexts(die, `die ${i + 1}`).map((face) => normalize(strip(face))),
    ),
    shape: shape === undefined ? shape : asPair(shape, "shape"),
    vowels: normalize(asText(vowels, "vowels")),
  };
}

/**
 * The inclusive range that a `vowels` option asks for.
 * @param {RollOptions["vowels"]} asked
 * @returns {[number, number] | undefined}
 */
function vowelBounds(asked) {
  if (asked === undefined) return undefined;
  if (Array.isArray(asked)) return asPair(asked, "vowels");
  const count = asInteger(asked, "vowels");
  return [count, count];
}
