/** The pages' one door to the engine, which runs in a worker. */

/** @import { Lists, SolverOptions } from "../engine/types.js" */
/** @import { Bonus, Cell, Choices, RoundResult, Settings, Word } from "./types.js" */

import * as engine from "../engine/worker.js";
import { DownloadFailure } from "./download.js";
import { diceLook, hasFirstRules, qOf } from "./settings.js";
import { loadSite } from "./site.js";
import { solversFor } from "./solvers.js";
import { splitWords } from "./written-lists.js";

/**
 * @typedef {object} Board
 * @property {string} code It carries the bonuses too.
 * @property {string[][]} rows
 * @property {Bonus[]} bonuses
 * @property {number} vowels How many it shows.
 */

// As many as the largest set of dice has. A page could not show more.
const MAX_TILES = 400;
const CAN_RUN = "WebAssembly" in globalThis && "DecompressionStream" in globalThis;

/** Input that the engine cannot use, so asking again would not help. */
export class BadInput extends Error {
  /** @type {number | undefined} Where a typed board goes wrong, from 0. */
  row;
  /** @type {number | undefined} */
  tile;
}

export { DownloadFailure };

/**
 * Whatever goes wrong becomes one of the two errors that the pages know.
 * @param {Error} error
 * @returns {never}
 */
function restate(error) {
  if (error instanceof DownloadFailure) throw error;
  if (!(error instanceof engine.BoggleError)) {
    const message = CAN_RUN
      ? "The game could not be downloaded."
      : "The game needs a newer browser, with WebAssembly turned on.";
    throw new DownloadFailure(message, { cause: error });
  }
  const [row, tile] = [error.row, error.tile].map((place) => place && place - 1);
  throw Object.assign(new BadInput(error.message), { row, tile });
}

/**
 * What the settings can be, and what they are at first.
 * @returns {Promise<Choices>}
 */
export async function loadChoices() {
  return (await loadSite()).choices;
}

/**
 * What the engine is to be told for some settings.
 * @param {Settings} settings
 */
async function gameOf(settings) {
  const { language, dice, dictionary, rules, min_length } = settings;
  const site = await loadSite();
  if (!Object.hasOwn(site.dice, dice)) throw new BadInput(`there are no dice called “${dice}”`);
  if (!Object.hasOwn(site.dictionaries, dictionary)) {
    throw new BadInput(`there is no dictionary called “${dictionary}”`);
  }
  const { own, vowels, rules: usualRules } = site.dice[dice];
  const letter_points = hasFirstRules(settings)
    ? diceLook(site.choices, settings).letterPoints
    : null;
  /** @type {SolverOptions} A page's codes have Qu as `q` in every game. */
  const options = { rules: rules ?? usualRules, min_length, letter_points, q: "qu" };
  return {
    q: qOf(site.choices, settings).rolled,
    dice: own ? { ...own, vowels } : dice,
    vowels,
    bonuses: site.bonuses[rules ?? usualRules],
    words: (language === dictionary && site.languages[language]) || site.dictionaries[dictionary],
    options,
  };
}

/**
 * Starts to download the settings' dictionary, and settles when it is ready.
 * @param {Settings} settings
 */
export async function prepare(settings) {
  await solversOf(settings);
}

/** @param {Settings} settings */
async function solversOf(settings) {
  const { words, options } = await gameOf(settings);
  return solversFor(words, options).catch(restate);
}

/**
 * A new board, with the bonuses of the settings' rules. It does not wait for a dictionary.
 * @param {Settings} settings
 * @param {string} [seed] The board of the day's is its date in UTC, as `2026-12-25`.
 */
export async function roll(settings, seed) {
  const { dice, bonuses, q } = await gameOf(settings);
  const { vowels } = settings;
  const { board } = await engine.roll({ dice, vowels, seed, bonuses, q }).catch(restate);
  return readBoard(board, settings);
}

/**
 * A board from its code, or as a person types it. It does not wait for a dictionary.
 * @param {string} text
 * @param {Settings} settings
 * @param {{q?: "qu" | "q"}} [options] What a `q` outside brackets is. In a code it is Qu.
 * @returns {Promise<Board>}
 */
export async function readBoard(text, settings, { q = "qu" } = {}) {
  const { vowels } = await gameOf(settings);
  const { language } = settings;
  const { board, rows, bonuses } = await engine.readBoard(text, { q, language }).catch(restate);
  const code = q === "qu" ? board : (await engine.readBoard(board, { q: "qu", language })).board;
  const tiles = rows.flat();
  if (tiles.length > MAX_TILES) {
    throw new BadInput(`the board has ${tiles.length} tiles, and a game’s limit is ${MAX_TILES}`);
  }
  const shown = tiles.filter((tile) => [...vowels].includes(tile));
  return { code, rows, bonuses, vowels: shown.length };
}

/**
 * The rows of what a person has typed so far.
 * @param {string} text
 */
export function splitRows(text) {
  return engine.splitRows(text).catch(restate);
}

/**
 * Every word on a board, alphabetically.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @returns {Promise<{score: number, words: Word[]}>}
 */
export async function solve(board, settings) {
  const [solver] = await solversOf(settings);
  return solver.solve(board).catch(restate);
}

/**
 * What all the words of a board earn, each by its best path.
 * @param {string} board Its code.
 * @param {Settings} settings
 */
export async function maximumScore(board, settings) {
  const [solver] = await solversOf(settings);
  return solver.score(board).catch(restate);
}

/**
 * The words that begin at a die, and the others that pass through it, each by such a path.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @param {Cell} cell
 * @returns {Promise<{starting: Word[], passing: Word[]}>}
 */
export async function wordsAt(board, settings, cell) {
  const [solver] = await solversOf(settings);
  const starting = await solver.startingAt(board, cell).catch(restate);
  const through = await solver.through(board, cell).catch(restate);
  const starts = textsOf(starting);
  return { starting, passing: through.filter(({ text }) => !starts.has(text)) };
}

/**
 * The score sheet of a round.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @param {Record<string, Lists[string] | string>} lists Each player's words, or a list as it was written.
 * @param {string[]} [allow] Words that count although the dictionary lacks them.
 * @returns {Promise<RoundResult>}
 */
export async function scoreLists(board, settings, lists, allow = []) {
  const [solver, common] = await solversOf(settings);
  const written = Object.fromEntries(
    Object.entries(lists).map(([name, list]) => [
      name,
      typeof list === "string" ? splitWords(list) : list,
    ]),
  );
  const result = await solver.scoreRound(board, written, { allow }).catch(restate);
  if (!common) return result;
  const known = textsOf((await common.solve(board).catch(restate)).words);
  const missed = result.missed.map((word) => ({ ...word, common: known.has(word.text) }));
  return { ...result, missed };
}

/** @param {Word[]} words */
function textsOf(words) {
  return new Set(words.map(({ text }) => text));
}
