/** Short phrases for times, settings and winners, in the page's language. */

/** @import { Choices, Settings } from "./types.js" */

import { dictionariesOf } from "./settings.js";
import { isKey, locale, numberText, t } from "./text.js";

const LISTS = /** @type {const} */ (["list.full", "list.common", "list.kids"]);

/** @type {Map<string, Intl.DisplayNames>} */
const namers = new Map();

/**
 * "3:00". A part of a second counts as a whole one, so 0:00 means that time is up.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Short facts on one line.
 * @param {unknown[]} parts Those that are false or empty are left out.
 */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * "Word Hunt", from `word_hunt`.
 * @param {string} name
 */
export function titled(name) {
  return name.split("_").map(capitalized).join(" ");
}

/** @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} code
 * @param {string} [inLocale]
 */
export function nameOfLocale(code, inLocale = locale) {
  const namer = namers.get(inLocale) ?? new Intl.DisplayNames(inLocale, { type: "language" });
  namers.set(inLocale, namer);
  return capitalized(namer.of(code) ?? code);
}

/**
 * @param {string} name
 * @param {Choices} choices
 */
export function languageName(name, { codes }) {
  return Object.hasOwn(codes, name) ? nameOfLocale(codes[name]) : titled(name);
}

/** @param {string} name */
export function rulesName(name) {
  const key = `rules.${name}`;
  return isKey(key) ? t(key) : titled(name);
}

/**
 * "Super Big, 6×6". A language's dice are called after it, and a host's own keep their name.
 * @param {string} name
 * @param {Choices} choices
 */
export function diceName(name, choices) {
  const key = `dice.${name}`;
  const language = languageName(name.replace(/_big$/, ""), choices);
  const ofLanguage = name.endsWith("_big") ? t("big_dice_of", { language }) : language;
  const shape = choices.dice.find((set) => set.name === name)?.shape.join("×");
  return [isKey(key) ? t(key) : ofLanguage, shape].filter(Boolean).join(", ");
}

/**
 * A built-in's title. A user's file keeps its name.
 * @param {string} name
 * @param {Choices} choices
 */
export function dictionaryName(name, choices) {
  for (const language of choices.languages) {
    const key = LISTS[dictionariesOf(language.name).indexOf(name)];
    if (key) return t(key, { language: languageName(language.name, choices) });
  }
  return name;
}

/**
 * "Big, 5×5 · Full English · 4+ letters · 3:00".
 * @param {Settings} settings
 * @param {Choices} choices
 */
export function settingsText({ dice, dictionary, rules, min_length, seconds, diagonals }, choices) {
  return dotted(
    diceName(dice, choices),
    dictionaryName(dictionary, choices),
    rules && t("named_rules", { name: rulesName(rules) }),
    t("letters_or_more", { count: min_length }),
    diagonals === false && t("setting.no_diagonals"),
    seconds ? clockText(seconds) : t("untimed"),
  );
}

/**
 * "Ann wins", or "Ann and Bo tie the round".
 * @param {string[]} winners
 * @param {"game" | "round" | "match"} [what] A game is a match of one round.
 */
export function winnersText(winners, what = "game") {
  if (winners.length === 0) return t("nobody_scored");
  const names = new Intl.ListFormat(locale).format(winners);
  return winners.length === 1 ? t(`wins.${what}`, { name: names }) : t(`tie.${what}`, { names });
}

/**
 * "Ann 52, Bo 40".
 * @param {{name: string, total: number}[]} players
 */
export function totalsText(players) {
  const ranked = [...players].sort((a, b) => b.total - a.total);
  return ranked.map(({ name, total }) => `${name} ${numberText(total)}`).join(", ");
}
