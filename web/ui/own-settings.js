/** The player's own settings: one store for every page and tab, which only a choice changes. */

/** @import { Choices, Settings } from "./types.js" */

import { offered, settingsKey, withChoice, withLatestRules } from "./settings.js";
import { load, read, write } from "./storage.js";

const KEY = "boggle.settings";
const VERSION = 1;

/**
 * A choice may bring others with it, so they are made in this order.
 * @type {(keyof Settings)[]}
 */
const KEPT = ["language", "dice", "rules", "dictionary", "min_length", "seconds"];

/**
 * @typedef {object} Stored
 * @property {number} version
 * @property {Partial<Settings> | null} settings Null until something is chosen.
 * @property {Partial<Settings>} defaults The server's, when it was.
 */

/** @type {Stored | null} For a browser that stores nothing. */
let thisVisit = null;

/**
 * The settings that the player chose, or null. They lapse when the server is given other defaults,
 * which whoever started it will expect to see.
 * @param {Choices} choices
 */
export function chosenSettings(choices) {
  /** @type {Stored} */
  const { settings, defaults } = read("localStorage", KEY, VERSION) ?? thisVisit ?? adopt(choices);
  const current = settingsKey(offered(choices, defaults ?? {})) === settingsKey(choices.defaults);
  if (!settings || !current) return null;
  return withLatestRules(choices, { ...offered(choices, settings), vowels: null });
}

/**
 * What a new round or room starts with.
 * @param {Choices} choices
 * @returns {Settings}
 */
export function ownSettings(choices) {
  return chosenSettings(choices) ?? choices.defaults;
}

/**
 * Keeps what a player has just changed, and nothing else: `before` may be a link's.
 * @param {Choices} choices
 * @param {Settings} before
 * @param {Settings} after
 */
export function keepChoices(choices, before, after) {
  const changed = KEPT.filter((name) => before[name] !== after[name]);
  if (changed.length === 0) return;
  // Dice and dictionaries belong to their language.
  if (changed.includes("dice") || changed.includes("dictionary")) changed.unshift("language");
  const settings = changed.reduce(
    (own, name) => withChoice(choices, own, name, after[name]),
    ownSettings(choices),
  );
  store(settings, choices.defaults);
}

/**
 * The first release kept the settings in each page's saved game, and its defaults beside it.
 * @param {Choices} choices
 */
function adopt(choices) {
  for (const page of ["solo", "table"]) {
    const settings = load(`boggle.${page}`, 1)?.settings;
    const defaults = load(`boggle.${page}.defaults`, 1) ?? choices.defaults;
    if (settings && settingsKey(offered(choices, settings)) !== settingsKey(choices.defaults)) {
      return store(settings, defaults);
    }
  }
  return { version: VERSION, settings: null, defaults: choices.defaults };
}

/**
 * @param {Partial<Settings>} settings
 * @param {Partial<Settings>} defaults
 */
function store(settings, defaults) {
  thisVisit = { version: VERSION, settings, defaults };
  write("localStorage", KEY, thisVisit);
  return thisVisit;
}
