/** What this page keeps in the browser. Later releases must still read every version. */

/** @import { Choices, Settings } from "../../ui/types.js" */
/** @import { Match } from "./match.js" */
/** @import { Saved, State } from "./state.js" */

import { History } from "../../ui/history.js";
import { chosenIn, restoredSettings } from "../../ui/settings.js";
import { sharedRounds } from "../../ui/shared-rounds.js";
import { get, writeForTab } from "../../ui/storage.js";
import { isBlank, newMatch, newRound } from "./match.js";
import { matchesStoredScores, shownRound } from "./state.js";

const NAME = "boggle.table";
const VERSION = 3;
const MAX_MATCHES = 20;

/**
 * @param {Choices} choices
 * @returns {History<Match>}
 */
export function matchHistory(choices) {
  return new History("table", VERSION, MAX_MATCHES, {
    2: (match) => fromVersion2(match, choices),
  });
}

/**
 * @param {State} state
 * @param {State | null} before
 */
export function save(state, before) {
  const { choices, match, shown, sheet, reading } = state;
  const parts = /** @type {const} */ (["match", "shown", "editing", "undo"]);
  if (parts.some((part) => state[part] !== before?.[part])) saveOpen(state, choices);
  if (
    sheet &&
    sheet !== before?.sheet &&
    reading?.board &&
    matchesStoredScores(sheet, shownRound(state))
  ) {
    const { board, settings } = reading;
    const place = { id: `${match.id}-${shown}`, room: null, number: shown + 1 };
    sharedRounds.keep({ ...place, board, settings, result: { ...sheet.result, missed: [] } });
  }
}

/**
 * @param {Saved & {theirs?: Match}} open
 * @param {Choices} choices
 */
function saveOpen({ match, shown, editing, undo, theirs }, choices) {
  const matches = matchHistory(choices);
  writeForTab(NAME, { version: VERSION, match, shown, editing, undo });
  if (match === theirs) return;
  if (!match.rounds.every(isBlank) || matches.get(match.id)) matches.keep(match);
}

/**
 * What this tab had open, or else the last tab, with any later changes to its match.
 * @param {Choices} choices
 * @returns {Saved | null}
 */
export function loadOpen(choices) {
  const [own, last] = [get(NAME, "sessionStorage"), get(NAME)];
  const lastOpen = upgraded(last, choices);
  // In version 1 there was no history, and another tab's lists are about to be written over.
  if (lastOpen && last.version === 1 && JSON.stringify(last) !== JSON.stringify(own)) {
    saveOpen(lastOpen, choices);
  }
  const open = upgraded(own, choices) ?? lastOpen;
  const match = open && matchHistory(choices).get(open.match.id);
  if (!match || JSON.stringify(match) === JSON.stringify(open.match)) return open;
  return { ...open, match, undo: null };
}

/**
 * @param {any} stored
 * @param {Choices} choices
 * @returns {Saved | null}
 */
function upgraded(stored, choices) {
  if (stored?.version === 1 && stored.players) return fromVersion1(stored, choices);
  if (![2, VERSION].includes(stored?.version) || !stored.match?.rounds?.length) return null;
  const { version, match, shown, editing, undo } = stored;
  /** @param {Match} each */
  const current = (each) => (version === 2 ? fromVersion2(each, choices) : each);
  const wayBack = undo && { match: current(undo.match), shown: undo.shown };
  return { match: current(match), shown, editing, undo: wayBack };
}

/**
 * Version 2 held each round's whole settings, chosen or not.
 * @param {Match} match
 * @param {Choices} choices
 */
function fromVersion2(match, choices) {
  const rounds = match.rounds.map((round) => {
    const whole = /** @type {Settings} */ ({ rules_version: 1, ...round.settings });
    return { ...round, settings: chosenIn(choices, whole) };
  });
  return { ...match, rounds };
}

/**
 * Version 1 held one round, and did not say whether it had been scored.
 * @param {{board: string, settings: object, players: {name: string, list: string}[], allow: string[]}} draft
 * @param {Choices} choices
 * @returns {Saved}
 */
function fromVersion1({ board, settings, players, allow }, choices) {
  const lists = players.map(({ list }) => list);
  const chosen = chosenIn(choices, restoredSettings(choices, settings));
  const round = { ...newRound(chosen), board, lists, accepted: allow };
  const match = newMatch(round, { names: players.map(({ name }) => name), target: null });
  return { match, shown: 0, editing: true, undo: null };
}
