/** The state of the page that solves a typed board, and its changes. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { ReadState, Typed } from "../../ui/typed-board.js" */
/** @import { Board, Bonus, Cell, Choices, Word } from "../../ui/types.js" */

import { sameCell } from "../../board/cells.js";
import { withPick } from "../../ui/settings.js";

// A tap on a die gives it the next of these.
const BONUSES = ["", "2l", "3l", "2w", "3w"];
// A phone draws this many answers between two keys.
const WORDS_PER_PAGE = 60;

/** @typedef {Typed & {tapped: Bonus[]}} Saved A tapped bonus takes the place of a typed one. */
/** @typedef {{board: Board, score: number, words: Word[]} | {refusal: string}} Answers */
/** @typedef {Saved & ReadState & {answers: Answers | null, wordsShown: number}} State */

/**
 * @param {Choices} choices
 * @param {Saved} saved
 * @returns {State}
 */
export function firstState(choices, { board, confirmed, settings, tapped }) {
  const unread = { reading: null, isForeign: false, answers: null, wordsShown: WORDS_PER_PAGE };
  return { choices, board, confirmed, settings, tapped, ...unread };
}

/**
 * Bonuses outlast the correction of a letter, but not the board.
 * @param {State} state
 * @param {string} board
 * @returns {State}
 */
export function type(state, board) {
  const before = state.board;
  const start = [...board].findIndex((letter, at) => letter !== before[at]);
  const isCorrection = start < 0 || [0, 1, 2].some((n) => before.endsWith(board.slice(start + n)));
  const isAnother = !isCorrection || board.trim().length <= before.length / 2;
  return { ...state, board, tapped: isAnother ? [] : state.tapped, wordsShown: WORDS_PER_PAGE };
}

/**
 * @param {State} state
 * @param {MenuPick} pick
 * @returns {State}
 */
export function pickSetting(state, pick) {
  return { ...state, settings: withPick(state.choices, state.settings, pick) };
}

/**
 * @param {State} state
 * @param {Cell} cell
 * @returns {State}
 */
export function tapDie(state, cell) {
  const now = bonusesOf(state).find((each) => sameCell(each.cell, cell))?.bonus ?? "";
  const bonus = BONUSES[(BONUSES.indexOf(now) + 1) % BONUSES.length];
  const others = state.tapped.filter((each) => !sameCell(each.cell, cell));
  return { ...state, tapped: [...others, { cell, bonus }] };
}

/**
 * The bonuses on the dice that are there, typed or tapped.
 * @param {State} state
 */
export function bonusesOf({ reading, tapped }) {
  const typed = reading?.board?.bonuses ?? [];
  const left = typed.filter(({ cell }) => !tapped.some((each) => sameCell(each.cell, cell)));
  return [...left, ...tapped].filter(({ cell: [row, col], bonus }) => {
    const tile = reading?.rows[row]?.[col];
    return bonus && tile && tile !== ".";
  });
}

/**
 * Most points first, then the longest, then alphabetically.
 * @param {Word[]} words In alphabetical order.
 */
export function bestFirst(words) {
  return [...words].sort((a, b) => b.points - a.points || b.text.length - a.text.length);
}
