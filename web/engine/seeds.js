/** The two parts of a roll that the core leaves to its host. docs/limits.md fixes both for ever. */

/** @import { Seed } from "./types.js" */

import { wrongType } from "./arguments.js";
import { sha256 } from "./sha256.js";

const SEED_VERSION = "boggle seed 1:";
const CERTAIN = 2n ** 64n - 1n;

/** A seed that a number can hold. */
export function freshSeed() {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}

/**
 * The generator's key.
 * @param {Seed} seed
 */
export function keyOf(seed) {
  if (typeof seed !== "string" && typeof seed !== "bigint" && !Number.isInteger(seed)) {
    throw wrongType("seed", "an integer or a string", seed);
  }
  const digest = sha256(utf8(SEED_VERSION + (typeof seed === "string" ? seed : BigInt(seed))));
  return [digest.getBigUint64(0), digest.getBigUint64(8)];
}

/**
 * Half of a surrogate pair is written as any other code point is, which `TextEncoder` will not do.
 * @param {string} text
 */
function utf8(text) {
  const encoder = new TextEncoder();
  return [...text].flatMap((character) => {
    if (!/\p{Surrogate}/u.test(character)) return [...encoder.encode(character)];
    const unit = character.charCodeAt(0);
    return [0xed, 0x80 | ((unit >> 6) & 63), 0x80 | (unit & 63)];
  });
}

/**
 * For each die and each count of vowels before it, the chance that it shows one, in 2^64ths, among
 * the fair rolls that end with `low` to `high` vowels.
 * @param {[number, number][]} dice Each one's numbers of other faces and of vowels.
 * @param {number} low
 * @param {number} high
 */
export function vowelChances(dice, low, high) {
  // `ways[n]` is how many falls of the later dice end within bounds, after n vowels.
  let ways = Array.from({ length: dice.length + 1 }, (_, n) => BigInt(low <= n && n <= high));
  const chances = [...dice].reverse().map(([others, vowels]) => {
    const withVowel = ways.slice(1).map((later) => BigInt(vowels) * later);
    ways = withVowel.map((some, n) => some + BigInt(others) * ways[n]);
    return withVowel.map((some, n) => (some && some === ways[n] ? CERTAIN : share(some, ways[n])));
  });
  return chances.reverse();
}

/**
 * @param {bigint} part
 * @param {bigint} whole
 */
function share(part, whole) {
  return (part << 64n) / (whole || 1n);
}
