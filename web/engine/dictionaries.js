/** Fetching dictionaries, and holding them in the core. */

/** @import { Runtime } from "./runtime.js" */
/** @import { Spelling } from "./spelling.js" */
/** @import { DictionarySource } from "./types.js" */

import { wrongType } from "./arguments.js";
import { BoggleError, quoted } from "./errors.js";
import { ADVICE, isBuiltIn, sourceOf } from "./files.js";
import { inflate, readBytes } from "./platform.js";
import { spellingFor, strip } from "./spelling.js";

const LAST_TIER = 5;
const MAX_WORDS = 10_000_000;

/**
 * A saved dictionary's bytes, and what a message calls it.
 * @param {DictionarySource} source
 * @returns {Promise<{image: Uint8Array<ArrayBuffer>, name: string}>}
 */
export async function fetchImage(source) {
  const isPlace = typeof source === "string" || source instanceof URL;
  const name = isPlace ? quoted(String(source)) : "the dictionary";
  if (!isPlace && !(source instanceof ArrayBuffer) && !ArrayBuffer.isView(source)) {
    throw wrongType(name, "a built-in's name, or a saved dictionary's URL or bytes", source);
  }
  try {
    return { image: await readBytes(isBuiltIn(source) ? sourceOf(source) : source), name };
  } catch (cause) {
    const advice = isBuiltIn(source)
      ? ADVICE.replace("english", source)
      : "give english, common, kids, or the place of a saved dictionary, such as a language's words.dawg";
    const why = /** @type {Error} */ (cause).message;
    throw dictionaryError(`${name} cannot be loaded: ${why}; ${advice}`);
  }
}

/** A dictionary in the core, which is freed when the last of its users lets go. */
export class Dictionary {
  /** Those that came from an image, so that the same bytes are loaded once. @type {Set<Dictionary>} */
  static #shared = new Set();

  #core;
  #users = 1;
  #image = new Uint8Array();
  /** Each word's tier, by its rank. It is empty if the dictionary has no tiers. */
  #tiers = new Uint8Array();

  /**
   * @param {Runtime} runtime
   * @param {Uint8Array<ArrayBuffer>} image It is kept, so nothing else may change it.
   * @param {string} name
   */
  static async fromImage(runtime, image, name) {
    const known = Dictionary.#share(image);
    if (known) return known;
    const unpacked = await unpackImage(runtime, image, name);
    // Another load of the same image may have ended in the meantime.
    return Dictionary.#share(image) ?? Dictionary.#read(runtime, image, unpacked, name);
  }

  /**
   * @param {Runtime} runtime
   * @param {string[]} words
   * @param {Spelling} spelling
   */
  static fromWords({ core }, words, spelling) {
    // An entry with a line break inside is not a word, and must not become two.
    const lines = words.map((word) => strip(word).replaceAll("\n", " ")).join("\n");
    core.isLetter = (character) => spelling.isLetter(character);
    const spelt = spelling.spell(lines);
    const address = core.begin().text(spelt).call.read_words();
    if (!address) throw dictionaryError(`the dictionary has ${core.fault().message}`);
    return new Dictionary(core, address, spelling);
  }

  /** @param {Uint8Array} image */
  static #share(image) {
    const known = [...Dictionary.#shared].find((other) => areEqual(other.#image, image));
    if (known) known.#users++;
    return known;
  }

  /**
   * @param {Runtime} runtime
   * @param {Uint8Array<ArrayBuffer>} image
   * @param {Uint8Array<ArrayBuffer>[]} unpacked The image's contents and its tiers.
   * @param {string} name
   */
  static #read(runtime, image, [contents, tiers], name) {
    const { core } = runtime;
    const address = core.begin().bytes(contents).call.read_image();
    if (!address) throw dictionaryError(`${name} ${core.fault().message}`);
    // The answer is "1" or "0", for whether accents are folded, and then the language's name.
    const answer = core.answerText();
    const language = answer.slice(1) || undefined;
    const isKnown = !language || Object.hasOwn(runtime.languages, language);
    const spelling = spellingFor(runtime, isKnown ? language : undefined, answer[0] === "1");
    const dictionary = new Dictionary(core, address, spelling);
    if (isKnown && dictionary.letters.every((letter) => spelling.isLetter(letter))) {
      dictionary.#image = image;
      dictionary.#tiers = tiers;
      Dictionary.#shared.add(dictionary);
      return dictionary;
    }
    dictionary.release();
    throw dictionaryError(
      isKnown
        ? `${name} is damaged: its words hold what is not a letter`
        : `${name} is spelt as ${quoted(language)}, which this version does not know`,
    );
  }

  /**
   * @param {Runtime["core"]} core
   * @param {number} address
   * @param {Spelling} spelling
   */
  constructor(core, address, spelling) {
    this.#core = core;
    this.address = address;
    this.spelling = spelling;
    core.call.letters(address);
    this.letters = [...core.answerText()];
  }

  /** @param {number} rank A word's place in the sorted order. */
  tierAt(rank) {
    const tier = this.#tiers[rank];
    if (tier >= 1 && tier <= LAST_TIER) return tier;
    throw dictionaryError(
      this.#tiers.length
        ? "the dictionary's list of tiers is damaged"
        : "this dictionary has no tiers: load a built-in, or one that Python's Dictionary.save wrote",
    );
  }

  release() {
    if (--this.#users > 0) return;
    Dictionary.#shared.delete(this);
    this.#core.call.delete_dictionary(this.address);
  }
}

/**
 * Checks an image and inflates it.
 * @param {Runtime} runtime
 * @param {Uint8Array<ArrayBuffer>} image
 * @param {string} name
 */
async function unpackImage({ core }, image, name) {
  core.begin().bytes(image);
  if (!core.call.open_image()) throw dictionaryError(`${name} ${core.fault().message}`);
  const [start, end, size, sizeOfTiers] = JSON.parse(core.answerText());
  const [contents, tiers] = await Promise.all([
    inflate(image.subarray(start, end), size),
    sizeOfTiers ? inflate(image.subarray(-sizeOfTiers), MAX_WORDS) : new Uint8Array(),
  ]).catch(({ message }) => {
    throw dictionaryError(`${name} is damaged, or cannot be unpacked here: ${message}`);
  });
  if (contents.length === size) return [contents, tiers];
  throw dictionaryError(`${name} is damaged: its contents do not unpack`);
}

/**
 * @param {Uint8Array} some
 * @param {Uint8Array} other
 */
function areEqual(some, other) {
  let same = 0;
  while (same < some.length && some[same] === other[same]) same++;
  return same === some.length && same === other.length;
}

/** @param {string} message */
function dictionaryError(message) {
  return new BoggleError("dictionary_error", message);
}
