/** The same calls as `index.js`, answered by `worker-thread.js` on a thread of its own. */

/** @import * as Types from "./types.js" */

import { asList } from "./arguments.js";
import { builtInUrl } from "./built-ins.js";
import { BoggleError } from "./errors.js";
import { IS_NODE, nodeModule } from "./platform.js";

export { BoggleError };

/** One worker, and the calls that it has yet to answer. */
class Thread {
  /** @type {Error | null} Once it has one, the worker is gone. */
  failure = null;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastCall = 0;
  #worker = this.#start();

  async #start() {
    if (IS_NODE) {
      const threads = await nodeModule("worker_threads");
      // Flags such as `--eval` are the caller's, and a worker refuses them.
      const worker = new threads.Worker(new URL(THREAD_FILE, import.meta.url), { execArgv: [] });
      worker.on("message", this.#receive.bind(this));
      worker.on("error", this.#fail.bind(this));
      return worker;
    }
    // A bundler finds the file by this very expression.
    const worker = new Worker(new URL("./worker-thread.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.#fail(new Error(event.message ?? "the engine's worker could not be loaded"));
    };
    return worker;
  }

  /**
   * @param {number | null} solver The call that made it, or null for a function of the module.
   * @param {string} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  async call(solver, name, values) {
    const worker = await this.#worker;
    if (this.failure) throw this.failure;
    const id = ++this.#lastCall;
    try {
      worker.postMessage({ id, solver, name, values });
    } catch (error) {
      throw new BoggleError("request_error", /** @type {Error} */ (error).message);
    }
    // In Node, only an unanswered call keeps the process alive.
    worker.ref?.();
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {{id: number, value?: unknown, error?: any}} answer */
  async #receive({ id, value, error }) {
    const worker = await this.#worker;
    const call = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (this.#waiting.size === 0) worker.unref?.();
    if (!error) call?.resolve(value);
    else if (error.code) call?.reject(new BoggleError(error.code, error.message, error));
    else call?.reject(new Error(error.message));
  }

  /** @param {Error} failure */
  #fail(failure) {
    this.failure = failure;
    for (const { reject } of this.#waiting.values()) reject(failure);
    this.#waiting.clear();
  }
}

// Kept out of the expression that uses it, so that a bundler does not copy the file as an asset.
const THREAD_FILE = "./worker-thread.js";

/** @type {Thread | undefined} */
let shared;

/** Every solver shares one worker. If that fails to load, the next call starts another. */
function sharedThread() {
  if (!shared || shared.failure) shared = new Thread();
  return shared;
}

/** @param {{thread: Thread, id: number}} solver A worker that has failed holds nothing. */
function release({ thread, id }) {
  thread.call(null, "dispose", [id]).catch(() => {});
}

const unreachable = new FinalizationRegistry(release);

/** @implements {Types.Promised<Types.Solving>} */
export class Solver {
  #thread;
  #id;
  #q;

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
   * @param {{id: number, q: Types.Q}} made
   */
  constructor(thread, made) {
    if (!thread?.call) throw new TypeError("a Solver comes from Solver.load or Solver.fromWords");
    this.#thread = thread;
    this.#id = made.id;
    this.#q = made.q;
    unreachable.register(this, { thread, id: made.id });
  }

  get q() {
    return this.#q;
  }

  dispose() {
    release({ thread: this.#thread, id: this.#id });
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  /** @param {Parameters<Types.Solving["score"]>} values */
  score(...values) {
    return this.#thread.call(this.#id, "score", values);
  }

  /** @param {Parameters<Types.Solving["solve"]>} values */
  solve(...values) {
    return this.#thread.call(this.#id, "solve", values);
  }

  /** @param {Parameters<Types.Solving["startingAt"]>} values */
  startingAt(...values) {
    return this.#thread.call(this.#id, "startingAt", values);
  }

  /** @param {Parameters<Types.Solving["through"]>} values */
  through(...values) {
    return this.#thread.call(this.#id, "through", values);
  }

  /** @param {Parameters<Types.Solving["check"]>} values */
  check(...values) {
    return this.#thread.call(this.#id, "check", values);
  }

  /**
   * @param {Iterable<Types.BoardSource>} boards
   * @param {Types.NotationOptions} [options]
   */
  async scoreMany(boards, options) {
    return this.#thread.call(this.#id, "scoreMany", [asList(boards, "boards"), options]);
  }

  /** @param {Parameters<Types.Solving["scoreRound"]>} values */
  scoreRound(...values) {
    return this.#thread.call(this.#id, "scoreRound", values);
  }
}

/**
 * A URL cannot be sent as an object, and a relative one means a place beside the page.
 * @param {Types.DictionarySource} dictionary
 */
function portable(dictionary) {
  if (dictionary instanceof URL) return dictionary.href;
  if (typeof dictionary !== "string" || IS_NODE || builtInUrl(dictionary)) return dictionary;
  try {
    return new URL(dictionary, globalThis.document?.baseURI ?? location.href).href;
  } catch {
    return dictionary;
  }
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
