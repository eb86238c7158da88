/** Rounds that were played with others, in a room or with real dice, as History shows them. */

/** @import { Board, Choices, RoundResult, Settings } from "./types.js" */

import { Tray } from "../board/tray.js";
import { el } from "./dom.js";
import { History } from "./history.js";
import { totalsText } from "./phrases.js";
import { scoreSheet } from "./score-sheet.js";
import { diceLook } from "./settings.js";
import { t } from "./text.js";
import { WordLists } from "./word-list.js";

// Each holds several lists, with their paths.
const MAX_KEPT = 50;

/**
 * @typedef {object} SharedRound
 * @property {string} id The same again when the round is scored again.
 * @property {string | null} room Its code, or null for real dice.
 * @property {number} number Within its match.
 * @property {Omit<Board, "vowels">} board
 * @property {Settings} settings
 * @property {RoundResult} result With no missed words, since the board gives them again.
 * @property {{name: string, total: number}[]} [totals] A room's, which a rematch clears.
 */

/** @type {History<SharedRound>} Version 1 had a `place` in English, as "Room BCDFGH, round 2". */
export const sharedRounds = new History("shared", 2, MAX_KEPT, {
  1: ({ place = "", ...round }) => ({
    ...round,
    room: /^Room (\w+)/.exec(place)?.[1] ?? null,
    number: Number(place.split(" ").at(-1)),
  }),
});

/** @param {SharedRound} round */
export function placeText({ room, number }) {
  return room ? t("place.room", { code: room, number }) : t("place.table", { number });
}

/**
 * A round's board, and its score sheet, whose words draw their paths on that board.
 * @param {SharedRound} round
 * @param {Choices} choices
 */
export function drawSharedRound(round, choices) {
  const { board, settings, result, totals } = round;
  const dice = el("div");
  const tray = new Tray(dice);
  tray.show(board.rows, board.bonuses, diceLook(choices, settings));
  tray.grid.setAttribute("aria-label", placeText(round));
  return [
    totals ? el("p", {}, t("totals_are", { totals: totalsText(totals) })) : "",
    el("div", { class: "picture" }, dice),
    scoreSheet(result, new WordLists(tray)),
  ];
}
