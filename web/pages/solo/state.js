/** The state of the game for one player, and the changes to the round that is being played. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { Cell, Choices, Chosen, RoundResult, Settings, Word } from "../../ui/types.js" */
/** @import { Match } from "./computer.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Kind, Round } from "./round.js" */

import { sameCell } from "../../board/cells.js";
import { secondsLeft, started } from "../../ui/clock.js";
import { afterRound, newMatch } from "./computer.js";
import { isCommon, NO_HINT, updatedHint, WHOLE_PATH } from "./hints.js";
import { freshRound, mayBeOnPaper, paused, roundKey, wasPlayed, wholeTime } from "./round.js";

// An unplayed board that is replaced sooner than this is not worth keeping for Undo.
const GLIMPSE_MS = 5000;

/**
 * What outlasts a reload.
 * @typedef {object} Saved
 * @property {Round} round
 * @property {Round | null} undo What Undo brings back. The offer ends when play begins.
 * @property {{dice: string, count: number} | null} vowels Those asked for, in new boards.
 * @property {Match} match The open one against the computer. It outlasts rounds of other kinds.
 */

/**
 * @typedef {object} Unsaved
 * @property {Choices} choices
 * @property {number} shownAt When the round came onto the page.
 * @property {{id: string, settings: Settings, kind: Kind, scrollsUp: boolean} | null} dealing A
 *   board that is being rolled.
 * @property {{before: Settings, chosen: Chosen, picks: MenuPick[]} | null} draft The settings' dialog.
 * @property {Judgement | null} judgement It may lack the newest words.
 * @property {boolean} replying Whether the newest word's verdict is on show.
 * @property {Hint} hint
 * @property {boolean} showAll
 * @property {string} order
 * @property {Cell | null} cell The die whose words are listed.
 * @property {Answers | null} answers
 * @property {ToFind | null} toFind For Find them all.
 */

/** @typedef {Saved & Unsaved} State */

/**
 * @typedef {object} Judgement
 * @property {number} score
 * @property {number} maximum
 * @property {number} entryCount How many entries were judged.
 * @property {Word[]} words One for each entry, but for any that spells nothing, as a lone accent.
 * @property {Word[]} missed
 * @property {{seen: boolean, sheet: RoundResult | null}} [end] Once the round is over. The sheet
 *   has the lists of `player` and `computer`.
 */

/**
 * @typedef {object} Answers
 * @property {number} score
 * @property {Word[]} words
 * @property {{cell: Cell, starting: Word[], passing: Word[]} | null} atDie
 */

/**
 * @typedef {object} ToFind
 * @property {string[]} words The board's common words.
 * @property {{cell: Cell, words: string[]}[]} dice Those of them that can use each die.
 */

/**
 * @param {Choices} choices
 * @param {Partial<Saved> & {round: Round}} saved
 * @returns {State}
 */
export function firstState(choices, { round, undo, vowels, match }) {
  return {
    choices,
    round,
    undo: undo ?? null,
    vowels: vowels ?? null,
    match: match ?? newMatch(),
    shownAt: Date.now(),
    dealing: null,
    draft: null,
    judgement: null,
    replying: false,
    hint: NO_HINT,
    showAll: false,
    order: "alphabet",
    cell: null,
    answers: null,
    toFind: null,
  };
}

/**
 * Shows a round, and drops all that does not hold for it.
 * @param {State} state
 * @param {Round} round
 * @returns {State}
 */
function withRound(state, round) {
  const before = state.round;
  const isSame = roundKey(round) === roundKey(before);
  const hasStarted = round.endsAt !== null && round.endsAt !== before.endsAt;
  // A new round hides the answers, unless the player is only moving the slider for vowels.
  const { vowels } = round.settings;
  const isBrowsing = !wasPlayed(before) && vowels !== null && vowels !== before.settings.vowels;
  const showAll = state.showAll && !hasStarted && (round.id === before.id || isBrowsing);
  const isSameStage = isSame && round.over === before.over && showAll === state.showAll;
  return {
    ...state,
    ...(!isSame && { judgement: null, toFind: null }),
    ...((!isSame || round.over) && { hint: NO_HINT, replying: false }),
    ...(!isSameStage && { cell: null, answers: null }),
    round,
    showAll,
  };
}

/**
 * @param {State} state
 * @param {Partial<Round>} changes
 */
export function edit(state, changes) {
  return withRound(state, { ...state.round, ...changes });
}

/**
 * Only this takes a round away, and it keeps that round ready for Undo.
 * @param {State} state
 * @param {Round} round Another round, or this one with its clock put back.
 */
export function replace(state, round) {
  const displaced = paused(state.round);
  const wasGlimpsed = state.undo !== null && Date.now() - state.shownAt < GLIMPSE_MS;
  const matters = wasPlayed(state.round) || (mayBeOnPaper(displaced) && !wasGlimpsed);
  const undo = matters ? displaced : state.undo;
  return withRound({ ...state, undo, shownAt: Date.now() }, round);
}

/**
 * @param {State} state
 * @param {Round} round The one that Undo holds, as far as any tab has played it.
 */
export function takeUndo(state, round) {
  return withRound(declineUndo(state), round);
}

/**
 * @param {State} state
 * @returns {State}
 */
export function declineUndo(state) {
  return { ...state, undo: null };
}

/**
 * Two tabs may show one round. The latest change holds, unless it would lose words.
 * @param {State} state
 * @param {Round | null} theirs
 */
export function followOtherTab(state, theirs) {
  const { id, written } = state.round;
  if (theirs?.id !== id || theirs.written.length < written.length) return state;
  return withRound({ ...state, replying: false }, theirs);
}

/** @param {State} state */
export function start(state) {
  return edit(declineUndo(state), started(state.round));
}

/** @param {State} state */
export function stop(state) {
  return withRound(state, paused(state.round));
}

/** @param {State} state */
export function finish(state) {
  return edit(declineUndo(state), { ...paused(state.round), over: true });
}

/** @param {State} state */
export function endIfDue(state) {
  return !state.round.over && secondsLeft(state.round) === 0 ? finish(state) : state;
}

/**
 * The missed words have been on show, which is a hint.
 * @param {State} state
 */
export function playOn(state) {
  return edit(state, { over: false, score: null, hinted: true });
}

/**
 * Puts the whole time back. The words stay, unless their round is over.
 * @param {State} state
 * @param {{running?: boolean, settings?: Settings}} [options]
 */
export function rewind(state, { running = false, settings = state.round.settings } = {}) {
  const now = endIfDue(state);
  const round = { ...(now.round.over ? freshRound(now.round, now.match) : now.round), settings };
  const clock = { left: wholeTime(round), endsAt: null };
  const rewound = { ...round, ...(running ? started(clock) : clock) };
  const timeWasUsed = secondsLeft(now.round) !== wholeTime(now.round);
  return (now.round.over || timeWasUsed ? replace : withRound)(now, rewound);
}

/**
 * A stopwatch starts with the first word, if it is not running.
 * @param {State} state
 * @param {string} word
 * @param {Cell[]} [path]
 */
export function write(state, word, path) {
  const now = endIfDue(state);
  const { over, written, paths, way, endsAt } = now.round;
  if (over) return now;
  return edit(declineUndo({ ...now, replying: true }), {
    ...(way === "all" && endsAt === null && started(now.round)),
    written: [...written, word],
    paths: path ? { ...paths, [written.length]: path } : paths,
  });
}

/**
 * Takes the verdict on the list as it stands. A score is stored once, since the dictionary may change.
 * @param {State} state
 * @param {Judgement} judgement
 * @returns {State}
 */
export function judged(state, judgement) {
  const { score, maximum, missed, end } = judgement;
  const next = { ...state, judgement, hint: updatedHint(state.hint, missed) };
  if (!end) {
    const hadMore = state.judgement?.missed.some(isCommon) ?? true;
    const { way, written } = state.round;
    const isLast = way === "all" && written.length > 0 && hadMore && !missed.some(isCommon);
    return isLast ? finish(next) : next;
  }
  if (state.round.score) return next;
  const { player: points = score, computer } = end.sheet?.scores ?? {};
  const scored = edit(next, { score: { points, maximum, computer, seen: end.seen } });
  return { ...scored, match: afterRound(state.match, scored.round) };
}

/**
 * How Find them all stands.
 * @param {Judgement} judgement
 * @param {ToFind} toFind
 */
export function progress(judgement, { words, dice }) {
  const found = new Set(judgement.words.filter((w) => w.status === "ok").map(({ text }) => text));
  const count = words.filter((text) => found.has(text)).length;
  const spent = dice.filter((die) => die.words.every((text) => found.has(text)));
  return { count, of: words.length, bonus: found.size - count, spent: spent.map((d) => d.cell) };
}

/** @param {State} state */
export function hintMore(state) {
  const hint = { ...state.hint, step: Math.min(state.hint.step + 1, WHOLE_PATH) };
  return edit(
    { ...state, hint: updatedHint(hint, state.judgement?.missed ?? []) },
    { hinted: true },
  );
}

/**
 * @param {State} state
 * @param {boolean} showAll
 * @returns {State}
 */
export function showAllWords(state, showAll) {
  return { ...state, showAll, cell: null, answers: null };
}

/**
 * Lists a die's words. The same die again, or none, goes back to the whole board.
 * @param {State} state
 * @param {Cell | null} tapped
 * @returns {State}
 */
export function inspect(state, tapped) {
  const cell = tapped && state.cell && sameCell(state.cell, tapped) ? null : tapped;
  return { ...state, cell, answers: cell || state.showAll ? state.answers : null };
}

/**
 * @param {State} state
 * @param {Answers} answers
 */
export function answered(state, answers) {
  const { over, hinted } = state.round;
  return over || hinted ? { ...state, answers } : edit({ ...state, answers }, { hinted: true });
}
