/** Links that carry a board and its settings, and what becomes of them in mail and chat. */

/** @import { Board } from "./engine.js" */
/** @import { Choices, Settings } from "./types.js" */

import { codeFor } from "../engine/following.js";
import { BadInput, readBoard } from "./engine.js";
import { hasFirstRules, listsOf, offered, qOf, USUAL_SECONDS } from "./settings.js";
import { clockText, dictionaryName, missingLanguage } from "./wording.js";

// A link's version is its settings' `rules_version`. People keep links, so each must always open.
const VERSIONS = ["1", "2"];
const SETTINGS = ["language", "rules", "dice", "vowels", "dictionary", "min", "time"];
const CHECK_LENGTH = 3;
const LONGEST_WORD = 64;
const LONGEST_SECONDS = 86_400;
const SENTENCE_END = /[\s.,;:!?)\]>"'’”»…]+$/;
const CUT = "it was cut short or changed on its way. Ask for it again";

/** A link that gives no board. Its message is a whole sentence, for the player. */
export class BadLink extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super(`That link cannot be opened: ${reason}.`);
  }
}

/**
 * The address of a page beside this one, carrying a board and its settings. The check comes first,
 * where it outlasts a cut.
 * @param {string} page "./" or "table.html".
 * @param {string} board The board's code.
 * @param {Settings} settings
 */
export function linkTo(page, board, settings) {
  // Named rules may have a bare Q, and `[qu]` is Qu under any.
  const written = codeFor(board, settings.rules && !hasFirstRules(settings) ? "q" : "qu");
  const query = new URLSearchParams({
    v: String(settings.rules_version ?? 1),
    check: "",
    board: written,
    language: settings.language,
    rules: settings.rules ?? "dice",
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
 * What this page's address carries, or null. Damaged settings are mended, with a note for the
 * player; a damaged board throws a `BadLink`.
 * @param {Choices} choices
 * @returns {Promise<{board: Board, settings: Settings, note: string} | null>}
 */
export async function readLink(choices) {
  const text = (location.search + location.hash).replace(/&((amp|#0*38)(;|%3B))+/gi, "&");
  const query = new URLSearchParams(text.split("#")[0]);
  if (!query.has("board") && !query.has("v")) return null;
  if (!query.get("board")) throw new BadLink(CUT);
  const version = query.get("v") ?? String(choices.defaults.rules_version);
  if (!VERSIONS.includes(version)) throw new BadLink("it is from a newer version");

  const last = [...query.keys()].at(-1) ?? "";
  const notes = [mendSettings(query, last, choices)];
  const given = givenSettings(query, choices);
  const settings = offered(choices, { ...given, rules_version: Number(version) });
  if (given.dictionary && given.dictionary !== settings.dictionary) {
    const standIn = dictionaryName(settings.dictionary, choices);
    notes.push(`This server lacks the link’s dictionary, so “${standIn}” is in use.`);
  }
  const board = await givenBoard(query, last === "board", settings, choices);
  return { board, settings, note: notes.join(" ").trim() };
}

/** Takes a link's board out of the address bar, so that a reload does not go back to it. */
export function forgetLink() {
  if (location.search) history.replaceState(history.state, "", location.pathname);
}

/**
 * Mends the last setting, which is the one that a cut or a full stop damages. Gives a note if the
 * settings may not be the sender's.
 * @param {URLSearchParams} query
 * @param {string} last
 * @param {Choices} choices
 */
function mendSettings(query, last, choices) {
  const check = query.get("check")?.slice(CHECK_LENGTH);
  const isWhole = () => check === settingsCheck(query);
  if (isWhole()) return "";
  const doubt = "That link was cut short or changed, so its settings may not be the sender’s.";
  if (!SETTINGS.includes(last)) return check ? doubt : "";

  const value = (query.get(last) ?? "").replace(SENTENCE_END, "");
  const usual = usualValues(last, choices);
  const longer = usual.filter((whole) => whole.startsWith(value));
  for (const whole of [value, ...longer]) {
    query.set(last, whole);
    if (isWhole()) return "";
  }
  query.set(last, value);
  if (usual.includes(value) || (value && longer.length === 0)) return check ? doubt : "";

  // The start of a usual value. One digit may as well be a short round that somebody meant.
  if (/^\d$/.test(value)) return `That link may be cut short: its time is ${clockText(+value)}.`;
  if (longer.length === 1) query.set(last, longer[0]);
  else query.delete(last);
  return doubt;
}

/**
 * @param {string} name
 * @param {Choices} choices
 */
function usualValues(name, { languages, rules, dice, dictionaries }) {
  /** @param {{name: string}[]} named */
  const names = (named) => named.map((one) => one.name);
  /** @type {Record<string, string[]>} */
  const values = {
    language: names(languages),
    rules: [...names(rules), "dice"],
    dice: names(dice),
    vowels: ["any"],
    dictionary: dictionaries,
    time: [...USUAL_SECONDS.map(String), "none"],
  };
  return values[name] ?? [];
}

/**
 * @param {URLSearchParams} query
 * @param {Choices} choices
 * @returns {Partial<Settings>}
 */
function givenSettings(query, choices) {
  const { language, rules, dice, vowels, dictionary, min, time } = Object.fromEntries(query);
  /** @param {string} name @param {string} text */
  const isKnown = (name, text) => text === undefined || usualValues(name, choices).includes(text);
  /** @param {string} text @param {number} most */
  const isUpTo = (text, most) => /^\d+(\.\d+)?$/.test(text) && +text > 0 && +text <= most;

  if (!isKnown("language", language)) throw new BadLink(`it is in ${missingLanguage(language)}`);
  if (!isKnown("dice", dice)) throw new BadLink("this game does not have its dice");
  if (!isKnown("rules", rules)) throw new BadLink("this game does not have its rules");
  if (min && !(isUpTo(min, LONGEST_WORD) && Number.isInteger(+min))) {
    throw new BadLink("its shortest word makes no sense");
  }
  if (time && time !== "none" && !isUpTo(time, LONGEST_SECONDS)) {
    throw new BadLink("its time makes no sense");
  }
  // An address that somebody typed may call a language's lists as the command line does.
  const short = query.has("v") || !language ? -1 : listsOf("english").indexOf(dictionary, 1);
  return {
    language,
    dice,
    dictionary: short < 0 ? dictionary : listsOf(language)[short],
    rules: rules === "dice" ? null : rules,
    vowels: /^\d+$/.test(vowels) ? +vowels : null,
    min_length: min ? +min : undefined,
    seconds: time === "none" ? null : time ? +time : undefined,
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
  for (const code of endsLink
    ? [given, given.slice(0, -1), given.replace(SENTENCE_END, "")]
    : [given]) {
    if (code !== given && !SENTENCE_END.test(given)) break;
    if (check && check !== checkOf(code)) continue;
    const board = await readBoard(code, settings, { q }).catch((error) => {
      if (!(error instanceof BadInput)) throw error;
    });
    if (!board) continue;
    if (endsLink && !check && query.has("v") && looksCut(code, board, choices)) break;
    return board;
  }
  throw new BadLink(CUT);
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
  return checkOf(SETTINGS.map((name) => query.get(name)).join());
}

/**
 * A few characters of an FNV-1a hash. It shows an accident, and keeps no secret.
 * @param {string} text
 */
function checkOf(text) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECK_LENGTH, "0").slice(-CHECK_LENGTH);
}
