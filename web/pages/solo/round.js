/** @import { Board } from "../../ui/engine.js" */
/** @import { Cell, Settings } from "../../ui/types.js" */

import { History, newId } from "../../ui/history.js";

const MOST_KEPT = 300;

/**
 * One player's round, as the browser keeps it.
 * @typedef {object} Round
 * @property {string} id
 * @property {Board} board
 * @property {Settings} settings
 * @property {boolean} borrowed Whether the settings are a link's or the day's, not the player's.
 * @property {string | null} day The date, if it is the board of the day.
 * @property {string[]} written Every word entered, in order, whether or not it counts.
 * @property {Record<number, Cell[]>} [paths] Of the words that were traced, by their index.
 * @property {number | null} endsAt While the clock runs: when it ends, as `Date.now()`.
 * @property {number | null} left While it does not: the seconds on it, or null if untimed.
 * @property {boolean} over
 * @property {boolean} hinted Whether a hint or an answer was seen before the end.
 * @property {{points: number, maximum: number} | null} score Once it is over and judged.
 */

/** @type {History<Round>} */
export const pastRounds = new History("solo", 1, MOST_KEPT);

/**
 * @param {Pick<Round, "board" | "settings"> & Partial<Pick<Round, "borrowed" | "day">>} deal
 * @returns {Round}
 */
export function freshRound({ board, settings, borrowed = false, day = null }) {
  const clock = { endsAt: null, left: settings.seconds, over: false };
  const play = { written: [], hinted: false, score: null };
  return { id: newId(), board, settings, borrowed, day, ...clock, ...play };
}

/** @param {Round} round */
export function inProgress({ written, endsAt, left, settings, over }) {
  return !over && (written.length > 0 || endsAt !== null || left !== settings.seconds);
}

/** @param {Round} round */
export function wasPlayed(round) {
  return round.over || inProgress(round);
}

/**
 * A round with no clock leaves no trace of being played on paper.
 * @param {Round} round
 */
export function mayBeOnPaper({ settings, over }) {
  return settings.seconds === null && !over;
}

/**
 * Read from the wall clock, since timers are slowed in a hidden tab and stop while a phone sleeps.
 * @param {Round} round
 */
export function secondsLeft({ endsAt, left }) {
  return endsAt === null ? left : Math.max(0, (endsAt - Date.now()) / 1000);
}

/**
 * The round with its clock stopped, and over if its time is up.
 * @param {Round} round
 * @returns {Round}
 */
export function stopped(round) {
  const left = secondsLeft(round);
  return { ...round, endsAt: null, left, over: round.over || left === 0 };
}

/**
 * Of two tabs' copies of a round, the one that has got further.
 * @param {Round} ours
 * @param {Round | null} theirs
 */
export function further(ours, theirs) {
  if (theirs?.id !== ours.id) return ours;
  const more = theirs.written.length - ours.written.length;
  return more > 0 || (more === 0 && theirs.over && !ours.over) ? theirs : ours;
}
