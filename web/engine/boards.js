/** Giving boards to the core, which has their one grammar and holds the one that it read last. */

/** @import { Runtime } from "./runtime.js" */
/** @import { Spelling } from "./spelling.js" */
/** @import { BoardOptions, BoardSource, Cell, PlacedBonus, Q, ReadBoard, ReadOptions } from "./types.js" */

import { asList, asPair, asText, givenOptions, wrongType } from "./arguments.js";
import { BoggleError } from "./errors.js";
import { checkedQ, codeFor, followingQ } from "./following.js";
import { loadRuntime } from "./runtime.js";
import { spellingFor } from "./spelling.js";
import { boardIn, isStructure } from "./structures.js";
import { beyondAscii, lowered, nonLetters } from "./tidying.js";

/** @typedef {{shape: [number, number], q: Q | undefined, bonuses: PlacedBonus[]}} Notation */

const MAX_TILES = 4_000_000;
// ASCII, with no quote or bracket that could make it JSON.
const NEEDS_NO_TIDYING = /^[^"'[\u0080-\uffff]*$/;
/** @type {Notation} */
const USUAL_NOTATION = { shape: [0, 0], q: undefined, bonuses: [] };

/** @type {(keyof BoardOptions)[]} */
export const BOARD_OPTIONS = ["q", "shape", "bonuses"];

/**
 * @param {BoardSource} board
 * @param {ReadOptions} [options]
 */
export async function readBoard(board, options) {
  const { language, ...others } = givenOptions(options, [...BOARD_OPTIONS, "language"]);
  const runtime = await loadRuntime();
  const [spelling, notation] = [spellingFor(runtime, language), notationOf(others)];
  const boards = new BoardReader(runtime, spelling, followingQ(notation.q, { spelling }));
  boards.read(board, notation);
  return boards.describe();
}

/**
 * The rows of a text that may be no board yet, each with a space between tiles that were apart.
 * @param {string} text
 */
export async function splitRows(text) {
  const { core } = await loadRuntime();
  core.begin().text(asText(text, "text").normalize()).call.split_rows();
  return core.answerText().split("\n").slice(0, -1);
}

/**
 * @param {BoardOptions | undefined} options
 * @returns {Notation}
 */
export function notationOf(options) {
  if (options === undefined) return USUAL_NOTATION;
  const { q, shape, bonuses = [] } = givenOptions(options, BOARD_OPTIONS);
  return {
    shape: shape === undefined ? [0, 0] : checkedShape(shape),
    q: checkedQ(q),
    bonuses: asList(bonuses, "bonuses").map(checkedBonus),
  };
}

/** Puts boards into the core, in one dictionary's spelling. */
export class BoardReader {
  #core;
  #languages;
  #spelling;
  #isAscii = true;

  /**
   * @param {Runtime} runtime
   * @param {Spelling} spelling
   * @param {Q} q What a `q` is, unless a notation says.
   */
  constructor({ core, languages }, spelling, q) {
    this.q = q;
    this.#core = core;
    this.#languages = languages;
    this.#spelling = spelling;
  }

  /**
   * @param {unknown} source
   * @param {Notation} notation
   */
  read(source, notation) {
    this.#readTiles(source, notation);
    if (notation.bonuses.length > 0) this.#addBonuses(notation.bonuses);
  }

  /**
   * @param {unknown} source
   * @param {Notation} notation
   */
  #readTiles(source, notation) {
    if (typeof source !== "string") {
      this.#readLists(source, notation);
    } else if (this.#spelling.lowersAsciiPlainly && NEEDS_NO_TIDYING.test(source)) {
      this.#core.expect(this.#begin(notation, []).text(source).call.read_text());
    } else if (isStructure(source)) {
      this.#readStructure(source, notation);
    } else {
      const text = lowered(source, this.#spelling);
      this.#core.expect(this.#begin(notation, beyondAscii(text)).text(text).call.read_text());
    }
  }

  /** @param {PlacedBonus[]} bonuses */
  #addBonuses(bonuses) {
    const taken = new Set();
    for (const { cell, bonus } of bonuses) {
      const index = this.indexOf(cell);
      if (taken.has(index)) {
        throw boardError(
          `bonuses names the cell (${cell.join(", ")}) twice, and a tile takes one bonus`,
        );
      }
      taken.add(index);
      this.#core.expect(this.#core.begin().text(bonus).call.add_bonus(index));
    }
  }

  /** Spells the board's tiles as the dictionary's words are. */
  fold() {
    if (this.#isAscii) return;
    this.#core.begin();
    this.#spelling.write();
    this.#core.call.fold_tiles();
  }

  code() {
    this.#core.call.code(0);
    const code = this.#core.answerText();
    if (code.normalize() === code) return code;
    // A mark that is a tile of its own would merge with its neighbour when read again.
    this.#core.call.code(1);
    return this.#core.answerText();
  }

  /** @returns {ReadBoard} */
  describe() {
    const columns = this.#core.call.column_count();
    /** @type {ReadBoard} */
    const described = { board: codeFor(this.code(), this.q), rows: [], bonuses: [] };
    this.#core.call.tiles();
    for (const [number, line] of this.#core.answerText().split("\n").slice(0, -1).entries()) {
      const [tile, bonus] = line.split(" ");
      const [row, column] = [Math.floor(number / columns), number % columns];
      if (column === 0) described.rows.push([]);
      described.rows[row].push(tile);
      if (bonus) described.bonuses.push({ cell: [row, column], bonus });
    }
    return described;
  }

  /**
   * A cell's index in the core, which counts row by row.
   * @param {Readonly<Cell>} cell
   */
  indexOf(cell) {
    const [row, column] = asPair(cell, "a cell");
    const [rows, columns] = [this.#core.call.row_count(), this.#core.call.column_count()];
    if (row >= 0 && row < rows && column >= 0 && column < columns) return row * columns + column;
    const cause = `the cell (${row}, ${column}) is not on this ${rows}x${columns} board`;
    throw boardError(`${cause}; cells count from 0`);
  }

  /**
   * Starts the arguments of a call that reads.
   * @param {Notation} notation
   * @param {string[]} characters Those of the board that are beyond ASCII.
   */
  #begin({ shape, q = this.q }, characters) {
    this.#isAscii = characters.length === 0;
    const core = this.#core
      .begin()
      .number(shape[0])
      .number(shape[1])
      .number(Number(q === "q"));
    return core.text(this.#isAscii ? "" : nonLetters(characters, this.#languages));
  }

  /**
   * @param {string} text
   * @param {Notation} notation
   */
  #readStructure(text, notation) {
    try {
      const read = (/** @type {unknown} */ value) => this.#readTiles(value, notation);
      read(boardIn(text, read));
    } catch (error) {
      // A wrong type inside the text is a fault of the board, and not of the call.
      const isOfType = error instanceof BoggleError && error.code === "request_error";
      throw isOfType ? boardError(error.message) : error;
    }
  }

  /**
   * @param {unknown} source
   * @param {Notation} notation
   */
  #readLists(source, notation) {
    if (!Array.isArray(source)) throw wrongType("a board", "a string or a list", source);
    checkSize(source.length);
    const isFlat = [...source].every((item) => typeof item === "string");
    const rows = checkedRows(isFlat ? [source] : source).map((row) =>
      row.map((tile) => lowered(tile, this.#spelling)),
    );
    const core = this.#begin(notation, beyondAscii(rows.flat().join(" ")));
    if (isFlat) core.expect(core.texts(rows[0]).call.read_items());
    else core.expect(core.list(rows, (row) => core.texts(row)).call.read_rows());
  }
}

/**
 * @param {unknown[]} rows
 * @returns {string[][]}
 */
function checkedRows(rows) {
  let tiles = 0;
  return Array.from(rows, (row, i) => {
    if (!Array.isArray(row)) throw wrongType(`row ${i + 1} of a board`, "a list of tiles", row);
    tiles += row.length;
    checkSize(tiles);
    const stray = row.findIndex((tile) => typeof tile !== "string");
    if (stray >= 0) throw wrongType(`each tile of row ${i + 1}`, "a string", row[stray]);
    return row;
  });
}

/**
 * @param {unknown} shape
 * @returns {[number, number]}
 */
function checkedShape(shape) {
  const [rows, columns] = asPair(shape, "shape");
  if (rows < 1 || columns < 1) {
    throw boardError(`a shape needs at least one row and one column, not ${rows}x${columns}`);
  }
  checkSize(rows * columns);
  return [rows, columns];
}

/** @param {any} placed */
function checkedBonus(placed) {
  return { cell: asPair(placed?.cell, "a bonus's cell"), bonus: asText(placed.bonus, "a bonus") };
}

/** @param {number} tiles */
function checkSize(tiles) {
  if (tiles <= MAX_TILES) return;
  const [count, limit] = [tiles, MAX_TILES].map((number) => number.toLocaleString("en"));
  throw boardError(`the board has ${count} tiles, past the limit of ${limit}`);
}

/** @param {string} message */
function boardError(message) {
  return new BoggleError("board_error", message);
}
