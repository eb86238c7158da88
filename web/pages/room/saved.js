/** What this browser keeps for a room, shared by its tabs. */

/** @import { Written } from "./types.js" */

import { get, put } from "../../ui/storage.js";

const VERSION = 1;
const TOKEN_BYTES = 16;

/**
 * The secret token that is the player's seat, and whether it will outlast a reload.
 * @param {string} code
 */
export function seatToken(code) {
  const kept = get(nameOf(code, "token"));
  const token = typeof kept === "string" ? kept : newToken();
  return { token, lasts: put(nameOf(code, "token"), token) };
}

/**
 * The words that the server has not yet acknowledged.
 * @param {string} code
 * @returns {Written[]}
 */
export function unsentWords(code) {
  const words = get(nameOf(code, "unsent"));
  return Array.isArray(words) ? words : [];
}

/**
 * Stores what has changed in this tab's words, and leaves those of other tabs.
 * @param {string} code
 * @param {Written[]} now
 * @param {Written[]} before
 */
export function saveUnsent(code, now, before) {
  const answered = before.filter((word) => !now.includes(word));
  const added = now.filter((word) => !before.includes(word));
  const rest = unsentWords(code).filter(
    (word) => !answered.some(({ round, text }) => word.round === round && word.text === text),
  );
  const words = [...rest, ...added].map(({ round, text, path }) => ({ round, text, path }));
  put(nameOf(code, "unsent"), words);
}

/**
 * @param {string} code
 * @param {string} part
 */
function nameOf(code, part) {
  return `boggle.room.v${VERSION}.${code}.${part}`;
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
