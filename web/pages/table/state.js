/** The state of the score pad for real dice, and its changes. None of them erases anything. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { Wording } from "../../ui/text.js" */
/** @import { Reading, Typed } from "../../ui/typed-board.js" */
/** @import { Choices, Chosen, RoundResult } from "../../ui/types.js" */
/** @import { Match, Round } from "./match.js" */

import { secondsLeft, started, stopped } from "../../ui/clock.js";
import { chosenIn, settingsFrom, withPick } from "../../ui/settings.js";
import { isBlank, newMatch, newRound, standing, UNSTARTED } from "./match.js";

/**
 * What one tab has open, and keeps over a reload.
 * @typedef {object} Saved
 * @property {Match} match
 * @property {number} shown The index of a round.
 * @property {boolean} editing Whether its lists are on show, in place of its score sheet.
 * @property {{match: Match, shown: number} | null} undo What the last step left.
 */

/**
 * What is known of the round on show. It may be of that round before the last key.
 * @typedef {object} Findings
 * @property {Reading | null} reading
 * @property {boolean} isForeign Whether the board's letters are not those of its language.
 * @property {Sheet | null} sheet
 * @property {Wording | null} problem What is wrong with the lists.
 * @property {"asked" | "refused" | null} request For the score, since the last edit.
 */

/**
 * @typedef {object} Sheet
 * @property {RoundResult} result
 * @property {number[]} scores By seat.
 * @property {string[]} acceptable Words on the board that the dictionary lacks.
 */

/** @typedef {Saved & Findings & {choices: Choices, theirs?: Match}} State `theirs` is the match as
 * another tab last changed it. */

/** @type {Findings} */
const UNEXAMINED = { reading: null, isForeign: false, sheet: null, problem: null, request: null };

/**
 * A last round that is still blank takes the player's settings as they are now.
 * @param {Choices} choices
 * @param {Saved | null} saved
 * @param {Chosen} own
 */
export function firstState(choices, saved, own) {
  const first = roundWith(choices, own);
  const open = saved ?? { match: newMatch(first), shown: 0, editing: true, undo: null };
  const { rounds, clock } = open.match;
  const state = goTo({ ...open, ...UNEXAMINED, choices }, {});
  const last = rounds.length - 1;
  const isFresh = isBlank(rounds[last]) && clock.left === null;
  return isFresh ? withRoundAt(state, last, { settings: first.settings }) : state;
}

/**
 * A round names its language, dice and rules, so that it stays as it was played.
 * @param {Choices} choices
 * @param {Chosen} own
 */
function roundWith(choices, own) {
  return newRound(chosenIn(choices, settingsFrom(choices, own), own));
}

/** @param {Saved} state */
export function shownRound({ match, shown }) {
  return match.rounds[shown];
}

/** @param {Saved} state */
export function isOnLastRound({ match, shown }) {
  return shown === match.rounds.length - 1;
}

/**
 * Whether the score sheet on show is the last of a match that somebody has won.
 * @param {Saved} state
 */
export function endsMatch(state) {
  return !state.editing && isOnLastRound(state) && standing(state.match).wonIn !== null;
}

/**
 * Whether a sheet gives the scores that its round has, which may be from another dictionary.
 * @param {Sheet} sheet
 * @param {Round} round
 */
export function matchesStoredScores(sheet, { scores }) {
  return sheet.scores.every((points, seat) => points === (scores?.[seat] ?? 0));
}

/**
 * @param {State} state
 * @param {Partial<Saved>} changes Another match, round or stage.
 * @returns {State}
 */
export function goTo(state, changes) {
  const next = { ...state, ...changes };
  const shown = Math.min(next.shown, next.match.rounds.length - 1);
  const isSameRound = next.match.id === state.match.id && shown === state.shown;
  const editing = next.editing || !next.match.rounds[shown].scores;
  return { ...next, ...(!isSameRound && UNEXAMINED), shown, editing };
}

/**
 * Shows a match that another tab has changed. Until it is changed here, that tab scores and stores
 * it, or this one would write over keys that have been typed since.
 * @param {State} state
 * @param {Match} match
 */
export function followOtherTab(state, match) {
  return match.id === state.match.id
    ? goTo({ ...state, theirs: match }, { match, undo: null })
    : state;
}

/**
 * @param {State} state
 * @param {number} index
 * @param {Partial<Round>} changes
 * @returns {State}
 */
function withRoundAt(state, index, changes) {
  const rounds = state.match.rounds.map((old, at) => (at === index ? { ...old, ...changes } : old));
  return { ...state, match: { ...state.match, rounds } };
}

/**
 * What the players do to the match.
 * @param {State} state
 * @param {Partial<Match>} changes
 * @returns {State}
 */
export function edit(state, changes) {
  return { ...state, match: { ...state.match, ...changes }, undo: null, request: null };
}

/**
 * What they do to the round on show.
 * @param {State} state
 * @param {Partial<Round>} changes
 */
export function editRound(state, changes) {
  return edit(withRoundAt(state, state.shown, { ...changes, edited: true }), {});
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} name
 */
export function rename(state, seat, name) {
  return edit(state, { names: state.match.names.map((old, at) => (at === seat ? name : old)) });
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {string} list
 */
export function writeList(state, seat, list) {
  const { lists } = shownRound(state);
  const all = state.match.names.map((_, at) => (at === seat ? list : (lists[at] ?? "")));
  return editRound(state, { lists: all });
}

/**
 * @param {State} state
 * @param {string} word
 * @param {boolean} isAccepted
 */
export function setAccepted(state, word, isAccepted) {
  const others = shownRound(state).accepted.filter((other) => other !== word);
  return editRound(state, { accepted: isAccepted ? [...others, word] : others });
}

/**
 * @param {State} state
 * @param {MenuPick} pick
 */
export function pickSetting(state, pick) {
  return editRound(state, { settings: withPick(state.choices, shownRound(state).settings, pick) });
}

/**
 * The time of the last round, whose clock runs on while an earlier one is looked at.
 * @param {State} state
 */
export function wholeTime(state) {
  const { settings } = state.match.rounds[state.match.rounds.length - 1];
  const fitted = isOnLastRound(state) ? state.reading?.settings : null;
  return (fitted ?? settingsFrom(state.choices, settings)).seconds;
}

/** @param {State} state */
export function clockOf(state) {
  const { left, endsAt } = state.match.clock;
  return { left: left ?? wholeTime(state), endsAt };
}

/** @param {State} state */
export function startClock(state) {
  return edit(state, { clock: started(clockOf(state)) });
}

/** @param {State} state */
export function stopClock(state) {
  return edit(state, { clock: stopped(clockOf(state)) });
}

/** @param {State} state */
export function stopIfDue(state) {
  const { clock } = state.match;
  return clock.endsAt !== null && secondsLeft(clock) === 0 ? stopClock(state) : state;
}

/**
 * @param {State} state
 * @returns {State}
 */
export function askForScore(state) {
  return { ...state, request: "asked", problem: null, theirs: undefined };
}

/**
 * Takes a round's score sheet, or what stands in its way. Stored scores change only with a
 * correction, since the dictionary may have changed.
 * @param {State} state
 * @param {{index: number, reading: Reading, sheet: Sheet | null, problem: Wording | null}} findings
 * @returns {State}
 */
export function examined(state, { index, ...findings }) {
  const { edited, scores, scored } = state.match.rounds[index];
  const fresh = findings.sheet?.scores ?? null;
  const changes = { scores: fresh, edited: false, scored: scored || fresh !== null };
  const isDue = (edited || (fresh && !scores)) && state.match !== state.theirs;
  const next = isDue ? withRoundAt(state, index, changes) : state;
  if (index !== state.shown) return next;

  const wasAsked = state.request === "asked";
  if (!fresh) {
    return { ...next, ...findings, editing: true, request: wasAsked ? "refused" : state.request };
  }
  if (!wasAsked) return { ...next, ...findings };
  const clock = isOnLastRound(state) ? UNSTARTED : state.match.clock;
  return { ...edit(next, { clock }), ...findings, editing: false };
}

/**
 * @param {State} state
 * @param {Chosen} own
 */
export function goOn(state, own) {
  if (endsMatch(state)) return startMatch(state, own);
  if (isOnLastRound(state)) return addRound(state, roundWith(state.choices, own));
  return goTo(state, { shown: state.shown + 1, editing: false });
}

/**
 * @param {State} state
 * @param {Chosen} own
 */
export function startMatch(state, own) {
  return openMatch(state, newMatch(roundWith(state.choices, own), state.match));
}

/**
 * @param {State} state
 * @param {Match} match
 */
export function openMatch(state, match) {
  const { match: left, shown } = state;
  const undo = left.rounds.every(isBlank) ? null : { match: left, shown };
  return goTo(state, { match, shown: match.rounds.length - 1, editing: false, undo });
}

/**
 * A board from a link gets a round of its own, with no lists.
 * @param {State} state
 * @param {Typed} typed
 * @param {boolean} isSameSitting Whether the open match was played a short while ago.
 */
export function openBoard(state, typed, isSameSitting) {
  const { match } = state;
  const round = { ...newRound(typed.settings), ...typed };
  const shown = match.rounds.length - 1;
  const deal = (/** @type {Round} */ { board, settings }) => JSON.stringify([board, settings]);
  if (deal(match.rounds[shown]) === deal(round)) return goTo(state, { shown, editing: false });
  const goesOn = match.rounds.some(({ scored }) => scored) && standing(match).wonIn === null;
  return goesOn && isSameSitting
    ? addRound(state, round)
    : openMatch(state, newMatch(round, match));
}

/**
 * @param {State} state
 * @param {Round} round It takes the place of one that is still blank.
 */
function addRound(state, round) {
  const { match, shown } = state;
  const { rounds } = match;
  const earlier = isBlank(rounds[rounds.length - 1]) ? rounds.slice(0, -1) : rounds;
  const longer = { ...match, rounds: [...earlier, round], clock: UNSTARTED };
  return goTo(state, { match: longer, shown: earlier.length, undo: { match, shown } });
}

/** @param {State} state */
export function takeUndo(state) {
  return state.undo ? goTo(state, { ...state.undo, editing: false, undo: null }) : state;
}
