/** What browsers and Node do differently. */

export const IS_NODE =
  typeof (/** @type {any} */ (globalThis).process?.versions?.node) === "string";

/**
 * One of Node's own modules, named so that no bundler looks for it.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function nodeModule(name) {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);
}

/**
 * @param {any} place Bytes or a URL, or in Node a path too.
 * @param {RequestCache} [cache]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readBytes(place, cache) {
  if (place instanceof ArrayBuffer) return new Uint8Array(place).slice();
  if (ArrayBuffer.isView(place))
    return new Uint8Array(place.buffer, place.byteOffset, place.byteLength).slice();
  if (IS_NODE && !/^(https?|data|blob):/.test(String(place))) {
    const file = String(place).startsWith("file:") ? new URL(place) : String(place);
    return (await nodeModule("fs")).readFileSync(file);
  }
  const response = await fetch(place, { cache });
  if (!response.ok) throw new Error(`${place} answers ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Inflates a zlib stream, and fails if that gives more than `limit` bytes.
 * @param {Uint8Array<ArrayBuffer>} stream
 * @param {number} [limit]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function inflate(stream, limit = 2 ** 31) {
  // Node's web streams take longer to start than this takes to finish.
  if (IS_NODE) return (await nodeModule("zlib")).inflateSync(stream, { maxOutputLength: limit });
  let size = 0;
  const counter = new TransformStream({
    transform(piece, onward) {
      size += piece.length;
      if (size > limit) throw new Error(`it inflates to over ${limit} bytes`);
      onward.enqueue(piece);
    },
  });
  const pieces = new Blob([stream]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(pieces.pipeThrough(counter)).arrayBuffer());
}
