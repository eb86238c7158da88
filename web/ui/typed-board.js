/** A board as it is copied from real dice: what it shows so far, and where it goes wrong. */

/** @import { Question } from "./page.js" */
/** @import { Wording } from "./text.js" */
/** @import { Board, Cell, Choices, Chosen, Settings } from "./types.js" */

import { codeFor } from "../engine/following.js";
import { BadInput, isForeign, keepBadInput, prepare, readBoard, splitRows } from "./engine.js";
import { chosenIn, diceSet, languageNamed, qOf, settingsFrom } from "./settings.js";

const MAX_TILES_DRAWN = 900;
const MAX_ROWS = 30;
const NO_BOARD = { board: null, rows: [], slips: [], unfinished: false };

/**
 * @typedef {object} Reading
 * @property {Board | null} board Null until it can be scored.
 * @property {Settings} settings With the dice that fit it.
 * @property {string[][]} rows What to draw. A missing die is an empty text.
 * @property {Cell[]} slips
 * @property {Wording | null} problem
 * @property {boolean} unfinished Whether typing on may be all that it needs.
 * @property {string} [oddShape] As "3×4", if it would be a board once that is confirmed.
 */

/** @typedef {{tiles: string[], fault?: BadInput}} Row */

/**
 * @typedef {object} Typed
 * @property {string} board
 * @property {string} confirmed A `board` whose odd shape is known to be no slip.
 * @property {Chosen} settings
 */

/** @typedef {{choices: Choices, reading: Reading | null, isForeign: boolean}} ReadState */

/**
 * A link's board, as it would have been typed.
 * @param {{board: Board, settings: Settings}} link
 * @param {Choices} choices
 * @returns {Typed}
 */
export function asTyped({ board: { code }, settings }, choices) {
  const board = codeFor(code, qOf(choices, settings).typed);
  return { board, confirmed: board, settings: chosenIn(choices, settings) };
}

/**
 * What a page asks about a board as it is typed. This also starts the dictionary's download.
 * @template {ReadState} State
 * @param {State} state
 * @param {Typed} typed
 * @param {unknown} [owner] What tells this board from another with the same text.
 * @returns {Record<string, Question<State> | null>}
 */
export function boardQuestions({ choices, reading }, { board: text, confirmed, settings }, owner) {
  const typed = { board: text, confirmed, settings };
  const { board } = reading ?? {};
  return {
    reading: {
      about: [owner, typed],
      ask() {
        prepare(settingsFrom(choices, settings));
        return readTyped(typed, choices);
      },
      take: (state, read) => ({ ...state, reading: read }),
    },
    language: !(reading && board)
      ? null
      : {
          about: [board.code, reading.settings],
          ask: () => isForeign(board, reading.settings),
          take: (state, answer) => ({ ...state, isForeign: answer }),
        },
  };
}

/**
 * @param {Typed} typed
 * @param {Choices} choices
 * @returns {Promise<Reading>}
 */
export async function readTyped({ board: text, confirmed, settings: chosen }, choices) {
  const settings = settingsFrom(choices, chosen);
  const dice = diceSet(choices, settings.dice);
  /** @param {string} source */
  const read = (source) =>
    readBoard(source, settings, { q: qOf(choices, settings).typed }).catch(keepBadInput);
  /** @param {Board} board */
  const settled = (board) => {
    const fitting = diceFor(board, settings, choices) ?? dice;
    const played = settingsFrom(choices, { ...chosen, dice: fitting.name });
    return { ...NO_BOARD, board, settings: played, rows: board.rows, problem: null };
  };
  /** @type {Reading} */
  const tooLarge = { ...NO_BOARD, settings, problem: { key: "board.too_large" } };

  const lines = await splitRows(text);
  if (!lines.length)
    return { ...NO_BOARD, settings, problem: { key: "board.empty" }, unfinished: true };
  const whole = await read(text);
  const board = whole instanceof BadInput ? null : whole;
  if (board && diceFor(board, settings, choices)) return settled(board);
  if (lines.length > MAX_ROWS) return tooLarge;

  if (board) {
    const isSquare = lines.length > 1 && board.rows.length === board.rows[0].length;
    if (isSquare || text === confirmed) return settled(board);
  }

  const widths = [dice, ...choices.dice].map(({ shape }) => shape[1]);
  const rows = board && lines.length > 1 ? board.rows.map((tiles) => ({ tiles })) : null;
  const partial = partialBoard(rows ?? (await readRows(lines, widths, read)), widths);
  if (partial.rows.length * partial.rows[0].length > MAX_TILES_DRAWN) return tooLarge;
  return {
    ...partial,
    board: null,
    settings,
    unfinished: partial.unfinished || /[[{][^\]}\s]*$/.test(text),
    oddShape: board ? shapeText(board.rows) : undefined,
  };
}

/** @param {string[][]} rows */
export function shapeText(rows) {
  return `${rows.length}×${rows[0].length}`;
}

/**
 * Dice of a board's shape: the chosen ones, or else the language's, or else any.
 * @param {Board} board
 * @param {Settings} settings
 * @param {Choices} choices
 */
function diceFor(board, { dice, language }, choices) {
  const preferred = [dice, ...languageNamed(choices, language).dice];
  return [...preferred.map((name) => diceSet(choices, name)), ...choices.dice].find(
    ({ shape }) => shape.join("×") === shapeText(board.rows),
  );
}

/**
 * Each row by itself, when together they make no board. One long run is wrapped to fit a tray.
 * @param {string[]} lines
 * @param {number[]} widths Those of the trays, the chosen one first.
 * @param {(source: string) => Promise<Board | BadInput>} read
 * @returns {Promise<Row[]>}
 */
async function readRows(lines, widths, read) {
  /** @param {string} line @returns {Promise<Row>} */
  async function readRow(line) {
    const row = await read(`${line}/`);
    if (!(row instanceof BadInput)) return { tiles: row.rows[0] };
    return { tiles: line.includes(" ") ? line.split(" ") : [...line], fault: row };
  }

  const rows = await Promise.all(lines.map(readRow));
  const [{ tiles, fault }] = rows;
  if (rows.length === 1 && !fault && tiles.length > Math.max(...widths)) {
    const width = widths.find((side) => side * side >= tiles.length) ?? Math.max(...widths);
    const count = Math.ceil(tiles.length / width);
    return Array.from({ length: count }, (_, n) => ({
      tiles: tiles.slice(n * width, (n + 1) * width),
    }));
  }
  // "qu" is one die or two, and only a row of the right width beside it tells the engine which.
  const holes = ".".repeat(widthOf(rows, widths));
  for (const [index, line] of lines.entries()) {
    const fitted = /^\S*qu\S*$/i.test(line) && (await read(`${line}/${holes}`));
    if (fitted && !(fitted instanceof BadInput)) rows[index] = { tiles: fitted.rows[0] };
  }
  return rows;
}

/**
 * The width that the rows were meant to have. The last may be half typed, so it says less.
 * @param {Row[]} rows
 * @param {number[]} widths
 */
function widthOf(rows, widths) {
  const lengths = rows.map(({ tiles }) => tiles.length);
  if (rows.length === 1) return Math.max(lengths[0], widths[0]);
  /** @param {number} width */
  const likelihood = (width) =>
    4 * lengths.filter((length) => length === width).length -
    2 * Number(lengths.at(-1) === width) +
    3 * Number(widths.includes(width));
  return lengths.reduce((best, width) => (likelihood(width) > likelihood(best) ? width : best));
}

/**
 * Rows that make no board, laid in a square tray, with the first thing that is wrong.
 * @param {Row[]} rows
 * @param {number[]} widths
 * @returns {Pick<Reading, "rows" | "slips" | "problem" | "unfinished">}
 */
function partialBoard(rows, widths) {
  const width = widthOf(rows, widths);
  const height = Math.max(rows.length, Math.min(width, MAX_ROWS));
  const columns = Math.max(width, ...rows.map(({ tiles }) => tiles.length));
  const drawn = range(0, height).map((r) => range(0, columns).map((c) => rows[r]?.tiles[c] ?? ""));
  /** @param {number} row @param {number} from @param {number} to @returns {Cell[]} */
  const cells = (row, from, to) => range(from, to).map((col) => [row, col]);

  for (const [row, { tiles, fault }] of rows.entries()) {
    const count = tiles.length;
    if (fault) {
      const { tile } = fault;
      const values = { row: row + 1, tile: Number(tile) + 1 };
      return {
        rows: drawn,
        slips: tile === undefined ? cells(row, 0, count) : cells(row, tile, tile + 1),
        problem: { key: tile === undefined ? "board.bad_row" : "board.bad_tile", values },
        unfinished: false,
      };
    }
    if (count !== width) {
      return {
        rows: drawn,
        slips: cells(row, Math.min(count, width), Math.max(count, width)),
        problem: { key: "board.row_length", values: { row: row + 1, count, width } },
        unfinished: count < width && row === rows.length - 1,
      };
    }
  }
  const unfinished = rows.length < width;
  const odd = unfinished ? range(rows.length, height) : range(width, height);
  return {
    rows: drawn,
    slips: odd.flatMap((row) => cells(row, 0, width)),
    problem: {
      key: unfinished ? "board.rows_missing" : "board.rows_over",
      values: { count: odd.length },
    },
    unfinished,
  };
}

/**
 * @param {number} from
 * @param {number} to It is left out.
 */
function range(from, to) {
  return Array.from({ length: Math.max(to - from, 0) }, (_, index) => from + index);
}
