/// <reference lib="es2020" />
/// <reference lib="esnext.disposable" />

/** The values of `boggle-engine` and `boggle-engine/worker`. Results are the HTTP API's JSON. */

/** From 0. */
export type Cell = [row: number, column: number];

export type Path = readonly Readonly<Cell>[];

/** A text in any notation, a list of rows or of tiles, or a list of rows of tiles. */
export type BoardSource = string | readonly string[] | readonly (readonly string[])[];

/** `english`, `common` or `kids`, or a saved dictionary's URL or bytes, or in Node its path. */
export type DictionarySource = FileSource;

/** A file's URL or bytes, or in Node its path. */
export type FileSource = string | URL | ArrayBuffer | ArrayBufferView;

/** Where the package's files are. Each that is left out is in `folder`, or else beside the code. */
export interface Files {
  /** A copy of the package's `core.wasm` and `data/`. */
  folder?: string | URL | null;
  /** `boggle-engine/core.wasm`, which may be a compiled `WebAssembly.Module`. */
  module?: FileSource | object | null;
  /** `boggle-engine/data/english.dawg`, and likewise the other two. */
  english?: FileSource | null;
  common?: FileSource | null;
  kids?: FileSource | null;
}

/** Each player's words. One with a path earns that path, and any other its best. */
export type Lists = Readonly<
  Record<string, readonly (string | readonly [word: string, path: Path | null | undefined])[]>
>;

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
  /** The most letters that a word may have. */
  max_length?: number | null;
  /** If false, only cells that share a side touch. */
  diagonals?: boolean | null;
  /** Whether opposite edges touch. */
  wrap?: boolean | null;
  /** What words of each length and longer earn. */
  points?: Readonly<Record<number, number>> | null;
  /** What each tile is worth. */
  letter_points?: Readonly<Record<string, number>> | null;
  /** Whether a word that two players wrote earns nothing. */
  cross_out?: boolean | null;
  /** By default it follows from the rules and the dictionary's language. */
  q?: Q | null;
}

/** A solver's rules, with the names of its options. */
export interface Rules {
  readonly min_length: number;
  readonly max_length: number | null;
  readonly points: Readonly<Record<number, number>>;
  readonly letter_points: Readonly<Record<string, number>> | null;
  /** The length of a round, or null if it is untimed. */
  readonly seconds: number | null;
  readonly cross_out: boolean;
  readonly diagonals: boolean;
  readonly wrap: boolean;
  /** What to roll with: `"q"` if the game has no Qu tile. */
  readonly q: Q;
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

export interface CheckOptions extends BoardOptions {
  /** It must spell the word, which then earns this path in place of its best. */
  path?: Path | null;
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
  status: "ok" | "too_short" | "too_long" | "not_in_dictionary" | "not_on_board";
  points: number;
  path: Cell[] | null;
}

export interface Trace {
  /** Where it is no word, `?` stands for a wild tile or a choice. */
  text: string;
  /** `not_on_board` where the cells are no path. */
  status: Verdict["status"];
  /** What this path earns, and 0 unless it counts. */
  points: number;
  /** In order, the cells that continue it towards a word that counts on this board. */
  next_cells: Cell[];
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
  check(board: BoardSource, word: string, options?: CheckOptions): Verdict;
  /** What a path spells and earns, and where it may go next. */
  trace(board: BoardSource, path: Path, options?: BoardOptions): Trace;
  /** Every path that spells a word, smallest first, whether or not the dictionary has it. */
  paths(board: BoardSource, word: string, options?: BoardOptions): Cell[][];
  /** Whether the dictionary has a word. */
  has(word: string): boolean;
  /** How many people know a word: from 1, the commonest, to 5, the obscure. Null for no word. */
  tier(word: string): number | null;
  /** Whether any word of the dictionary starts with a text, or is the text. */
  hasPrefix(text: string): boolean;
  /** The scores of many boards, faster than one at a time. */
  scoreMany(boards: Iterable<BoardSource>, options?: NotationOptions): Scores;
  /** Each player's points, with the words that two of them wrote crossed out. */
  scoreRound(board: BoardSource, lists: Lists, options?: RoundOptions): RoundResult;
}

/** What a solver is, wherever it runs. */
export interface Held extends Disposable {
  /** What a `q` outside brackets is, unless a call says otherwise. */
  readonly q: Q;
  readonly rules: Rules;
  /** Frees the solver now, and its dictionary if no other solver shares it. */
  dispose(): void;
}

/** The same methods, giving promises. */
export type Promised<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Result>
    : never;
};
