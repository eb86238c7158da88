/** Links that carry a board and its settings. Mail and chat may cut or change them on the way. */

/** @import { Board, Choices, Chosen, Settings } from "./types.js" */

import { codeFor } from "../engine/following.js";
import { BadInput, keepBadInput, readBoard } from "./engine.js";
import { hashOf } from "./ids.js";
import { tell } from "./notice.js";
import { clockText, dictionaryName, languageName } from "./phrases.js";
import {
  dictionariesOf,
  hasVersion1Rules,
  qOf,
  restoredSettings,
  USUAL_SECONDS,
} from "./settings.js";
import { t } from "./text.js";

// A link's version is its settings' `rules_version`. People keep links, so each must always open.
const VERSIONS = ["1", "2"];
const SETTINGS = ["language", "rules", "dice", "vowels", "dictionary", "min", "time"];
const CHECK_LENGTH = 3;
const MAX_WORD_LENGTH = 64;
const MAX_SECONDS = 86_400;
const SENTENCE_END = /[\s.,;:!?)\]>"'’”»…]+$/;

/** A link that gives no board. Its message is for the player. */
class BadLink extends Error {}

/**
 * The address of a page beside this one, carrying a board and its settings. `check` is near the
 * start, so that it is still there when the end of the link has been cut off.
 * @param {string} page "./" or "table.html".
 * @param {string} board The board's code.
 * @param {Settings} settings
 */
export function linkTo(page, board, settings) {
  // Named rules may have a bare Q, and `[qu]` is Qu under any.
  const written = codeFor(board, settings.rules && !hasVersion1Rules(settings) ? "q" : "qu");
  const query = new URLSearchParams({
    v: String(settings.rules_version ?? 1),
    check: "",
    board: written,
    language: settings.language,
    rules: settings.rules ?? "dice",
    ...(!settings.diagonals && { diagonals: "no" }),
    dice: settings.dice,
    vowels: String(settings.vowels ?? "any"),
    dictionary: settings.dictionary,
    min: String(settings.min_length),
    time: String(settings.seconds ?? "none"),
  });
  query.set("check", checkOf(written) + settingsCheck(query));
  return new URL(`${page}?${query}`, location.href).href;
}

/**
 * What this page's address carries, or null. The player is told of anything that is wrong with it.
 * @param {Choices} choices
 */
export async function openLink(choices) {
  try {
    const link = await readLink(location.search + location.hash, choices);
    if (link?.note) tell(link.note);
    return link;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    tell(error.message);
    forgetLink();
    return null;
  }
}

/** Takes a link's board out of the address bar, so that a reload does not go back to it. */
export function forgetLink() {
  if (location.search) history.replaceState(history.state, "", location.pathname);
}

/**
 * @param {string} text An address, from its `?` on.
 * @param {Choices} choices
 * @returns {Promise<{board: Board, settings: Settings, note: string} | null>}
 */
export async function readLink(text, choices) {
  const query = new URLSearchParams(text.replace(/&((amp|#0*38)(;|%3B))+/gi, "&").split("#")[0]);
  if (!query.has("board") && !query.has("v")) return null;
  const [last, ending] = [...query].at(-1) ?? ["", ""];
  if (last !== "board") query.set(last, ending.replace(SENTENCE_END, ""));
  const check = query.get("check");
  const isWhole = check ? check.slice(CHECK_LENGTH) === settingsCheck(query) : query.get(last);
  const version = query.get("v") ?? String(choices.defaults.rules_version);
  if (!query.get("board")) throw new BadLink(t("link.cut"));
  if (!VERSIONS.includes(version)) throw new BadLink(t("link.newer"));
  if (!isWhole) throw new BadLink(t("link.cut"));

  const given = givenSettings(query, choices);
  const settings = restoredSettings(choices, { ...given, rules_version: Number(version) });
  const board = await givenBoard(query, last === "board", settings, choices);
  let note = "";
  if (given.dictionary && given.dictionary !== settings.dictionary) {
    note = t("link.other_dictionary", { name: dictionaryName(settings.dictionary, choices) });
  } else if (!check && query.has("v") && last === "time" && mayBeCut(query.get("time"))) {
    note = t("link.odd_time", { time: clockText(Number(settings.seconds)) });
  }
  return { board, settings, note };
}

/**
 * Whether a time is the start of a usual one. A link with no `check` shows a cut only in this way.
 * @param {string | null} time
 */
function mayBeCut(time) {
  const usual = USUAL_SECONDS.map(String);
  return !usual.includes(`${time}`) && usual.some((whole) => whole.startsWith(`${time}`));
}

/**
 * @param {URLSearchParams} query
 * @param {Choices} choices
 * @returns {Chosen}
 */
function givenSettings(query, choices) {
  const given = Object.fromEntries(query);
  const { language, rules, dice, vowels, dictionary, min, time, diagonals } = given;
  /** @param {{name: string}[]} named @param {string | undefined} text */
  const lacks = (named, text) => text !== undefined && !named.some(({ name }) => name === text);
  /** @param {string} text @param {number} most */
  const isUpTo = (text, most) => /^\d+(\.\d+)?$/.test(text) && +text > 0 && +text <= most;

  if (lacks(choices.languages, language)) {
    throw new BadLink(t("link.language", { language: languageName(language, choices) }));
  }
  if (lacks(choices.dice, dice)) throw new BadLink(t("link.dice"));
  if (rules !== "dice" && lacks(choices.rules, rules)) throw new BadLink(t("link.rules"));
  if (min && !(isUpTo(min, MAX_WORD_LENGTH) && Number.isInteger(+min))) {
    throw new BadLink(t("link.min"));
  }
  if (time && time !== "none" && !isUpTo(time, MAX_SECONDS)) throw new BadLink(t("link.time"));
  if (!/^(any|\d+)$/.test(vowels ?? "any") || !/^(yes|no)$/.test(diagonals ?? "yes")) {
    throw new BadLink(t("link.cut"));
  }
  // An address that somebody typed may call a language's lists as the command line does.
  const short = query.has("v") || !language ? -1 : dictionariesOf("english").indexOf(dictionary, 1);
  return {
    language,
    dice,
    dictionary: short < 0 ? dictionary : dictionariesOf(language)[short],
    rules: rules === "dice" ? null : rules,
    vowels: /^\d+$/.test(vowels) ? +vowels : null,
    min_length: min ? +min : undefined,
    seconds: time === "none" ? null : time ? +time : undefined,
    diagonals: diagonals !== "no",
  };
}

/**
 * @param {URLSearchParams} query
 * @param {boolean} endsLink Whether nothing follows the board, which may then be cut.
 * @param {Settings} settings
 * @param {Choices} choices
 */
async function givenBoard(query, endsLink, settings, choices) {
  const given = query.get("board") ?? "";
  const check = query.get("check")?.slice(0, CHECK_LENGTH);
  const q = qOf(choices, settings).rolled;
  // A full stop may be a blank die, so the board is first tried as it stands.
  const bare = endsLink && SENTENCE_END.test(given) ? given.replace(SENTENCE_END, "") : null;
  for (const code of bare === null ? [given] : [given, given.slice(0, -1), bare]) {
    if (check && check !== checkOf(code)) continue;
    const board = await readBoard(code, settings, { q }).catch(keepBadInput);
    if (board instanceof BadInput) continue;
    if (endsLink && !check && query.has("v") && looksCut(code, board, choices)) break;
    return board;
  }
  throw new BadLink(t("link.cut"));
}

/**
 * Whether a board is the first rows of some dice's, or only a part of the first.
 * @param {string} code
 * @param {Board} board
 * @param {Choices} choices
 */
function looksCut(code, { rows }, { dice }) {
  const widths = dice.map(({ shape }) => shape[1]);
  if (!code.includes("/")) return rows.flat().length <= Math.max(...widths);
  return widths.includes(rows[0].length) && rows.length < rows[0].length;
}

/** @param {URLSearchParams} query */
function settingsCheck(query) {
  return checkOf([...SETTINGS.map((name) => query.get(name)), ...query.getAll("diagonals")].join());
}

/**
 * A few characters of a hash. They show an accident, and keep no secret.
 * @param {string} text
 */
function checkOf(text) {
  return hashOf(text).toString(36).padStart(CHECK_LENGTH, "0").slice(-CHECK_LENGTH);
}
