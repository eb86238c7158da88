/** The boards whose answers this device has shown, on which no best score can be set. */

import { read, write } from "./storage.js";

const NAME = "boggle.seen";
const VERSION = 1;
const MAX_KEPT = 1000;

/** @typedef {{rows: string[][]}} Tiles Bonuses do not change which words a board has. */

/** @returns {[tiles: string, round: string | null][]} */
function sightings() {
  return read(NAME, VERSION)?.boards ?? [];
}

/**
 * @param {Tiles} board
 * @param {string | null} [round] The id of the round that showed them, if one did.
 */
export function markSeen(board, round = null) {
  const boards = sightings();
  if (boards.some(([tiles, by]) => tiles === tilesOf(board) && by === round)) return;
  write(NAME, { version: VERSION, boards: [...boards, [tilesOf(board), round]].slice(-MAX_KEPT) });
}

/**
 * Whether anything but that round has shown a board's answers.
 * @param {Tiles} board
 * @param {string} round
 */
export function wasSeen(board, round) {
  return sightings().some(([tiles, by]) => tiles === tilesOf(board) && by !== round);
}

/** @param {Tiles} board */
export function tilesOf({ rows }) {
  return rows.map((tiles) => tiles.join(" ")).join("/");
}
