/** All that the pages ask of the engine, which runs in a worker. */

/** @import { Lists, SolverOptions } from "../engine/types.js" */
/** @import { Board, Bonus, Cell, RoundResult, Settings, Word } from "./types.js" */

import * as engine from "../engine/worker.js";
import { DownloadFailure } from "./fetch-whole.js";
import { showNotice } from "./notice.js";
import { diceLook, hasVersion1Rules, qOf, rulesOf } from "./settings.js";
import { loadSite } from "./site.js";
import { solversFor } from "./solvers.js";
import { t } from "./text.js";

// The largest set of dice has this many, and a page could not show more.
const MAX_TILES = 400;
// A word outside the `common` list is in this tier or the last.
const UNCOMMON_TIER = 4;

/** Input that the engine cannot use, so asking again would not help. */
export class BadInput extends Error {
  /** @type {number | undefined} Where a typed board goes wrong, from 0. */
  tile;
}

/**
 * For `catch`: what was typed wrong becomes the answer, and any other error stays one.
 * @param {unknown} error
 */
export function keepBadInput(error) {
  if (error instanceof BadInput) return error;
  throw error;
}

/** @type {Promise<void> | null} */
let retry = null;

/**
 * Bad input is thrown. Any other error is a failed download, and the call waits for a retry.
 * @template Answer
 * @param {() => Promise<Answer>} question
 */
async function ask(question) {
  for (;;) {
    try {
      return await question();
    } catch (error) {
      if (error instanceof engine.BoggleError) {
        throw Object.assign(new BadInput(error.message), { tile: error.tile && error.tile - 1 });
      }
      retry ??= offerRetry(error instanceof DownloadFailure ? error.part : "game");
      await retry;
    }
  }
}

/**
 * Every call that failed waits for the same moment: one click, or the network's return.
 * @param {DownloadFailure["part"]} part
 */
async function offerRetry(part) {
  await new Promise((resolve) => {
    const action = () => resolve(null);
    showNotice("download", { text: t(`download.${part}`), label: t("retry"), action });
    addEventListener("online", action, { once: true });
  });
  showNotice("download", null);
  retry = null;
}

/**
 * @template Answer
 * @param {Settings} settings
 * @param {(solver: engine.Solver, common: engine.Solver | null) => Promise<Answer>} question
 */
function askSolver(settings, question) {
  return ask(async () => question(...(await solversOf(settings))));
}

/** What the settings can be, and what they are at first. */
export async function loadChoices() {
  return (await ask(loadSite)).choices;
}

/**
 * What the engine is to be told for some settings, which must be on offer.
 * @param {Settings} settings
 */
async function gameOf(settings) {
  const { language, dice, dictionary, rules, min_length, diagonals } = settings;
  const site = await loadSite();
  const { own, vowels, rules: usualRules } = site.dice[dice];
  const letter_points = hasVersion1Rules(settings)
    ? diceLook(site.choices, settings).letterPoints
    : null;
  /** @type {SolverOptions} A page's codes have Qu as `q` in every game. */
  const options = { rules: rules ?? usualRules, min_length, letter_points, diagonals, q: "qu" };
  return {
    q: qOf(site.choices, settings).rolled,
    dice: own ? { ...own, vowels } : dice,
    vowels,
    bonuses: rulesOf(site.choices, settings).bonuses,
    words: (language === dictionary && site.languages[language]) || site.dictionaries[dictionary],
    options,
  };
}

/** @param {Settings} settings */
async function solversOf(settings) {
  const { words, options } = await gameOf(settings);
  return solversFor(words, options);
}

/**
 * Starts to download the settings' dictionary. A failure is reported when the words are needed.
 * @param {Settings} settings
 */
export function prepare(settings) {
  solversOf(settings).catch(() => {});
}

/**
 * A new board, with the bonuses of the settings' rules. It does not wait for a dictionary.
 * @param {Settings} settings
 * @param {string} [seed] The board of the day's is its date in UTC, as `2026-12-25`.
 */
export async function roll(settings, seed) {
  const { dice, bonuses, q } = await gameOf(settings);
  const { vowels } = settings;
  const { board } = await ask(() => engine.roll({ dice, vowels, seed, bonuses, q }));
  return readBoard(board, settings);
}

/**
 * A board from its code or its rows, or as a person types it. It does not wait for a dictionary.
 * @param {string | string[][]} source
 * @param {Settings} settings
 * @param {{q?: "qu" | "q", bonuses?: Bonus[]}} [options] In a code, a `q` outside brackets is Qu.
 * @returns {Promise<Board>}
 */
export async function readBoard(source, settings, { q = "qu", bonuses } = {}) {
  const { vowels } = await gameOf(settings);
  const { language } = settings;
  const read = await ask(() => engine.readBoard(source, { q, language, bonuses }));
  const { board: code, rows } =
    q === "qu" ? read : await ask(() => engine.readBoard(read.board, { q: "qu", language }));
  const tiles = rows.flat();
  if (tiles.length > MAX_TILES) {
    throw new BadInput(`the board has ${tiles.length} tiles, and a game’s limit is ${MAX_TILES}`);
  }
  const shown = tiles.filter((tile) => [...vowels].includes(tile));
  return { code, rows, bonuses: read.bonuses, vowels: shown.length };
}

/**
 * The rows of what a person has typed so far.
 * @param {string} text
 */
export function splitRows(text) {
  return ask(() => engine.splitRows(text));
}

/**
 * Every word on a board, alphabetically, and what they earn together.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @returns {Promise<{score: number, words: Word[]}>}
 */
export function solve(board, settings) {
  return askSolver(settings, async (solver, common) => {
    const { score, words } = await solver.solve(board);
    return { score, words: await markCommon(words, board, common) };
  });
}

/**
 * What all the words of a board earn, each by its best path.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @returns {Promise<number>}
 */
export function maximumScore(board, settings) {
  return askSolver(settings, (solver) => solver.score(board));
}

/**
 * The words that begin at a die, and the others that pass through it, each by such a path.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @param {Cell} cell
 * @returns {Promise<{starting: Word[], passing: Word[]}>}
 */
export function wordsAt(board, settings, cell) {
  return askSolver(settings, async (solver) => {
    const starting = await solver.startingAt(board, cell);
    /** @type {Word[]} */
    const through = await solver.through(board, cell);
    const starts = textsOf(starting);
    return { starting, passing: through.filter(({ text }) => !starts.has(text)) };
  });
}

/**
 * How many people know each word, from 1 for the commonest. Null if there is no `common` list.
 * @param {Word[]} words
 * @param {Settings} settings
 * @returns {Promise<number[] | null>}
 */
export function tiersOf(words, settings) {
  return askSolver(settings, async (_, common) => {
    if (!common) return null;
    return Promise.all(words.map(async ({ text }) => (await common.tier(text)) ?? UNCOMMON_TIER));
  });
}

/**
 * Whether most of a board's letters begin no word, as when it is of another alphabet.
 * @param {Board} board
 * @param {Settings} settings
 */
export function isForeign({ rows }, settings) {
  const letters = rows.flat().filter((tile) => /^\p{L}$/u.test(tile));
  return askSolver(settings, async (solver) => {
    const known = await Promise.all(letters.map((letter) => solver.hasPrefix(letter)));
    return 2 * known.filter(Boolean).length < letters.length;
  });
}

/**
 * The score sheet of a round.
 * @param {string} board Its code.
 * @param {Settings} settings
 * @param {Lists} lists
 * @param {string[]} [allow] Words that count although the dictionary lacks them.
 * @returns {Promise<RoundResult>}
 */
export function scoreLists(board, settings, lists, allow = []) {
  return askSolver(settings, async (solver, common) => {
    const result = await solver.scoreRound(board, lists, { allow });
    return { ...result, missed: await markCommon(result.missed, board, common) };
  });
}

/**
 * @param {Word[]} words
 * @param {string} board
 * @param {engine.Solver | null} common
 */
async function markCommon(words, board, common) {
  if (!common) return words;
  const known = textsOf((await common.solve(board)).words);
  return words.map((word) => ({ ...word, common: known.has(word.text) }));
}

/** @param {Word[]} words */
function textsOf(words) {
  return new Set(words.map(({ text }) => text));
}
