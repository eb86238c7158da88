/**
 * A round's clock. It goes by the time of day, since timers are slowed in a hidden tab and stop
 * while a phone sleeps.
 * @typedef {object} Clock
 * @property {number | null} endsAt While it runs: when it ends, as `Date.now()`.
 * @property {number | null} left While it does not: the seconds on it, or null for no limit.
 */

/** @param {Clock} clock */
export function secondsLeft({ endsAt, left }) {
  return endsAt === null ? left : Math.max(0, (endsAt - Date.now()) / 1000);
}

/**
 * @param {Clock} clock
 * @returns {Clock}
 */
export function started(clock) {
  const left = secondsLeft(clock);
  return { left, endsAt: left === null ? null : Date.now() + left * 1000 };
}

/**
 * @param {Clock} clock
 * @returns {Clock}
 */
export function stopped(clock) {
  return { left: secondsLeft(clock), endsAt: null };
}
