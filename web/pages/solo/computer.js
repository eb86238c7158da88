/** The computer as an opponent: which words it finds, and how a match against it stands. */

/** @import { Word } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */

import { hashOf, newId } from "../../ui/ids.js";

/**
 * `tiers` is the last tier of words that it knows. Each further letter makes a word `per_letter`
 * times as easy to spot. `pace` is its most words per minute, which only a rich board yields.
 */
export const STRENGTHS = {
  child: { tiers: 1, per_letter: 0.35, alertness: 0.2, pace: 2 },
  casual: { tiers: 2, per_letter: 0.45, alertness: 0.4, pace: 5 },
  strong: { tiers: 3, per_letter: 0.6, alertness: 0.6, pace: 9 },
  expert: { tiers: 4, per_letter: 0.8, alertness: 1, pace: 16 },
};
const EASE_BY_TIER = [1, 0.5, 0.2, 0.06];
const EASE_WITHOUT_TIERS = 0.5;
const UNTIMED_SECONDS = 180;

/**
 * A match, as it stands before a round.
 * @typedef {object} Match
 * @property {string} id
 * @property {keyof typeof STRENGTHS} strength
 * @property {number | null} target Null for single rounds.
 * @property {number} number Of that round.
 * @property {[player: number, computer: number]} totals
 */

/**
 * @param {Pick<Match, "strength" | "target">} [terms]
 * @returns {Match}
 */
export function newMatch({ strength, target } = { strength: "casual", target: null }) {
  return { id: newId(), strength, target, number: 1, totals: [0, 0] };
}

/**
 * Each word takes the computer a random time to spot, which is the same for the same board. It
 * writes those that it spots within the round, the soonest first.
 * @param {Word[]} words All that are on the board.
 * @param {number[] | null} tiers Of each word. Without them, every strength knows every word.
 * @param {Pick<Round, "board" | "settings">} round
 * @param {Match["strength"]} strength
 */
export function computersWords(words, tiers, { board, settings }, strength) {
  const { tiers: known, per_letter, alertness, pace } = STRENGTHS[strength];
  const minutes = (settings.seconds ?? UNTIMED_SECONDS) / 60;
  const spotted = words.flatMap(({ text }, index) => {
    const extraLetters = Math.max([...text].length - settings.min_length, 0);
    const ease = tiers ? EASE_BY_TIER[tiers[index] - 1] : EASE_WITHOUT_TIERS;
    const rate = alertness * ease * per_letter ** extraLetters;
    const after = -Math.log((hashOf(`${text} ${board.code}`) + 1) / 2 ** 32) / rate;
    return (tiers?.[index] ?? 0) <= known && after < minutes ? [{ text, after }] : [];
  });
  spotted.sort((a, b) => a.after - b.after);
  return spotted.slice(0, Math.ceil(pace * minutes)).map(({ text }) => text);
}

/**
 * The totals, with this round's points once it has them, and whether they end the match.
 * @param {Match} match
 * @param {Round["score"]} score
 */
export function standing({ totals: [player, computer], target }, score) {
  /** @type {Match["totals"]} */
  const totals = [player + (score?.points ?? 0), computer + (score?.computer ?? 0)];
  return { totals, isOver: score !== null && Math.max(...totals) >= (target ?? 0) };
}

/**
 * The open match once a round is scored. Only its own latest round moves it on.
 * @param {Match} open
 * @param {Round} round
 */
export function afterRound(open, { match, score }) {
  if (match?.id !== open.id || match.number < open.number - 1) return open;
  const { totals, isOver } = standing(match, score);
  return isOver ? newMatch(open) : { ...open, number: match.number + 1, totals };
}
