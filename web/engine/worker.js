/** The same calls as `index.js`, answered by `worker-thread.js` on a thread of its own. */

/** @import { Thread } from "./thread.js" */
/** @import * as Types from "./types.js" */

import { asList, frozen } from "./arguments.js";
import { BoggleError } from "./errors.js";
import { checkedFiles, isBuiltIn } from "./files.js";
import { IS_NODE } from "./platform.js";
import { initThreads, sharedThread } from "./thread.js";

export { BoggleError };

/** @param {{thread: Thread, id: number}} solver If its worker has failed, it is already gone. */
function release({ thread, id }) {
  thread.call(null, "dispose", [id]).catch(() => {});
}

const unreachable = new FinalizationRegistry(release);

/** The methods whose arguments go to the worker as they are. */
const FORWARDED =
  "score solve startingAt through check trace paths has tier hasPrefix scoreRound".split(" ");

export class Solver {
  #thread;
  #id;
  #q;
  #rules;

  static {
    for (const name of FORWARDED) {
      /** @this {Solver} @param {unknown[]} values */
      function value(...values) {
        return this.#thread.call(this.#id, name, values);
      }
      Object.defineProperty(Solver.prototype, name, { value, writable: true, configurable: true });
    }
  }

  /**
   * @param {Types.DictionarySource} [dictionary]
   * @param {Types.SolverOptions} [options]
   */
  static async load(dictionary = "english", options = undefined) {
    const thread = sharedThread();
    return new Solver(thread, await thread.call(null, "load", [portable(dictionary), options]));
  }

  /**
   * @param {Iterable<string>} words
   * @param {Types.WordsOptions} [options]
   */
  static async fromWords(words, options) {
    const values = [asList(words, "words"), options];
    const thread = sharedThread();
    return new Solver(thread, await thread.call(null, "fromWords", values));
  }

  /**
   * @param {Thread} thread
   * @param {{id: number, q: Types.Q, rules: Types.Rules}} made
   */
  constructor(thread, made) {
    if (!thread?.call) throw new TypeError("a Solver comes from Solver.load or Solver.fromWords");
    this.#thread = thread;
    this.#id = made.id;
    this.#q = made.q;
    this.#rules = frozen(made.rules);
    unreachable.register(this, { thread, id: made.id });
  }

  get q() {
    return this.#q;
  }

  get rules() {
    return this.#rules;
  }

  dispose() {
    release({ thread: this.#thread, id: this.#id });
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  /**
   * @param {Iterable<Types.BoardSource>} boards
   * @param {Types.NotationOptions} [options]
   */
  async scoreMany(boards, options) {
    return this.#thread.call(this.#id, "scoreMany", [asList(boards, "boards"), options]);
  }
}

/**
 * A URL cannot be sent as an object, and a relative one means a place beside the page.
 * @param {unknown} source
 */
function portable(source) {
  if (source instanceof URL) return source.href;
  if (typeof source !== "string" || IS_NODE || isBuiltIn(source)) return source;
  try {
    return new URL(source, globalThis.document?.baseURI ?? location.href).href;
  } catch {
    return source;
  }
}

/** @param {Types.Files} [files] */
export async function init(files) {
  const entries = Object.entries(checkedFiles(files));
  await initThreads(Object.fromEntries(entries.map(([name, file]) => [name, portable(file)])));
}

/** @param {Types.RollOptions} [options] */
export function roll(options) {
  return sharedThread().call(null, "roll", [options]);
}

/**
 * @param {Types.BoardSource} board
 * @param {Types.ReadOptions} [options]
 */
export function readBoard(board, options) {
  return sharedThread().call(null, "readBoard", [board, options]);
}

/**
 * @param {string} text
 * @returns {Promise<string[]>}
 */
export function splitRows(text) {
  return sharedThread().call(null, "splitRows", [text]);
}
