import type {
  DictionarySource,
  Held,
  Promised,
  SolverOptions,
  Solving,
  WordsOptions,
} from "./types.js";

export { BoggleError, init, readBoard, roll, splitRows } from "./index.js";
export type * from "./types.js";

/** The `Solver` of `boggle-engine`, run in a worker. */
export interface Solver extends Promised<Solving>, Held {}

export const Solver: {
  readonly prototype: Solver;
  [Symbol.hasInstance](value: unknown): value is Solver;
  load(dictionary?: DictionarySource, options?: SolverOptions): Promise<Solver>;
  fromWords(words: Iterable<string>, options?: WordsOptions): Promise<Solver>;
};
