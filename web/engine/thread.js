/** The worker that every solver of `worker.js` shares, as its callers see it. */

import { BoggleError } from "./errors.js";

/**
 * Starts a worker.
 * @typedef {(receive: (answer: any) => void, fail: (error: Error) => void) => Promise<any>} Start
 */

/** `worker-node.js` puts its own here. @type {{start: Start}} */
export const platform = {
  async start(receive, fail) {
    // A bundler finds the file by this very expression.
    const worker = new Worker(new URL("./worker-thread.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      fail(new Error(event.message ?? "the engine's worker-thread.js could not be loaded"));
    };
    return worker;
  },
};

/** One worker, and the calls that it has yet to answer. */
export class Thread {
  /** @type {Error | null} Once it has one, the worker is gone. */
  failure = null;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastCall = 0;
  #worker = platform.start(this.#receive.bind(this), this.#fail.bind(this));

  /**
   * @param {number | null} solver Its id in the worker, or null for a function of the module.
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

/** @type {Thread | undefined} */
let shared;
/** @type {object | undefined} */
let files;

/** @param {object} more Files for this worker, and for any that takes its place. */
export function initThreads(more) {
  const thread = sharedThread();
  files = { ...files, ...more };
  return thread.call(null, "init", [more]);
}

/** Every solver shares one worker. If that fails to load, the next call starts another. */
export function sharedThread() {
  if (!shared || shared.failure) {
    shared = new Thread();
    // If the files cannot be used, the call that needs them says so.
    if (files) shared.call(null, "init", [files]).catch(() => {});
  }
  return shared;
}
