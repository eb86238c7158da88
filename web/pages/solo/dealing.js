/** The changes that lead to another round: a new board, other settings, another way to play. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { Board, Chosen, Settings } from "../../ui/types.js" */
/** @import { Match } from "./computer.js" */
/** @import { Kind, Way } from "./round.js" */
/** @import { State } from "./state.js" */

import { newId } from "../../ui/ids.js";
import { chosenIn, qOf, rulesOf, settingsFrom, without, withPick } from "../../ui/settings.js";
import { newMatch } from "./computer.js";
import { freshRound, wasPlayed } from "./round.js";
import { edit, endIfDue, replace, rewind } from "./state.js";

/** @typedef {{chosen: Chosen, hasChosen: boolean}} Own The player's own settings. */

/**
 * What the next board is played with: the player's own settings, and the vowels asked for. Until
 * the player has chosen any, a link's language and dice last.
 * @param {State} state
 * @param {Own} own
 */
export function nextDeal({ choices, round, vowels }, { chosen, hasChosen }) {
  const { language, dice } = round.settings;
  const borrowed = round.borrowed && !round.day && !hasChosen;
  const next = borrowed ? { language, dice } : chosen;
  const count = vowels?.dice === settingsFrom(choices, next).dice ? vowels.count : null;
  return { settings: settingsFrom(choices, { ...next, vowels: count }), borrowed };
}

/**
 * @param {State} state
 * @param {Own} own
 * @param {Way} [way]
 */
export function dealNew(state, own, way = state.round.way) {
  const { settings, borrowed } = nextDeal(state, own);
  return deal(state, settings, { borrowed, way }, true);
}

/**
 * The board of the day uses the language's dice, and not the player's, so that all get the same.
 * @param {State} state
 * @param {Own} own
 * @param {string} day
 */
export function dealDaily(state, { chosen }, day) {
  const settings = settingsFrom(state.choices, without(chosen, "dice"));
  return deal(state, settings, { day, borrowed: true }, true);
}

/**
 * @param {State} state
 * @param {number | null} count
 */
export function dealVowels(state, count) {
  const { settings, borrowed } = state.round;
  const vowels = count === null ? null : { dice: settings.dice, count };
  return deal({ ...state, vowels }, { ...settings, vowels: count }, { borrowed });
}

/**
 * @param {State} state
 * @param {Settings} given
 * @param {Kind} kind
 * @param {boolean} [scrollsUp] Whether the page should go back to its top.
 * @returns {State}
 */
function deal(state, given, kind, scrollsUp = false) {
  const settings = settingsFrom(state.choices, without(given, "rules_version"));
  const dealing = { id: newId(), settings, kind: { way: state.round.way, ...kind }, scrollsUp };
  return { ...state, dealing };
}

/**
 * @param {State} state
 * @param {Board} board
 */
export function dealt(state, board) {
  if (!state.dealing) return state;
  const { settings, kind } = state.dealing;
  return replace(
    { ...state, dealing: null },
    freshRound({ board, settings, ...kind }, state.match),
  );
}

/**
 * An earlier round's board with an empty list. Today's board still counts for the streak.
 * @param {State} state
 * @param {{board: Board, settings: Settings} & Kind} earlier
 * @param {string} today
 */
export function replay(state, { board, settings, day, way }, today) {
  const kind = { borrowed: true, day: day === today ? day : null, way };
  const apart = newMatch({ ...state.match, target: null });
  return replace(state, freshRound({ board, settings, ...kind }, apart));
}

/**
 * Changes the way to play. The board stays, unless it has been played or hinted at.
 * @param {State} state
 * @param {Own} own
 * @param {Way} way
 */
export function chooseWay(state, own, way) {
  const { round } = state;
  if (wasPlayed(round) || round.hinted) return dealNew(state, own, way);
  return replace(state, freshRound({ ...round, way }, state.match));
}

/**
 * Changes the open match, and the round on show unless that is finished.
 * @param {State} state
 * @param {Partial<Match>} terms Another strength or target.
 */
export function changeMatch(state, terms) {
  const next = { ...state, match: { ...state.match, ...terms } };
  const { match, over } = state.round;
  return match && !over ? edit(next, { match: { ...match, ...terms } }) : next;
}

/**
 * @param {State} state
 * @param {Own} own
 * @returns {State}
 */
export function openSettings(state, own) {
  const before = state.round.over ? nextDeal(state, own).settings : state.round.settings;
  const chosen = chosenIn(state.choices, before, own.chosen);
  return { ...state, draft: { before, chosen, picks: [] } };
}

/**
 * @param {State} state
 * @param {MenuPick} pick
 * @returns {State}
 */
export function pickSetting(state, pick) {
  const { choices, draft } = state;
  if (!draft) return state;
  const chosen = withPick(choices, draft.chosen, pick);
  return { ...state, draft: { ...draft, chosen, picks: [...draft.picks, pick] } };
}

/**
 * Other dice or bonuses bring a new board. Any other change keeps the board and judges its words
 * again, unless the round is over: a result stays as it was played.
 * @param {State} state
 */
export function applySettings(state) {
  if (!state.draft?.picks.length) return state;
  const { before, chosen } = state.draft;
  const settings = settingsFrom(state.choices, chosen);
  const now = endIfDue({ ...state, draft: null });
  if (needsNewBoard(now, before, settings)) {
    return deal(now, settings, { borrowed: now.round.borrowed });
  }
  if (now.round.over) return now;
  const hasOtherTime = settings.seconds !== before.seconds && now.round.way !== "all";
  return hasOtherTime ? rewind(now, { settings }) : edit(now, { settings });
}

/**
 * @param {State} state
 * @param {Settings} before
 * @param {Settings} settings
 */
function needsNewBoard({ choices, round }, before, settings) {
  if (settings.dice !== before.dice || settings.language !== before.language) return true;
  if (settings.rules === before.rules) return false;
  const hasQ = round.board.rows.flat().some((tile) => /^qu?$/.test(tile));
  if (hasQ && qOf(choices, settings).rolled !== qOf(choices, before).rolled) return true;
  return [before, settings].some((each) => rulesOf(choices, each).bonuses.length > 0);
}
