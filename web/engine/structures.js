/** A board that is written as JSON, or as Python prints a list. */

import { BoggleError } from "./errors.js";
import { strip } from "./spelling.js";

const START = /^[\s\x85]*(?:\[\s*["'[]|\{\s*["'])/;
const PYTHON_TEXT = /'([^'"\\]*)'/g;

/** @param {string} text */
export function isStructure(text) {
  return START.test(text);
}

/**
 * The list that a text holds, or its object's board: under the key `board`, or the only one.
 * @param {string} text
 * @param {(value: unknown) => void} read It throws for what is no board.
 * @returns {unknown}
 */
export function boardIn(text, read) {
  const json = strip(text.replace(/^\ufeff/, ""));
  const value = parse(json.includes('"') ? json : json.replace(PYTHON_TEXT, '"$1"'));
  if (Array.isArray(value)) return value;
  const key = ["board", ...Object.keys(value)].find((k) => k in value && /^board$/i.test(k));
  if (key !== undefined) return value[key];
  const boards = Object.values(value).filter((each) => {
    try {
      read(each);
      return true;
    } catch {
      return false;
    }
  });
  if (boards.length === 1) return boards[0];
  const cause = `the object has no key "board", and ${boards.length} of its values are boards`;
  throw new BoggleError("board_error", cause);
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new BoggleError("board_error", `not valid JSON: ${/** @type {Error} */ (error).message}`);
  }
}
