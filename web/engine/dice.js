/** Rolling. The core makes every draw; this gives it the faces, the odds and the seed's key. */

/** @import { Runtime } from "./runtime.js" */
/** @import { OwnDice, Roll, RollOptions } from "./types.js" */

import { asInteger, asList, asPair, asText, asTexts, givenOptions, lookUp } from "./arguments.js";
import { BoardReader, notationOf } from "./boards.js";
import { BoggleError } from "./errors.js";
import { checkedQ, followingQ } from "./following.js";
import { loadRuntime } from "./runtime.js";
import { freshSeed, keyOf, vowelChances } from "./seeds.js";
import { normalize, Spelling, spellingFor, strip } from "./spelling.js";

/**
 * An entry of `dice.json`.
 * @typedef {object} DiceSet
 * @property {string} language
 * @property {string} vowels
 * @property {string[]} dice Each one's faces, split by spaces.
 */

const MAX_DICE = 400;
const MAX_DISTINCT_FACES = 255;

/**
 * @param {RollOptions} [options]
 * @returns {Promise<Roll>}
 */
export async function roll(options) {
  const given = givenOptions(options, ["dice", "language", "vowels", "seed", "bonuses", "q"]);
  const { seed = freshSeed(), bonuses = [] } = given;
  const runtime = await loadRuntime();
  const { faces, shape, vowels } = chooseDice(runtime, given);

  const distinct = [...new Set(faces.flat())];
  const boards = new BoardReader(runtime, new Spelling(null), "q");
  let tiles = readFaces(boards, distinct);
  if (checkedQ(given.q) === "q") {
    const bare = tiles.map((tile) => (tile === "qu" ? "q" : tile));
    tiles = readFaces(boards, bare);
  }
  boards.q = followingQ(given.q, { spelling: spellingFor(runtime, given.language), faces: tiles });
  const dice = faces.map((die) => {
    const numbers = die.map((face) => distinct.indexOf(face));
    const isVowel = (/** @type {number} */ face) => vowels.includes(tiles[face]);
    return { others: numbers.filter((face) => !isVowel(face)), vowels: numbers.filter(isVowel) };
  });
  const chances = vowelChances(dice, ...vowelBounds(dice, given.vowels));

  const { core } = runtime;
  core.begin();
  for (const side of shape) core.number(side);
  for (const half of keyOf(seed)) core.wideNumber(half);
  core.list([...dice.entries()], ([number, die]) => {
    for (const kind of [die.others, die.vowels]) core.list(kind, (face) => core.number(face));
    core.list(chances[number], (chance) => core.wideNumber(chance));
  });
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
  if (dice && typeof dice === "object") return checkedDice(dice);
  const names = Object.keys(runtime.dice);
  const name = dice ?? names.find((n) => runtime.dice[n].language === (language ?? "english"));
  if (name === undefined)
    throw diceError(`${language} has no built-in dice, so give some in \`dice\``);
  const set = lookUp(runtime.dice, name, "built-in dice", "dice_error");
  return checkedDice({ faces: set.dice.map((die) => die.split(" ")), vowels: set.vowels });
}

/** @param {OwnDice} dice */
function checkedDice(dice) {
  const given = givenOptions(dice, ["faces", "shape", "vowels"]);
  const faces = asList(given.faces, "faces").map((die, i) => asTexts(die, `die ${i + 1}`));
  if (faces.length < 1 || faces.length > MAX_DICE) {
    throw diceError(`a set needs at least one die, and the limit is ${MAX_DICE} dice`);
  }
  const blank = faces.findIndex((die) => die.length === 0 || die.includes(""));
  if (blank >= 0) throw diceError(`die ${blank + 1} has no faces, or an empty one`);

  const side = Math.floor(Math.sqrt(faces.length));
  const shape = asPair(given.shape ?? [side, side], "shape");
  if (shape[0] < 1 || shape[0] * shape[1] !== faces.length) {
    const misfit = given.shape
      ? `fill the shape ${shape.join("x")}`
      : "make a square; give a shape";
    throw diceError(`${faces.length} dice do not ${misfit}`);
  }
  return { faces, shape, vowels: [...normalize(asText(given.vowels ?? "aeiou", "vowels"))] };
}

/**
 * Makes the faces the tiles of the core's board, and gives them as the core spells them.
 * @param {BoardReader} boards
 * @param {string[]} faces
 */
function readFaces(boards, faces) {
  if (faces.length > MAX_DISTINCT_FACES) {
    throw diceError(`the dice pass the limit of ${MAX_DISTINCT_FACES} distinct faces`);
  }
  try {
    // A board would drop an empty tile at either end of a row.
    boards.read([faces.map((face) => strip(face) || "[]")], notationOf(undefined));
  } catch (error) {
    throw diceError(`among the dice's distinct faces, ${/** @type {Error} */ (error).message}`);
  }
  const { rows, bonuses } = boards.describe();
  if (bonuses.length > 0) throw diceError("a die's face cannot have a bonus: roll with `bonuses`");
  return rows[0];
}

/**
 * The inclusive range that a `vowels` option asks of these dice.
 * @param {{others: unknown[], vowels: unknown[]}[]} dice
 * @param {RollOptions["vowels"]} asked
 * @returns {[number, number]}
 */
function vowelBounds(dice, asked) {
  const fewest = dice.filter(({ others }) => others.length === 0).length;
  const most = dice.filter(({ vowels }) => vowels.length > 0).length;
  if (asked === undefined) return [fewest, most];
  const [low, high] = Array.isArray(asked)
    ? asPair(asked, "vowels")
    : Array(2).fill(asInteger(asked, "vowels"));
  if (fewest <= low && low <= high && high <= most) return [low, high];
  const counts = low === high ? low : `${low} to ${high}`;
  throw diceError(`these dice show from ${fewest} to ${most} vowels, so not ${counts}`);
}

/** @param {string} message */
function diceError(message) {
  return new BoggleError("dice_error", message);
}
