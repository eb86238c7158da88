/** Fetching a file whole, over a connection that may fail, stall or be cut. */

const TIMEOUT_MS = 20_000;

/** A file that did not arrive whole. The next call that needs it fetches it afresh. */
export class DownloadFailure extends Error {
  /**
   * @param {"game" | "dictionary"} part
   * @param {unknown} cause
   */
  constructor(part, cause) {
    super(`the ${part} could not be downloaded`, { cause });
    this.part = part;
  }
}

/** The URLs that failed, of which the browser may have cached a bad copy. @type {Set<string>} */
const failed = new Set();

/**
 * @template T
 * @param {string} url
 * @param {(bytes: ArrayBuffer) => Promise<T>} read It throws if the file is not sound.
 * @param {DownloadFailure["part"]} [part]
 */
export async function fetchWhole(url, read, part = "game") {
  try {
    return await read(await receive(url));
  } catch (cause) {
    failed.add(url);
    throw new DownloadFailure(part, cause);
  }
}

/**
 * A slow connection may take as long as it needs, as long as something keeps arriving.
 * @param {string} url
 */
async function receive(url) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), TIMEOUT_MS);
  try {
    const cache = failed.has(url) ? "reload" : "default";
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const watched = new TransformStream({
      transform(chunk, onward) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), TIMEOUT_MS);
        onward.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(watched)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * What `start` gave for that key before, unless it failed.
 * @template T
 * @param {Map<string, Promise<T>>} earlier
 * @param {string} key
 * @param {() => Promise<T>} start
 */
export function rememberSuccess(earlier, key, start) {
  const result =
    earlier.get(key) ??
    start().catch((error) => {
      earlier.delete(key);
      throw error;
    });
  earlier.set(key, result);
  return result;
}
