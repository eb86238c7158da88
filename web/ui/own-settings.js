/** What the player has chosen, for every page and tab. Only a pick from a menu changes it. */

/** @import { MenuPick } from "./settings.js" */
/** @import { Choices, Chosen, Settings } from "./types.js" */

import { chosenIn, restoredSettings, settingsKey, without, withPick } from "./settings.js";
import { get, read, write } from "./storage.js";
import { locale } from "./text.js";

const NAME = "boggle.settings";
const VERSION = 2;

/**
 * The player's choices, in the page's language unless they or the host have named another.
 * @param {Choices} choices
 * @returns {Chosen}
 */
export function ownChoices(choices) {
  return { language: spokenLanguage(choices), ...storedChoices(choices) };
}

/** @param {Choices} choices */
export function hasChosen(choices) {
  return Object.keys(storedChoices(choices)).length > 0;
}

/**
 * @param {Choices} choices
 * @param {MenuPick} pick
 * @param {string} language That of the game in which it was made, which its dice and words suit.
 */
export function keepPick(choices, pick, language) {
  /** @type {MenuPick[]} */
  const picks = ["dice", "dictionary"].includes(pick.name)
    ? [{ name: "language", value: language }, pick]
    : [pick];
  const chosen = picks.reduce((own, each) => withPick(choices, own, each), ownChoices(choices));
  store(chosen, choices.defaults);
}

/**
 * Choices lapse when the server is given other defaults, which whoever started it will expect to see.
 * @param {Choices} choices
 * @returns {Chosen}
 */
function storedChoices(choices) {
  const { chosen, defaults } = read(NAME, VERSION) ?? upgrade(choices);
  const areCurrent =
    settingsKey(restoredSettings(choices, defaults ?? {})) === settingsKey(choices.defaults);
  return (areCurrent && chosen) || {};
}

/** @param {Choices} choices */
function spokenLanguage({ any_language, languages, codes, defaults }) {
  const spoken = any_language && languages.find(({ name }) => codes[name] === locale);
  return spoken ? spoken.name : defaults.language;
}

/**
 * Version 1 held whole settings. Before that, they were in each page's saved game, with the
 * server's defaults beside it.
 * @param {Choices} choices
 */
function upgrade(choices) {
  /** @param {string} name */
  const first = (name) => read(name, 1, "sessionStorage") ?? read(name, 1);
  const pages = ["boggle.solo", "boggle.table"];
  const inGames = pages.map((name) => ({ ...first(name), defaults: first(`${name}.defaults`) }));
  for (const { settings, defaults } of [read(NAME, 1) ?? {}, ...inGames]) {
    const whole = settings && restoredSettings(choices, settings);
    if (!whole || settingsKey(whole) === settingsKey(choices.defaults)) continue;
    // The stored values win, since a language or a word file that is missing now may come back.
    const chosen = chosenIn(choices, { ...whole, ...settings });
    return store(without(chosen, "vowels", "rules_version"), defaults ?? choices.defaults);
  }
  // Somebody who has played here before goes on in the same language.
  const { language } = choices.defaults;
  const staysIn = spokenLanguage(choices) !== language && pages.some((name) => get(name));
  return store(staysIn ? { language } : {}, choices.defaults);
}

/**
 * @param {Chosen} chosen
 * @param {Settings} defaults The server's, when it was chosen.
 */
function store(chosen, defaults) {
  const stored = { version: VERSION, chosen, defaults };
  write(NAME, stored);
  return stored;
}
