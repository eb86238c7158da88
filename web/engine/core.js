/** The WebAssembly module. `cpp/bindings/wasm/exchange.hpp` says how values cross. */

/** @import { ErrorCode } from "./types.js" */

import { BoggleError } from "./errors.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
// Up to here, a loop copies ASCII faster than a call to the encoder.
const SHORT_TEXT = 128;

export class Core {
  /** The module's functions. @type {Record<string, (...values: number[]) => number>} */
  call;
  /** Says what is a letter, while words are being read or allowed. @type {(character: string) => boolean} */
  isLetter = () => false;

  #memory;
  #stack;
  #stackTop;
  #bytes = new Uint8Array();
  #start = 0;
  #capacity = 0;
  #size = 0;

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    /** @param {number} point */
    const is_letter = (point) => core.isLetter(String.fromCodePoint(point));
    const host = { is_letter, out_of_memory: () => core.#abandonCall() };
    const instance = await WebAssembly.instantiate(module, { host });
    const core = new Core(instance.exports);
    return core;
  }

  /** @param {any} exports */
  constructor(exports) {
    this.call = exports;
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#stack = /** @type {WebAssembly.Global} */ (exports.__stack_pointer);
    this.#stackTop = this.#stack.value;
    this.call._initialize();
  }

  #abandonCall() {
    this.#stack.value = this.#stackTop;
    const advice = "call dispose() on solvers that are no longer needed, or ask for less at once";
    throw new BoggleError("limit_error", `the engine is out of memory; ${advice}`);
  }

  /** Starts the arguments of a call. */
  begin() {
    this.#size = 0;
    return this;
  }

  /** @param {number} value */
  number(value) {
    this.#put(this.#reserve(4), value);
    this.#size += 4;
    return this;
  }

  /** @param {bigint} value */
  wideNumber(value) {
    return this.number(Number(value >> 32n)).number(Number(BigInt.asUintN(32, value)));
  }

  /** @param {Uint8Array} content */
  bytes(content) {
    const at = this.number(content.length).#reserve(content.length);
    this.#bytes.set(content, at);
    this.#size += content.length;
    return this;
  }

  /** @param {string} text */
  text(text) {
    if (text.length > SHORT_TEXT) return this.bytes(encoder.encode(text));
    const at = this.#reserve(4 + text.length) + 4;
    const bytes = this.#bytes;
    for (let i = 0; i < text.length; i++) {
      const unit = text.charCodeAt(i);
      if (unit > 127) return this.bytes(encoder.encode(text));
      bytes[at + i] = unit;
    }
    this.#put(at - 4, text.length);
    this.#size += 4 + text.length;
    return this;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   * @param {(item: T) => unknown} write
   */
  list(items, write) {
    this.number(items.length);
    for (const item of items) write(item);
    return this;
  }

  /** @param {readonly string[]} texts */
  texts(texts) {
    return this.list(texts, (text) => this.text(text));
  }

  /** @param {readonly (readonly number[])[]} cells A number that no board has goes as -1. */
  path(cells) {
    return this.list(cells, (cell) => {
      for (const part of cell) this.number(part >= 0 && part < 2 ** 31 ? part : -1);
    });
  }

  /** @param {{text: string, path?: readonly (readonly number[])[]}} word */
  word({ text, path }) {
    this.text(text).number(Number(Boolean(path)));
    return path ? this.path(path) : this;
  }

  /** @param {readonly unknown[]} pair Numbers go in decimal. */
  pair([first, second]) {
    return this.text(String(first)).text(String(second));
  }

  /** @param {readonly unknown[][]} pairs */
  pairs(pairs) {
    return this.list(pairs, (pair) => this.pair(pair));
  }

  /** What the last call gave. The next call overwrites it. */
  answerBytes() {
    // An address past 2 GB comes as a negative number.
    const start = this.call.answer_start() >>> 0;
    return new Uint8Array(this.#memory.buffer, start, this.call.answer_size());
  }

  answerText() {
    return decoder.decode(this.answerBytes());
  }

  /**
   * Throws the fault of a call that failed.
   * @param {number} succeeded What the call returned.
   */
  expect(succeeded) {
    if (!succeeded) throw this.fault();
    return this;
  }

  /**
   * The JSON that a call gave, or else its fault.
   * @param {number} succeeded What the call returned.
   */
  answer(succeeded) {
    return JSON.parse(this.expect(succeeded).answerText());
  }

  /**
   * The fault of the last call.
   * @param {boolean} [isOfBatch]
   */
  fault(isOfBatch = false) {
    const [code, row, tile, index, ...message] = this.answerText().split("\n");
    return new BoggleError(/** @type {ErrorCode} */ (code), message.join("\n"), {
      row: Number(row) || undefined,
      tile: Number(tile) || undefined,
      index: isOfBatch ? Number(index) : undefined,
    });
  }

  /**
   * The address at which that many more bytes of arguments fit.
   * @param {number} count
   */
  #reserve(count) {
    if (this.#size + count > this.#capacity) {
      const capacity = this.#size + count + (this.#capacity >>> 1);
      this.#start = this.call.reserve(capacity) >>> 0;
      this.#capacity = capacity;
    }
    // A view is emptied whenever the memory grows.
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#memory.buffer);
    return this.#start + this.#size;
  }

  /**
   * @param {number} at
   * @param {number} value
   */
  #put(at, value) {
    for (let i = 0; i < 4; i++) this.#bytes[at + i] = value >>> (8 * i);
  }
}
