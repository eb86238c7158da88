/// <reference lib="es2020" />
/// <reference lib="esnext.disposable" />

/** The values of `boggle-engine` and `boggle-engine/worker`. Results are the HTTP API's JSON. */

/** From 0. */
export type Cell = [row: number, column: number];

/** A text in any notation, a list of rows or of tiles, or a list of rows of tiles. */
export type BoardSource = string | readonly string[] | readonly (readonly string[])[];

/** `english`, `common` or `kids`, or a saved dictionary's URL or bytes, or in Node its path. */
export type DictionarySource = string | URL | ArrayBuffer | ArrayBufferView;

/** Each player's words. */
export type Lists = Readonly<Record<string, readonly string[]>>;

/** What a tile written `q` is: Qu, or a bare Q. */
export type Q = "qu" | "q";

export type Seed = number | bigint | string;

export type ErrorCode =
  | "board_error"
  | "dice_error"
  | "dictionary_error"
  | "limit_error"
  | "request_error"
  | "rules_error"
  | "search_limit_error";

export interface SolverOptions {
  /** Named rules, such as `big` or `word_hunt`. The other options change them. */
  rules?: string | null;
  /** The fewest letters that a word may have. */
  min_length?: number | null;
  /** What words of each length and longer earn. */
  points?: Readonly<Record<number, number>> | null;
  /** What each tile is worth. */
  letter_points?: Readonly<Record<string, number>> | null;
  /** Whether a word that two players wrote earns nothing. */
  cross_out?: boolean | null;
  /** By default it follows from the rules and the dictionary's language. */
  q?: Q | null;
}

export interface WordsOptions extends SolverOptions {
  /** Spell words and tiles as that language's games do. */
  language?: string | null;
  /** With no language: drop all accents. */
  fold_accents?: boolean | null;
}

export interface NotationOptions {
  /** What a `q` outside brackets is. By default, as the solver or the language has it. */
  q?: Q | null;
  /** For a board that is written with no rows. By default, a square. */
  shape?: readonly [rows: number, columns: number] | null;
}

export interface PlacedBonus {
  cell: Cell;
  /** Such as `2l` or `3w`. */
  bonus: string;
}

export interface BoardOptions extends NotationOptions {
  /** The same as writing them in braces in the board. */
  bonuses?: readonly PlacedBonus[] | null;
}

export interface ReadOptions extends BoardOptions {
  /** Read capitals as that language does. */
  language?: string | null;
}

export interface RoundOptions extends BoardOptions {
  /** Words that count although the dictionary lacks them. */
  allow?: readonly string[] | null;
}

export interface OwnDice {
  /** Each die's faces, taken as written, so that `q` is not Qu. */
  faces: readonly (readonly string[])[];
  /** By default, a square. */
  shape?: readonly [rows: number, columns: number] | null;
  /** The letters that count as vowels. By default, `aeiou`. */
  vowels?: string | null;
}

export interface RollOptions {
  /** A built-in set, such as `new`, `big` or `german`, or your own. */
  dice?: string | OwnDice | null;
  /** It gives the dice, unless they are named. */
  language?: string | null;
  /** A count, or an inclusive range. */
  vowels?: number | readonly [low: number, high: number] | null;
  seed?: Seed | null;
  /** Such as `2l` and `3w`. Each goes on a different die. */
  bonuses?: readonly string[] | null;
  /** With `"q"` it is the same board, with a bare Q for Qu. */
  q?: Q | null;
}

export interface Roll {
  /** The board on one line, with a bare Q as `[q]`. Qu is `q`, or `[qu]` where `q` is bare. */
  board: string;
  rows: string[][];
  /** It repeats the roll. */
  seed: Seed;
  /** Left out if there are none. */
  bonuses?: PlacedBonus[];
}

export interface ReadBoard {
  board: string;
  rows: string[][];
  bonuses: PlacedBonus[];
}

export interface Word {
  text: string;
  points: number;
  /** The smallest of its best paths. */
  path: Cell[];
}

export interface Solution {
  board: string;
  score: number;
  /** In alphabetical order. */
  words: Word[];
}

export interface Verdict {
  status: "ok" | "too_short" | "not_in_dictionary" | "not_on_board";
  points: number;
  path: Cell[] | null;
}

/** A number for each board, in order. */
export interface Scores {
  score: number[];
  word_count: number[];
  longest: number[];
}

/** A word on a player's list, and what became of it. */
export interface Entry {
  text: string;
  points: number;
  path: Cell[] | null;
  status: Verdict["status"] | "repeated" | "shared";
}

export interface RoundResult {
  scores: Record<string, number>;
  winners: string[];
  /** The board's words that nobody wrote. */
  missed: Word[];
  words: Record<string, Entry[]>;
}

/** What a solver does. */
export interface Solving {
  /** The points of all a board's words together. */
  score(board: BoardSource, options?: BoardOptions): number;
  /** Every word on a board. */
  solve(board: BoardSource, options?: BoardOptions): Solution;
  /** The words that have a path from a cell, each with such a path. */
  startingAt(board: BoardSource, cell: Readonly<Cell>, options?: BoardOptions): Word[];
  /** The words that have a path over a cell, each with such a path. */
  through(board: BoardSource, cell: Readonly<Cell>, options?: BoardOptions): Word[];
  /** Whether a word counts on a board, and if not, why. */
  check(board: BoardSource, word: string, options?: BoardOptions): Verdict;
  /** The scores of many boards, faster than one at a time. */
  scoreMany(boards: Iterable<BoardSource>, options?: NotationOptions): Scores;
  /** Each player's points, with the words that two of them wrote crossed out. */
  scoreRound(board: BoardSource, lists: Lists, options?: RoundOptions): RoundResult;
}

/** What a solver is, wherever it runs. */
export interface Held extends Disposable {
  /** What a `q` outside brackets is, unless a call says otherwise. */
  readonly q: Q;
  /** Frees the solver now, and its dictionary if no other solver shares it. */
  dispose(): void;
}

/** The same methods, giving promises. */
export type Promised<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Result>
    : never;
};
