/** Best scores and the days played. They are kept apart, to outlast their rounds in the history. */

/** @import { Settings } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */

import { settingsKey } from "../../ui/settings.js";
import { read, write } from "../../ui/storage.js";

const NAME = "boggle.records";
const VERSION = 1;
const DAY_MS = 86_400_000;

/** @typedef {{settings: Settings, points: number, round: string}} Best */
/** @typedef {{bests: Best[], days: string[]}} Records The latest best comes first. */

/** @returns {Records} */
export function records() {
  const { bests = [], days = [] } = read(NAME, VERSION) ?? {};
  return { bests, days };
}

/**
 * The date in UTC, which names the board of the day.
 * @param {number} [daysAgo]
 */
export function today(daysAgo = 0) {
  return new Date(Date.now() - daysAgo * DAY_MS).toISOString().slice(0, 10);
}

/** @param {Settings} settings */
export function bestFor(settings) {
  return records().bests.find((best) => settingsKey(best.settings) === settingsKey(settings));
}

/** For how many days in a row the board of the day was played. Today's may be still to come. */
export function streak() {
  const days = new Set(records().days);
  const first = days.has(today()) ? 0 : 1;
  let length = 0;
  while (days.has(today(first + length))) length++;
  return length;
}

/**
 * Takes note of a round that has just been scored. Only one that was played alone, with no sight
 * of its answers, can set a best score.
 * @param {Round} round
 */
export function addToRecords({ id, settings, hinted, day, way = "alone", score }) {
  const counts = score?.points && way === "alone" && !hinted && !score.seen;
  addRecords({
    bests: counts ? [{ settings, points: score.points, round: id }] : [],
    days: day ? [day] : [],
  });
}

/**
 * Keeps the higher of two bests for the same settings, and says whether they could be stored.
 * @param {Records} added
 */
export function addRecords(added) {
  const { bests, days } = records();
  const higher = added.bests.filter((best) => best.points > (bestFor(best.settings)?.points ?? 0));
  const beaten = higher.map(({ settings }) => settingsKey(settings));
  return write(NAME, {
    version: VERSION,
    bests: [...higher, ...bests.filter(({ settings }) => !beaten.includes(settingsKey(settings)))],
    days: [...new Set([...days, ...added.days])],
  });
}
