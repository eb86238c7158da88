/** A scored round, as it arrives from the server, and as a score sheet and the history take it. */

/** @import { SharedRound } from "../../ui/shared-rounds.js" */
/** @import { RoundResult, Word } from "../../ui/types.js" */
/** @import { State } from "./state.js" */
/** @import { Late, Past, PastPlayer, Sheet, Summary } from "./types.js" */

// A full room can write more words than a phone can lay out at once, or a browser can store.
const WORDS_PER_PAGE = 3000;
const WORDS_KEPT = 500;

/**
 * @typedef {object} Results
 * @property {number} round
 * @property {Record<number, Word[]>} sheets By seat.
 * @property {Record<number, Late>} late By seat.
 * @property {Summary | null} summary It comes after the lists.
 * @property {number} wordsShown
 */

/**
 * @param {Results | null} results
 * @param {Sheet | Late | Summary} frame
 * @returns {Results}
 */
export function withResult(results, frame) {
  const { round } = frame;
  const none = { round, sheets: {}, late: {}, summary: null, wordsShown: WORDS_PER_PAGE };
  const now = results?.round === round ? results : none;
  if (frame.type === "summary") return { ...now, summary: frame };
  if (frame.type === "late") return { ...now, late: { ...now.late, [frame.seat]: frame } };
  return { ...now, sheets: { ...now.sheets, [frame.seat]: frame.words } };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function showMoreLists(state) {
  const { results } = state;
  const wordsShown = Number(results?.wordsShown) + WORDS_PER_PAGE;
  return { ...state, results: results && { ...results, wordsShown } };
}

/**
 * The round on show, if all of its results are here.
 * @param {State} state
 * @returns {Past | null}
 */
export function scoredRound({ room, results, seat }) {
  if (seat === null || room?.phase !== "results" || !room.board || !room.rows) return null;
  if (results?.round !== room.round || !results.summary) return null;
  const played = room.players.filter(({ in_round }) => in_round);
  const players = played.map(({ seat, name, score, total }) => {
    return { seat, name, score, total, words: results.sheets[seat] ?? null };
  });
  const { round, round_number, board, rows, bonuses, settings } = room;
  return { type: "past", round, round_number, board, rows, bonuses, settings, players };
}

/**
 * The player's own list, and the best of the others that fit in `maxWords`.
 * @param {PastPlayer[]} players
 * @param {number | null} ownSeat
 * @param {number} maxWords
 * @returns {RoundResult}
 */
export function resultOf(players, ownSeat, maxWords) {
  const all = [...players].sort((a, b) => b.score - a.score);
  let count = 0;
  const shown = all.flatMap(({ seat, name, score, words }) => {
    count += words?.length ?? 0;
    return words && (seat === ownSeat || count <= maxWords) ? [{ name, score, words }] : [];
  });
  return {
    scores: Object.fromEntries(shown.map(({ name, score }) => [name, score])),
    words: Object.fromEntries(shown.map(({ name, words }) => [name, words])),
    winners: all.filter(({ score }) => score && score === all[0].score).map(({ name }) => name),
    missed: [],
  };
}

/**
 * The name of a room's round in this device's history.
 * @param {string} code
 * @param {number} round
 */
export function historyId(code, round) {
  return `room-${code}-${round}`;
}

/**
 * @param {State} state
 * @param {Past} past
 * @returns {SharedRound}
 */
export function forHistory({ code, seat }, past) {
  const { target, ...settings } = past.settings;
  return {
    id: historyId(code, past.round),
    room: code,
    number: past.round_number,
    board: { code: past.board, rows: past.rows, bonuses: past.bonuses },
    settings,
    result: resultOf(past.players, seat, WORDS_KEPT),
    totals: target ? past.players.map(({ name, total }) => ({ name, total })) : undefined,
  };
}
