/** One player's round, as the browser keeps it. It is a `Clock` too. */

/** @import { Board, Cell, Settings } from "../../ui/types.js" */
/** @import { Match } from "./computer.js" */

import { secondsLeft, stopped } from "../../ui/clock.js";
import { newId } from "../../ui/ids.js";

// A stopwatch is a clock that counts down from 24 hours, and shows the time that has gone.
const STOPWATCH_SECONDS = 86_400;

/** @typedef {"alone" | "computer" | "all"} Way "all" is Find them all. */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {Board} board
 * @property {Settings} settings
 * @property {Way} [way] By default, alone.
 * @property {Match} [match] If it is against the computer.
 * @property {boolean} borrowed Whether the settings are a link's or the day's, not the player's.
 * @property {string | null} day The date, if it is the board of the day.
 * @property {string[]} written Every word entered, in order, whether or not it counts.
 * @property {Record<number, Cell[]>} [paths] Of the words that were traced, by their index.
 * @property {number | null} endsAt
 * @property {number | null} left
 * @property {boolean} over
 * @property {boolean} hinted Whether a hint or an answer was seen before the end.
 * @property {Score | null} score Once it is over and judged.
 */

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {number} maximum
 * @property {number} [computer] Its points, if it played.
 * @property {boolean} [seen] Whether the board's answers had been shown outside this round.
 */

/** @typedef {Partial<Pick<Round, "borrowed" | "day" | "way">>} Kind */

/**
 * @param {Pick<Round, "board" | "settings"> & Kind} deal
 * @param {Match} [open] The match that it is part of, if it is against the computer.
 * @returns {Round}
 */
export function freshRound({ board, settings, borrowed = false, day = null, way }, open) {
  const match = way === "computer" ? open : undefined;
  const clock = { endsAt: null, left: wholeTime({ settings, way }), over: false };
  const play = { written: [], hinted: false, score: null };
  return { id: newId(), board, settings, way, match, borrowed, day, ...clock, ...play };
}

/** @param {Pick<Round, "settings" | "way">} round */
export function wholeTime({ settings, way }) {
  return way === "all" ? STOPWATCH_SECONDS : settings.seconds;
}

/** @param {Round} round */
export function secondsTaken(round) {
  return Math.floor(Number(wholeTime(round)) - Number(secondsLeft(round)));
}

/** @param {Round} round */
export function inProgress(round) {
  const { written, endsAt, left, over } = round;
  return !over && (written.length > 0 || endsAt !== null || left !== wholeTime(round));
}

/** @param {Round} round */
export function wasPlayed(round) {
  return round.over || inProgress(round);
}

/**
 * An untimed round may be under way on paper, although nothing has been entered.
 * @param {Round} round
 */
export function mayBeOnPaper(round) {
  return wholeTime(round) === null && !round.over;
}

/**
 * The round with its clock stopped, and over if its time is up.
 * @param {Round} round
 * @returns {Round}
 */
export function paused(round) {
  const clock = stopped(round);
  return { ...round, ...clock, over: round.over || clock.left === 0 };
}

/**
 * Text that is equal for two rounds with the same words to find, for the same points.
 * @param {Round} round
 */
export function roundKey({ id, settings }) {
  return JSON.stringify([id, settings]);
}

/**
 * Of a round that was put aside and the copy in the history, the one that has got further.
 * @param {Round} round
 * @param {Round | null} kept
 */
export function furtherAlong(round, kept) {
  if (!kept) return round;
  const more = kept.written.length - round.written.length;
  return more > 0 || (more === 0 && kept.over && !round.over) ? kept : round;
}
