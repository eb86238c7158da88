/** A match with real dice: its rounds, and who is winning. */

/** @import { Clock } from "../../ui/clock.js" */
/** @import { Chosen } from "../../ui/types.js" */

import { newId } from "../../ui/ids.js";
import { t } from "../../ui/text.js";

/**
 * Lists and scores go by seat, so a name can be given or corrected at any time.
 * @typedef {object} Round
 * @property {string} board As it was typed.
 * @property {string} confirmed A `board` whose odd shape is known to be no slip.
 * @property {Chosen} settings A board of another size brings other dice, and what follows from them.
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
 * @property {Clock} clock That of the last round. Until it has run, its `left` is null.
 */

/** @type {Clock} */
export const UNSTARTED = { left: null, endsAt: null };

/**
 * @param {Chosen} settings
 * @returns {Round}
 */
export function newRound(settings) {
  const unscored = { scored: false, scores: null };
  return { board: "", confirmed: "", settings, lists: [], accepted: [], ...unscored };
}

/**
 * @param {Round} first
 * @param {Pick<Match, "names" | "target">} [before] A match whose players play again.
 * @returns {Match}
 */
export function newMatch(first, { names, target } = { names: ["", ""], target: null }) {
  return { id: newId(), names, target, rounds: [first], clock: UNSTARTED };
}

/** @param {Round} round */
export function isBlank({ board, lists }) {
  return !board.trim() && !lists.join("").trim();
}

/**
 * A seat with no name, and no words in any round, is nobody's.
 * @param {Match} match
 */
export function playersOf({ names, rounds }) {
  return names.flatMap((name, seat) => {
    if (!name.trim() && !rounds.some(({ lists }) => lists[seat]?.trim())) return [];
    return [{ seat, name: name.trim() || t("table.player", { number: seat + 1 }) }];
  });
}

/**
 * The match ends with the first round in which a total reaches the target, and later rounds do not
 * count. Nobody wins while a round before that has a slip in it.
 * @param {Match} match
 */
export function standing(match) {
  const players = playersOf(match).map((player) => ({ ...player, total: 0 }));
  /** @type {number | null} */
  let slipIn = null;
  for (const [index, { scored, scores }] of match.rounds.entries()) {
    if (scored && !scores) slipIn ??= index;
    for (const player of players) player.total += scores?.[player.seat] ?? 0;
    const best = Math.max(...players.map(({ total }) => total));
    if (slipIn === null && match.target !== null && best >= match.target) {
      const winners = players.filter(({ total }) => total === best).map(({ name }) => name);
      return { players, winners, wonIn: index, slipIn };
    }
  }
  return { players, winners: [], wonIn: null, slipIn };
}
