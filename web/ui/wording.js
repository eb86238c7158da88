/** @import { Choices, DiceSet, Settings, Status } from "./types.js" */

import { listsOf } from "./settings.js";

/** @type {Record<Exclude<Status, "ok">, string>} */
export const REASONS = {
  repeated: "already entered",
  too_short: "too short",
  too_long: "too long",
  not_in_dictionary: "not in the dictionary",
  not_on_board: "not on the board",
  shared: "shared",
};

const LIST_TITLES = ["Full", "Common", "Kids’"];

/**
 * "1 point", "2 points".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "3:00". A part of a second counts as a whole one, so 0:00 means that time is up.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * "Word Hunt", from `word_hunt`.
 * @param {string} name
 */
export function titled(name) {
  return name.replaceAll("_", " ").replace(/(?<=^| )./g, (first) => first.toUpperCase());
}

/**
 * "Super Big, 6×6".
 * @param {DiceSet} dice
 */
export function diceName({ name, shape }) {
  return `${name === "new" ? "Standard" : titled(name)}, ${shape.join("×")}`;
}

/**
 * A built-in's title. A user's file keeps its name.
 * @param {string} name
 * @param {Choices} choices
 */
export function dictionaryName(name, { languages }) {
  for (const language of languages) {
    const title = LIST_TITLES[listsOf(language.name).indexOf(name)];
    if (title) return `${title} ${titled(language.name)}`;
  }
  return name;
}

/**
 * "Big, 5×5 · Full English · 4+ letters · 3:00".
 * @param {Settings} settings
 * @param {Choices} choices
 */
export function settingsText({ dice, dictionary, rules, min_length, seconds }, choices) {
  const set = choices.dice.find(({ name }) => name === dice);
  const parts = [
    set ? diceName(set) : titled(dice),
    dictionaryName(dictionary, choices),
    rules && `${titled(rules)} rules`,
    `${min_length}+ letters`,
    seconds ? clockText(seconds) : "Untimed",
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * The end of a sentence about something in a language that is not on offer.
 * @param {string} name
 */
export function missingLanguage(name) {
  const remedy = "Whoever runs the game can add the languages with “pip install ./languages”";
  return `${titled(name)}, which is not installed here. ${remedy}`;
}
