/** What a player chose, and the settings that follow from it. */

/** @import { Q } from "../engine/types.js" */
/** @import { Choices, Chosen, DiceLook, Language, Settings } from "./types.js" */

/**
 * One answer to one menu.
 * @typedef {{name: keyof Settings, value: Settings[keyof Settings]}} MenuPick
 */

export const USUAL_SECONDS = [30, 60, 120, 180, 240, 300, 600];

/**
 * Fills in what was not chosen, and replaces what is not on offer here. The language gives the dice
 * and the words, the dice give the rules, and the rules give the shortest word and the time.
 * @param {Choices} choices
 * @param {Chosen} chosen
 * @returns {Settings}
 */
export function settingsFrom(choices, chosen) {
  const { defaults } = choices;
  const language = languageNamed(choices, chosen.language);
  const dice = choices.dice.find(({ name }) => name === chosen.dice)?.name ?? language.dice[0];
  const named = choices.rules.find(({ name }) => name === chosen.rules)?.name ?? defaults.rules;
  const rules = chosen.rules === null ? null : named;
  const usual = rulesOf(choices, { rules, dice });
  const { dictionary = "", min_length = usual.min_length, seconds = usual.seconds } = chosen;
  const [fewest, most] = diceSet(choices, dice).vowel_range;
  const vowels = chosen.vowels ?? -1;
  return {
    language: language.name,
    dice,
    vowels: vowels >= fewest && vowels <= most ? vowels : null,
    dictionary: choices.dictionaries.includes(dictionary) ? dictionary : language.dictionaries[0],
    rules,
    min_length,
    seconds,
    diagonals: chosen.diagonals ?? true,
    rules_version: chosen.rules_version ?? defaults.rules_version,
  };
}

/**
 * Settings from storage or a link. Those that name no language take their dictionary's.
 * @param {Choices} choices
 * @param {Chosen} given
 */
export function restoredSettings(choices, given) {
  const { dictionary = "", rules_version = 1 } = given;
  const owner = choices.languages.find(({ dictionaries }) => dictionaries.includes(dictionary));
  return settingsFrom(choices, {
    ...given,
    language: given.language ?? owner?.name,
    rules_version,
  });
}

/**
 * What is chosen after one more pick. Another language keeps the size of the dice and the kind of
 * word list. Rules bring their own shortest word and time, but dice leave chosen ones alone.
 * @param {Choices} choices
 * @param {Chosen} chosen
 * @param {MenuPick} pick
 * @returns {Chosen}
 */
export function withPick(choices, chosen, { name, value }) {
  const before = settingsFrom(choices, chosen);
  const after = { ...chosen, [name]: value };
  if (value === before[name]) return after;
  if (name === "dice") return without(after, "vowels");
  if (name === "rules") return without(after, "min_length", "seconds", "rules_version");
  if (name !== "language") return after;

  const language = languageNamed(choices, after.language);
  const [rows] = diceSet(choices, before.dice).shape;
  const dice = language.dice.find((set) => diceSet(choices, set).shape[0] === rows);
  const kind = dictionariesOf(before.language).indexOf(before.dictionary);
  const dictionary = kind > 0 ? dictionariesOf(language.name)[kind] : undefined;
  return { ...without(after, "vowels", "rules_version"), dice, dictionary };
}

/**
 * Tells what was chosen in settings that come whole, as a link's or a room's do. The shortest word
 * and the time count as chosen only if they are unusual, or are among the `known` choices.
 * @param {Choices} choices
 * @param {Settings} settings
 * @param {Chosen} [known]
 * @returns {Chosen}
 */
export function chosenIn(choices, settings, known = {}) {
  const names = /** @type {const} */ (["min_length", "seconds"]);
  const usual = settingsFrom(choices, without(settings, ...names));
  const following = names.filter((n) => settings[n] === usual[n] && settings[n] !== known[n]);
  return without(settings, ...following);
}

/**
 * @param {Chosen} chosen
 * @param {(keyof Settings)[]} names
 */
export function without(chosen, ...names) {
  const rest = { ...chosen };
  for (const name of names) delete rest[name];
  return rest;
}

/**
 * @param {Choices} choices
 * @param {string} name
 */
export function diceSet(choices, name) {
  return choices.dice.find((dice) => dice.name === name) ?? choices.dice[0];
}

/**
 * The language of that name, or the default one if it is not on offer.
 * @param {Choices} choices
 * @param {string | undefined} name
 */
export function languageNamed({ languages, defaults }, name) {
  /** @param {string | undefined} wanted */
  const find = (wanted) => languages.find((language) => language.name === wanted);
  return find(name) ?? find(defaults.language) ?? languages[0];
}

/**
 * The names of a language's full list of words, its common ones and its kids'.
 * @param {string} language
 */
export function dictionariesOf(language) {
  const start = language === "english" ? "" : `${language}_`;
  return [language, `${start}common`, `${start}kids`];
}

/**
 * The named rules, or else those of the dice.
 * @param {Choices} choices
 * @param {{rules: string | null, dice: string}} settings
 */
export function rulesOf(choices, { rules, dice }) {
  const wanted = rules ?? diceSet(choices, dice).rules;
  return choices.rules.find(({ name }) => name === wanted) ?? choices.rules[0];
}

/**
 * @param {Choices} choices
 * @param {Settings} settings
 * @returns {DiceLook}
 */
export function diceLook(choices, settings) {
  const language = languageNamed(choices, settings.language);
  const ownsWords = (/** @type {Language} */ { dictionaries }) =>
    dictionaries.includes(settings.dictionary);
  const { letter_points } = hasVersion1Rules(settings)
    ? languageNamed(choices, "english")
    : ([language, ...choices.languages].find(ownsWords) ?? language);
  return {
    language,
    letterPoints: letter_points[rulesOf(choices, settings).name],
    forKids: settings.dictionary === dictionariesOf(language.name)[2],
    diagonals: settings.diagonals,
  };
}

/** @param {Settings} settings */
export function hasVersion1Rules({ rules_version = 1 }) {
  return rules_version === 1;
}

/**
 * What a Q is in a game, on its rolls and in a board that somebody types.
 * @param {Choices} choices
 * @param {Settings} settings
 * @returns {{rolled: Q, typed: Q}}
 */
export function qOf(choices, settings) {
  const rolled = rulesOf(choices, settings).bare_q && !hasVersion1Rules(settings) ? "q" : "qu";
  return { rolled, typed: diceSet(choices, settings.dice).bare_q ? "q" : rolled };
}

/**
 * Text that is equal for two settings that make the same game, whatever their vowels.
 * @param {Settings} settings
 */
export function settingsKey(settings) {
  const { language, dice, dictionary, rules, min_length, seconds, diagonals = true } = settings;
  return JSON.stringify([language, dice, dictionary, rules, min_length, seconds, diagonals]);
}
