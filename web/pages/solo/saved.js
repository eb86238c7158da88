/** What the game for one player keeps in the browser. Later releases must read every version. */

/** @import { Choices } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */
/** @import { Saved, State } from "./state.js" */

import { History } from "../../ui/history.js";
import { markSeen, tilesOf, wasSeen } from "../../ui/seen.js";
import { restoredSettings } from "../../ui/settings.js";
import { sharedRounds } from "../../ui/shared-rounds.js";
import { read, writeForTab } from "../../ui/storage.js";
import { addToRecords } from "./records.js";
import { freshRound, furtherAlong, wasPlayed } from "./round.js";

const NAME = "boggle.solo";
const VERSION = 2;
const MAX_KEPT = 300;

/** @type {History<Round>} */
export const pastRounds = new History("solo", 1, MAX_KEPT);

/**
 * @param {State} state
 * @param {State | null} before
 */
export function save({ round, undo, vowels, match }, before) {
  const isNewRound = round !== before?.round;
  if (!isNewRound && undo === before.undo && match === before.match) return;
  writeForTab(NAME, { version: VERSION, round, undo, vowels, match });
  // Another tab may still be playing a round whose clock runs.
  if (undo && undo !== before?.undo && undo.id !== round.id && undo.endsAt === null) {
    pastRounds.keep(furtherAlong(undo, pastRounds.get(undo.id)));
  }
  if (!isNewRound) return;
  if (wasPlayed(round) || pastRounds.get(round.id)) pastRounds.keep(round);
  if (round.hinted || round.over || (round.way === "all" && round.written.length))
    markSeen(round.board, round.id);
  if (round.score && before?.round.id === round.id && !before.round.score) addToRecords(round);
}

/**
 * Whether a round's answers were shown elsewhere: in another round, or on another page.
 * @param {Round} round
 */
export function wereAnswersShown({ id, board }) {
  const own = pastRounds.all().filter(({ record }) => record.over || record.hinted);
  const isAlike = (/** @type {{id: string, board: {rows: string[][]}}} */ other) =>
    other.id !== id && tilesOf(other.board) === tilesOf(board);
  return (
    wasSeen(board, id) || [...own, ...sharedRounds.all()].some(({ record }) => isAlike(record))
  );
}

/**
 * This tab's game, or else the one that any tab saved last.
 * @param {Choices} choices
 * @returns {(Partial<Saved> & {round: Round, inThisTab: boolean}) | null}
 */
export function savedGame(choices) {
  for (const place of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    const first = read(NAME, 1, place);
    const game = isRound(first)
      ? { round: fromVersion1(first, choices) }
      : read(NAME, VERSION, place);
    if (!isRound(game?.round)) continue;
    const { round, undo, match, vowels = vowelsOf(round) } = game;
    const inThisTab = place === "sessionStorage" || isRound(first);
    return { round, undo: isRound(undo) ? undo : null, vowels, match, inThisTab };
  }
  return null;
}

/**
 * The vowels that a round was dealt with, as those asked for.
 * @param {Pick<Round, "settings">} round
 */
export function vowelsOf({ settings: { dice, vowels } }) {
  return typeof vowels === "number" ? { dice, count: vowels } : null;
}

/** @param {any} value */
function isRound(value) {
  return Boolean(value?.board?.rows?.[0]?.length && value.settings && Array.isArray(value.written));
}

/**
 * Version 1 was the round alone, with the day in its board, and no language, rules or bonuses.
 * @param {any} saved
 * @param {Choices} choices
 * @returns {Round}
 */
function fromVersion1({ board, settings, written, endsAt, left, over }, choices) {
  const { code, rows, vowels, day } = board;
  const round = freshRound({
    board: { code, rows, vowels, bonuses: [] },
    settings: restoredSettings(choices, settings),
    day,
  });
  return { ...round, written, endsAt, left, over };
}
