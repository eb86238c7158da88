/** A match with real dice: its rounds, and who is winning. */

/** @import { Settings } from "../../ui/types.js" */

import { newId } from "../../ui/history.js";

/**
 * Lists and scores go by seat, so a name can be given or corrected at any time.
 * @typedef {object} Round
 * @property {string} board As it was typed.
 * @property {string} confirmed A `board` whose odd shape is known to be no slip.
 * @property {Settings} settings As they were chosen. A board of another size brings other dice.
 * @property {string[]} lists As they were typed.
 * @property {string[]} accepted Words that count although the dictionary lacks them.
 * @property {boolean} scored Whether its score sheet was ever shown.
 * @property {number[] | null} scores Null before that, and while a correction has a slip in it.
 * @property {boolean} [edited] Whether it has changed since it was given its `scores`.
 */

/**
 * @typedef {object} Match
 * @property {string} id
 * @property {string[]} names
 * @property {number | null} target
 * @property {Round[]} rounds At least one.
 * @property {{left: number | null, endsAt: number | null}} clock That of the last round. `left`
 *   is the seconds at which it was stopped, or null if it has not run.
 */

/** @typedef {{seat: number, name: string, total: number}} Player */

export const UNSTARTED = Object.freeze({ left: null, endsAt: null });

/**
 * @param {Settings} settings
 * @returns {Round}
 */
export function newRound(settings) {
  return {
    board: "",
    confirmed: "",
    settings,
    lists: [],
    accepted: [],
    scored: false,
    scores: null,
  };
}

/**
 * @param {Round} first
 * @param {Pick<Match, "names" | "target">} [before] A match whose players play again.
 * @returns {Match}
 */
export function newMatch(first, { names, target } = { names: ["", ""], target: null }) {
  return { id: newId(), names: [...names], target, rounds: [first], clock: UNSTARTED };
}

/** @param {Round} round */
export function isBlank({ board, lists }) {
  return !board.trim() && !lists.join("").trim();
}

/** @param {number} seat */
export function standInName(seat) {
  return `Player ${seat + 1}`;
}

/**
 * A seat with no name, and no words in any round, is nobody's.
 * @param {Match} match
 * @returns {Player[]}
 */
export function playersOf({ names, rounds }) {
  return names.flatMap((name, seat) => {
    if (!name.trim() && !rounds.some(({ lists }) => lists[seat]?.trim())) return [];
    const total = rounds.reduce((sum, { scores }) => sum + (scores?.[seat] ?? 0), 0);
    return [{ seat, name: name.trim() || standInName(seat), total }];
  });
}

/**
 * The players with the highest total once one has reached the target, and nobody until then.
 * @param {Match} match
 */
export function winnersOf(match) {
  const players = playersOf(match);
  const best = Math.max(...players.map(({ total }) => total));
  if (match.target === null || best < match.target) return [];
  return players.filter(({ total }) => total === best).map(({ name }) => name);
}
