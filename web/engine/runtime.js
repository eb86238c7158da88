/** The core, loaded once, and the tables that it shares with Python. */

/** @import { DiceSet } from "./dice.js" */
/** @import { NamedRules } from "./rules.js" */
/** @import { Language } from "./spelling.js" */
/** @import { Files } from "./types.js" */

import { Core } from "./core.js";
import { ADVICE, sourceOf, useFiles } from "./files.js";
import { inflate, readBytes } from "./platform.js";
import tables from "./tables.js";

/**
 * @typedef {object} Runtime
 * @property {Core} core
 * @property {Record<string, DiceSet>} dice
 * @property {Record<string, NamedRules>} rules
 * @property {Record<string, Language>} languages
 */

/** @type {Promise<Runtime> | null} */
let runtime = null;

/** @type {RequestCache} */
let cache = "default";

/** After a failure, the next call tries again and bypasses the browser's cache. */
export function loadRuntime() {
  runtime ??= load().catch((cause) => {
    [runtime, cache] = [null, "reload"];
    throw new Error(`the engine's core.wasm cannot be loaded: ${cause.message}; ${ADVICE}`, {
      cause,
    });
  });
  return runtime;
}

/** @param {Files} [files] */
export async function init(files) {
  useFiles(files);
  await loadRuntime();
}

async function load() {
  const source = sourceOf("module");
  const module =
    source instanceof WebAssembly.Module ? source : await compile(await readBytes(source, cache));
  return { core: await Core.start(module), ...tables };
}

/**
 * The game's copy is deflated, since a static host may not compress it. A plain one starts with 0.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function compile(bytes) {
  return WebAssembly.compile(bytes[0] === 0 ? bytes : await inflate(bytes));
}
