/** @import { Runtime } from "./runtime.js" */
/** @import * as Types from "./types.js" */

import {
  asBoolean,
  asList,
  asPath,
  asText,
  asTexts,
  entriesOf,
  frozen,
  givenOptions,
} from "./arguments.js";
import { BOARD_OPTIONS, BoardReader, notationOf } from "./boards.js";
import { Dictionary, fetchImage } from "./dictionaries.js";
import { BoggleError } from "./errors.js";
import { codeFor, followingQ } from "./following.js";
import { pointSteps, RULES_OPTIONS, writeRules } from "./rules.js";
import { loadRuntime } from "./runtime.js";
import { spellingFor } from "./spelling.js";

// A batch goes to the core in pieces of about this many tiles, so the core's memory stays small.
const TILES_PER_PIECE = 16_384;

/** @type {FinalizationRegistry<() => void>} */
const unreachable = new FinalizationRegistry((release) => release());

/** @implements {Types.Solving} */
export class Solver {
  #core;
  #spelling;
  #boards;
  #held;
  #rules;

  /**
   * @param {Types.DictionarySource} [dictionary]
   * @param {Types.SolverOptions} [options]
   */
  static async load(dictionary = "english", options = undefined) {
    const given = givenOptions(options, RULES_OPTIONS);
    const [runtime, { image, name }] = await Promise.all([loadRuntime(), fetchImage(dictionary)]);
    return new Solver(runtime, await Dictionary.fromImage(runtime, image, name), given);
  }

  /**
   * @param {Iterable<string>} words
   * @param {Types.WordsOptions} [options]
   */
  static async fromWords(words, options) {
    const given = givenOptions(options, [...RULES_OPTIONS, "language", "fold_accents"]);
    const entries = asTexts(words, "words");
    const runtime = await loadRuntime();
    const folds = asBoolean(given.fold_accents ?? false, "fold_accents");
    const spelling = spellingFor(runtime, given.language, folds);
    return new Solver(runtime, Dictionary.fromWords(runtime, entries, spelling), given);
  }

  /**
   * The solver releases the dictionary, even if this throws.
   * @param {Runtime} runtime
   * @param {Dictionary} dictionary
   * @param {Types.SolverOptions} given
   */
  constructor(runtime, dictionary, given) {
    if (!runtime?.core) throw new TypeError("a Solver comes from Solver.load or Solver.fromWords");
    const { core } = runtime;
    this.#core = core;
    this.#spelling = dictionary.spelling;
    try {
      const rules = writeRules(runtime, given, dictionary);
      const q = followingQ(given.q, { rules, spelling: this.#spelling });
      this.#boards = new BoardReader(runtime, this.#spelling, q);
      this.#held = { address: core.call.new_solver(dictionary.address), dictionary };
      this.#rules = frozen({ ...rules, points: pointSteps(core.answer(this.#held.address)) });
    } catch (error) {
      dictionary.release();
      throw error;
    }
    unreachable.register(this, release.bind(null, core, this.#held));
  }

  get q() {
    return this.#boards.q;
  }

  get rules() {
    return this.#rules;
  }

  dispose() {
    release(this.#core, this.#held);
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  get #address() {
    if (this.#held.address) return this.#held.address;
    throw new BoggleError("request_error", "this solver has been disposed of");
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.BoardOptions} [options]
   */
  score(board, options) {
    this.#readFolded(board, notationOf(options));
    const score = this.#core.call.score(this.#address);
    if (score < 0) throw this.#core.fault();
    return score;
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.BoardOptions} [options]
   * @returns {Types.Solution}
   */
  solve(board, options) {
    const notation = notationOf(options);
    this.#boards.read(board, notation);
    const code = codeFor(this.#boards.code(), notation.q ?? this.q);
    this.#boards.fold();
    /** @type {Types.Word[]} */
    const words = this.#core.answer(this.#core.call.solve(this.#address));
    return { board: code, score: pointsOf(words), words };
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.Cell} cell
   * @param {Types.BoardOptions} [options]
   * @returns {Types.Word[]}
   */
  startingAt(board, cell, options) {
    this.#readFolded(board, notationOf(options));
    return this.#core.answer(this.#core.call.solve_from(this.#address, this.#boards.indexOf(cell)));
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.Cell} cell
   * @param {Types.BoardOptions} [options]
   * @returns {Types.Word[]}
   */
  through(board, cell, options) {
    this.#readFolded(board, notationOf(options));
    const index = this.#boards.indexOf(cell);
    return this.#core.answer(this.#core.call.solve_through(this.#address, index));
  }

  /**
   * @param {Types.BoardSource} board
   * @param {string} word
   * @param {Types.CheckOptions} [options]
   * @returns {Types.Verdict}
   */
  check(board, word, options) {
    const { path, ...others } = givenOptions(options, [...BOARD_OPTIONS, "path"]);
    const written = this.#written(word, path);
    this.#readFolded(board, notationOf(others));
    return this.#core.answer(this.#core.begin().word(written).call.check(this.#address));
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.Path} path
   * @param {Types.BoardOptions} [options]
   * @returns {Types.Trace}
   */
  trace(board, path, options) {
    const cells = asPath(path);
    this.#readFolded(board, notationOf(options));
    return this.#core.answer(this.#core.begin().path(cells).call.trace(this.#address));
  }

  /**
   * @param {Types.BoardSource} board
   * @param {string} word
   * @param {Types.BoardOptions} [options]
   * @returns {Types.Cell[][]}
   */
  paths(board, word, options) {
    const { text } = this.#written(word);
    this.#readFolded(board, notationOf(options));
    if (![...text].every((letter) => this.#spelling.isLetter(letter))) return [];
    return this.#core.answer(this.#core.begin().text(text).call.paths(this.#address));
  }

  /** @param {string} word */
  has(word) {
    return this.#ask("rank_of", word) >= 0;
  }

  /** @param {string} word */
  tier(word) {
    const rank = this.#ask("rank_of", word);
    return rank < 0 ? null : this.#held.dictionary.tierAt(rank);
  }

  /** @param {string} text */
  hasPrefix(text) {
    return Boolean(this.#ask("has_prefix", text));
  }

  /**
   * @param {string} question
   * @param {string} word
   */
  #ask(question, word) {
    const { text } = this.#written(word);
    const dictionary = this.#address && this.#held.dictionary.address;
    return this.#core.begin().text(text).call[question](dictionary);
  }

  /**
   * @param {Iterable<Types.BoardSource>} boards
   * @param {Types.NotationOptions} [options]
   */
  scoreMany(boards, options) {
    /** @type {Types.Scores} */
    const scores = { score: [], word_count: [], longest: [] };
    const notation = notationOf(givenOptions(options, ["q", "shape"]));
    let [count, tiles] = [0, 0];
    for (const board of asList(boards, "boards")) {
      try {
        this.#readFolded(board, notation);
      } catch (error) {
        // If a board before this one cannot be scored, that is the error to report.
        this.#scoreKept(count, scores);
        throw atIndex(error, scores.score.length);
      }
      tiles += this.#core.call.keep_board(count++);
      if (tiles < TILES_PER_PIECE) continue;
      this.#scoreKept(count, scores);
      [count, tiles] = [0, 0];
    }
    this.#scoreKept(count, scores);
    return scores;
  }

  /**
   * Adds the boards that the core has kept to the columns.
   * @param {number} count
   * @param {Types.Scores} scores
   */
  #scoreKept(count, { score, word_count, longest }) {
    if (!this.#core.call.score_batch(this.#address, count)) {
      const fault = this.#core.fault(true);
      throw atIndex(fault, score.length + (fault.index ?? 0));
    }
    const numbers = new Float64Array(this.#core.answerBytes().slice().buffer);
    for (let i = 0; i < count; i++) {
      score.push(numbers[i]);
      word_count.push(numbers[count + i]);
      longest.push(numbers[2 * count + i]);
    }
  }

  /**
   * @param {Types.BoardSource} board
   * @param {Types.Lists} lists
   * @param {Types.RoundOptions} [options]
   * @returns {Types.RoundResult}
   */
  scoreRound(board, lists, options) {
    const { allow = [], ...boardOptions } = givenOptions(options, [...BOARD_OPTIONS, "allow"]);
    const players = entriesOf(lists, "lists");
    const written = players.map(([name, list]) => this.#spellAll(list, `the list of ${name}`));
    const allowed = asTexts(allow, "allow").map((word) => this.#spelling.spellWord(word));

    const core = this.#core;
    this.#readFolded(board, notationOf(boardOptions));
    core.isLetter = (character) => this.#spelling.isLetter(character);
    core.begin().list(written, (words) => core.list(words, (word) => core.word(word)));
    core.texts(allowed);
    /** @type {{verdicts: Omit<Types.Entry, "text">[][], missed: Types.Word[]}} */
    const { verdicts, missed } = core.answer(core.call.score_round(this.#address));

    const names = players.map(([name]) => name);
    const totals = verdicts.map(pointsOf);
    const best = totals.reduce((a, b) => Math.max(a, b), 0);
    const entries = verdicts.map((list, player) =>
      list.map(({ points, path, status }, i) => ({
        text: written[player][i].text,
        points,
        path,
        status,
      })),
    );
    return {
      scores: Object.fromEntries(names.map((name, player) => [name, totals[player]])),
      winners: names.filter((_, player) => totals[player] === best),
      missed,
      words: Object.fromEntries(names.map((name, player) => [name, entries[player]])),
    };
  }

  /**
   * @param {unknown} board
   * @param {import("./boards.js").Notation} notation
   */
  #readFolded(board, notation) {
    this.#boards.read(board, notation);
    this.#boards.fold();
  }

  /**
   * @param {unknown} words
   * @param {string} name
   */
  #spellAll(words, name) {
    return asList(words, name)
      .map((word) => (Array.isArray(word) && word.length === 2 ? word : [word]))
      .map(([word, path]) => this.#written(asText(word, `each item of ${name}`), path))
      .filter(({ text }) => text);
  }

  /**
   * @param {unknown} word
   * @param {unknown} [path]
   */
  #written(word, path) {
    const text = this.#spelling.spellWord(asText(word, "word"));
    return { text, path: path == null ? undefined : asPath(path) };
  }
}

/**
 * @param {Runtime["core"]} core
 * @param {{address: number, dictionary: Dictionary}} held
 */
function release(core, held) {
  if (!held.address) return;
  core.call.delete_solver(held.address);
  held.dictionary.release();
  held.address = 0;
}

/** @param {{points: number}[]} words */
function pointsOf(words) {
  return words.reduce((sum, { points }) => sum + points, 0);
}

/**
 * Restates the error of one board as the error of the batch that holds it.
 * @param {unknown} error
 * @param {number} index
 */
function atIndex(error, index) {
  if (!(error instanceof BoggleError)) return error;
  const { code, message, row, tile } = error;
  return new BoggleError(code, `board at index ${index}: ${message}`, { row, tile, index });
}
