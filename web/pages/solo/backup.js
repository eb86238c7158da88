/** A player's history as a file, to keep or to take to another device. */

/** @import { Wording } from "../../ui/text.js" */

import { STRENGTHS } from "./computer.js";

const FORMAT = "boggle-history";
const VERSION = 1;

/** @typedef {string | Shape[] | {[field: string]: Shape} | ((value: any) => boolean)} Shape */

/** @param {Shape} shape */
const optional = (shape) => (/** @type {unknown} */ value) =>
  value == null || !firstMismatch(value, shape);
/** @param {Shape} shape */
const byName = (shape) => (/** @type {any} */ all) =>
  !firstMismatch(Object.values(all ?? [null]), [shape]);
/** @param {any} rows */
const isGrid = (rows) =>
  !firstMismatch(rows, [["string"]]) &&
  rows[0]?.length > 0 &&
  rows.every((/** @type {string[]} */ row) => row.length === rows[0].length);

const PATH = optional([["number"]]);
const BOARD = { code: "string", rows: isGrid, bonuses: [{ cell: ["number"], bonus: "string" }] };
const SETTINGS = { language: "string", dice: "string", dictionary: "string", min_length: "number" };
const TOTALS = [{ name: "string", total: "number" }];
const SOLO_ROUND = {
  id: "string",
  board: BOARD,
  settings: SETTINGS,
  written: ["string"],
  paths: optional(byName(PATH)),
  over: "boolean",
  way: optional((way) => ["alone", "computer", "all"].includes(way)),
  score: optional({ points: "number", maximum: "number" }),
  match: optional({
    strength: (name) => Object.hasOwn(STRENGTHS, name),
    number: "number",
    totals: ["number"],
  }),
};
const SHARED_ROUND = {
  id: "string",
  number: "number",
  board: BOARD,
  settings: SETTINGS,
  totals: optional(TOTALS),
  result: {
    scores: byName("number"),
    winners: ["string"],
    words: byName([{ text: "string", points: "number", path: PATH }]),
  },
};
const MATCH = {
  id: "string",
  names: ["string"],
  clock: {},
  rounds: (/** @type {any} */ rounds) =>
    rounds?.length > 0 &&
    !firstMismatch(rounds, [
      { board: "string", settings: {}, lists: ["string"], accepted: ["string"] },
    ]),
};
const BACKUP = {
  version: (/** @type {unknown} */ version) => version === VERSION,
  solo: [{ at: "number", record: SOLO_ROUND }],
  shared: [{ at: "number", record: SHARED_ROUND }],
  matches: [{ at: "number", record: MATCH }],
  records: { bests: [{ settings: SETTINGS, points: "number" }], days: ["string"] },
};

/** @typedef {Record<"solo" | "shared" | "matches", {at: number, record: any}[]> & {records: any}} Backup */

/** @param {Backup} backup */
export function writeBackup(backup) {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

/**
 * All of a file, or what is wrong with it.
 * @param {string} text
 * @returns {{backup: Backup} | {problem: Wording}}
 */
export function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {}
  if (backup?.format !== FORMAT) return { problem: { key: "backup.not_one" } };
  if (backup.version > VERSION) return { problem: { key: "backup.newer" } };
  const place = firstMismatch(backup, BACKUP)?.join(".");
  return place ? { problem: { key: "backup.damaged", values: { place } } } : { backup };
}

/**
 * The way to the first part of a value that does not have its shape, or null.
 * @param {any} value
 * @param {Shape} shape A type's name, a list of one shape, fields, or a test.
 * @returns {string[] | null}
 */
function firstMismatch(value, shape) {
  if (typeof shape === "function") return shape(value) ? null : [];
  if (typeof shape === "string") return typeof value === shape ? null : [];
  if (!value || typeof value !== "object" || Array.isArray(value) !== Array.isArray(shape))
    return [];
  for (const field of Object.keys(Array.isArray(shape) ? value : shape)) {
    const way = firstMismatch(value[field], Array.isArray(shape) ? shape[0] : shape[field]);
    if (way) return [field, ...way];
  }
  return null;
}
