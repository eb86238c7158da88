/** A board as it is copied from real dice: what it shows so far, and where it goes wrong. */

/** @import { Board } from "../../ui/engine.js" */
/** @import { Cell, Choices, Settings } from "../../ui/types.js" */
/** @import { Round } from "./match.js" */

import { BadInput, readBoard, splitRows } from "../../ui/engine.js";
import { diceSet, languageNamed, qOf, withChoice } from "../../ui/settings.js";
import { plural } from "../../ui/wording.js";

const MOST_DRAWN = 900;
const MOST_ROWS = 30;
const NO_BOARD = { board: null, rows: [], slips: [], unfinished: false };
const TOO_LARGE = "This is not a board yet: it has more letters than any tray holds.";

/**
 * @typedef {object} Reading
 * @property {Board | null} board Null until it can be scored.
 * @property {Settings} settings With the dice that fit it.
 * @property {string[][]} rows What to draw. A missing die is an empty text.
 * @property {Cell[]} slips
 * @property {string} problem
 * @property {boolean} unfinished Whether typing on may be all that it needs.
 * @property {string} [oddShape] As "3×4", if it would be a board once that is confirmed.
 */

/** @typedef {{tiles: string[], fault?: BadInput}} Row */

/**
 * @param {Round} round
 * @param {Choices} choices
 * @returns {Promise<Reading>}
 */
export async function readTyped({ board: text, confirmed, settings }, choices) {
  const dice = diceSet(choices, settings.dice);
  /** @param {string} source */
  const read = (source) =>
    readBoard(source, settings, { q: qOf(choices, settings).typed }).catch(keepBadInput);
  /** @param {Board} board */
  const settled = (board) => {
    const fitting = diceFor(board, settings, choices);
    const played = fitting ? withDice(settings, fitting.name, choices) : settings;
    return { board, settings: played, rows: board.rows, slips: [], problem: "", unfinished: false };
  };
  /** @param {string} problem */
  const undrawn = (problem) => ({ ...NO_BOARD, settings, problem });

  const lines = await splitRows(text);
  if (!lines.length) return { ...undrawn("Type in the letters on the board."), unfinished: true };
  const whole = await read(text);
  const board = whole instanceof BadInput ? null : whole;
  if (board && diceFor(board, settings, choices)) return settled(board);
  if (lines.length > MOST_ROWS) return undrawn(TOO_LARGE);

  if (board) {
    const isSquare = lines.length > 1 && board.rows.length === board.rows[0].length;
    if (isSquare || text === confirmed) return settled(board);
  }

  const widths = [dice, ...choices.dice].map(({ shape }) => shape[1]);
  const rows = board && lines.length > 1 ? board.rows.map((tiles) => ({ tiles })) : null;
  const sketch = sketchOf(rows ?? (await readRows(lines, widths, read)), widths);
  if (sketch.rows.length * sketch.rows[0].length > MOST_DRAWN) return undrawn(TOO_LARGE);
  return {
    ...sketch,
    board: null,
    settings,
    problem: `This is not a board yet: ${sketch.problem}.`,
    unfinished: sketch.unfinished || /[[{][^\]}\s]*$/.test(text),
    oddShape: board ? shapeText(board.rows) : undefined,
  };
}

/**
 * For `catch`: what the players typed wrong becomes the answer, and any other error stays one.
 * @param {unknown} error
 */
export function keepBadInput(error) {
  if (error instanceof BadInput) return error;
  throw error;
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
 * Other dice bring their rules, but a shortest word that the players chose is a house rule.
 * @param {Settings} settings
 * @param {string} dice
 * @param {Choices} choices
 */
function withDice(settings, dice, choices) {
  const changed = withChoice(choices, settings, "dice", dice);
  const usual = withChoice(choices, changed, "dice", settings.dice).min_length;
  return settings.min_length === usual ? changed : { ...changed, min_length: settings.min_length };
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
 */
function sketchOf(rows, widths) {
  const width = widthOf(rows, widths);
  const height = Math.max(rows.length, Math.min(width, MOST_ROWS));
  const columns = Math.max(width, ...rows.map(({ tiles }) => tiles.length));
  const drawn = range(0, height).map((r) => range(0, columns).map((c) => rows[r]?.tiles[c] ?? ""));
  /** @param {number} row @param {number} from @param {number} to @returns {Cell[]} */
  const cells = (row, from, to) => range(from, to).map((col) => [row, col]);

  for (const [row, { tiles, fault }] of rows.entries()) {
    const count = tiles.length;
    if (fault) {
      const slips =
        fault.tile === undefined ? cells(row, 0, count) : cells(row, fault.tile, fault.tile + 1);
      return {
        rows: drawn,
        slips,
        problem: `row ${row + 1}, ${fault.message.replace(/^row 1, /, "")}`,
        unfinished: false,
      };
    }
    if (count !== width) {
      return {
        rows: drawn,
        slips: cells(row, Math.min(count, width), Math.max(count, width)),
        problem: `row ${row + 1} has ${plural(count, "letter")}, and needs ${width}`,
        unfinished: count < width && row === rows.length - 1,
      };
    }
  }
  const unfinished = rows.length < width;
  const odd = unfinished ? range(rows.length, height) : range(width, height);
  const verdict = `${plural(odd.length, "row")} ${unfinished ? "may be missing" : "too many"}`;
  return {
    rows: drawn,
    slips: odd.flatMap((row) => cells(row, 0, width)),
    problem: `it has ${plural(rows.length, "row")} of ${width}, so ${verdict}`,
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
