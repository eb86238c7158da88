import type {
  BoardSource,
  DictionarySource,
  ErrorCode,
  Files,
  Held,
  ReadBoard,
  ReadOptions,
  Roll,
  RollOptions,
  SolverOptions,
  Solving,
  WordsOptions,
} from "./types.js";

export type * from "./types.js";

/** Solves boards with one dictionary and one set of rules. */
export interface Solver extends Solving, Held {}

export const Solver: {
  readonly prototype: Solver;
  [Symbol.hasInstance](value: unknown): value is Solver;
  /** With `english`, `common` or `kids`, or with a dictionary that Python saved. */
  load(dictionary?: DictionarySource, options?: SolverOptions): Promise<Solver>;
  /** With these words. An entry that is not all letters is skipped. */
  fromWords(words: Iterable<string>, options?: WordsOptions): Promise<Solver>;
};

/** Says where the package's files are, for a bundler or a host that does not keep them beside it. */
export function init(files?: Files): Promise<void>;

/** Shakes the dice. A seed gives the board that Python gives. */
export function roll(options?: RollOptions): Promise<Roll>;

/** Reads a board in any notation. It needs no dictionary. */
export function readBoard(board: BoardSource, options?: ReadOptions): Promise<ReadBoard>;

/** The rows of a text that may be no board yet, for drawing one while it is typed. */
export function splitRows(text: string): Promise<string[]>;

/** Input that cannot be used. The message names the cause and the place. */
export class BoggleError extends Error {
  private constructor();
  /** As in the HTTP API. */
  readonly code: ErrorCode;
  /** For a board: the row at fault, from 1. */
  readonly row: number | undefined;
  /** For a board: the tile at fault in its row, from 1. */
  readonly tile: number | undefined;
  /** For `scoreMany`: which board, from 0. */
  readonly index: number | undefined;
}
