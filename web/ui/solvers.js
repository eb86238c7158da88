/** The engine's solvers for the site's dictionaries, each of which is downloaded once and kept. */

/** @import { SolverOptions } from "../engine/types.js" */
/** @import { DictionaryFile } from "./site.js" */

import { Solver } from "../engine/worker.js";
import { fetchWhole, rememberSuccess } from "./fetch-whole.js";
import { loadSite, siteUrl } from "./site.js";

// `offline/service-worker.js` keeps this cache up to date.
const CACHE = `${siteUrl("")} dictionaries`;
// A solver holds a whole dictionary, so only the last few are kept.
const SOLVERS_KEPT = 3;

/** Over plain HTTP there is no cache, so these are kept here too. @type {Map<string, ArrayBuffer>} */
const images = new Map();
/** @type {Map<string, Promise<[Solver, Solver | null]>>} */
const solvers = new Map();

/**
 * A game's solver, and one for the words that most players know. A game goes on without those.
 * @param {DictionaryFile} dictionary
 * @param {SolverOptions} options
 */
export function solversFor({ file, common }, options) {
  const pair = rememberSuccess(solvers, JSON.stringify([file, options]), async () => {
    const known = common && (await loadSite()).dictionaries[common].file;
    return Promise.all([
      load(siteUrl(file), options),
      known ? load(siteUrl(known), { min_length: 1, q: "qu" }).catch(() => null) : null,
    ]);
  });
  for (const key of [...solvers.keys()].slice(0, -SOLVERS_KEPT)) solvers.delete(key);
  return pair;
}

/**
 * A host may send half a file, or a page of its own, and call that a success. So a file is kept only
 * once it has been loaded.
 * @param {string} url
 * @param {SolverOptions} options
 */
async function load(url, options) {
  // Wrong options or a missing engine fail here, so that the file is not blamed for them.
  await Solver.fromWords([], options);
  const known = images.get(url);
  if (known) return Solver.load(known, options);

  /** @param {ArrayBuffer} image */
  async function open(image) {
    const solver = await Solver.load(image, options);
    images.set(url, image);
    return solver;
  }

  // A browser may refuse to keep anything, or have no room.
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  const kept = await cache?.match(url).catch(() => null);
  const ready = await kept
    ?.arrayBuffer()
    .then(open)
    .catch(() => null);
  if (ready) return ready;
  const solver = await fetchWhole(url, open, "dictionary");
  await cache?.put(url, new Response(images.get(url))).catch(() => null);
  return solver;
}
