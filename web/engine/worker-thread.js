/** The worker itself: it answers each message from `worker.js` with a value or an error. */

import { BoggleError } from "./errors.js";
import { init, readBoard, roll, Solver, splitRows } from "./index.js";
import { IS_NODE, nodeModule } from "./platform.js";

/** @type {Map<number, any>} */
const solvers = new Map();
let lastSolver = 0;

/** @param {Solver} solver */
function keep(solver) {
  solvers.set(++lastSolver, solver);
  return { id: lastSolver, q: solver.q, rules: solver.rules };
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const FUNCTIONS = {
  load: (dictionary, options) => Solver.load(dictionary, options).then(keep),
  fromWords: (words, options) => Solver.fromWords(words, options).then(keep),
  dispose: (solver) => {
    solvers.get(solver)?.dispose();
    solvers.delete(solver);
  },
  init,
  readBoard,
  roll,
  splitRows,
};

/** @param {{id: number, solver: number | null, name: string, values: unknown[]}} call */
async function answer({ id, solver, name, values }) {
  try {
    const target = solver === null ? FUNCTIONS : solvers.get(solver);
    if (!target) throw new BoggleError("request_error", "this solver has been disposed of");
    return { id, value: await target[name](...values) };
  } catch (error) {
    // An error loses its own fields on the way, so they go as a plain object.
    const fields = error instanceof BoggleError ? { ...error } : {};
    return { id, error: { ...fields, message: /** @type {Error} */ (error).message } };
  }
}

/** @param {{addEventListener: Worker["addEventListener"], postMessage: (value: any) => void}} port */
function listen(port) {
  port.addEventListener("message", async ({ data }) => port.postMessage(await answer(data)));
}

if (IS_NODE) nodeModule("worker_threads").then(({ parentPort }) => listen(parentPort));
else listen(/** @type {any} */ (globalThis));
