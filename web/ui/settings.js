/** How a game's settings hang together. */

/** @import { Q } from "../engine/types.js" */
/** @import { Choices, DiceLook, Language, Settings } from "./types.js" */

export const USUAL_SECONDS = [30, 60, 120, 180, 240, 300, 600];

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
 * @param {string} name
 */
export function languageNamed({ languages, defaults }, name) {
  /** @param {string} wanted */
  const find = (wanted) => languages.find((language) => language.name === wanted);
  return find(name) ?? find(defaults.language) ?? languages[0];
}

/**
 * The names of a language's full list of words, its common ones and its kids'.
 * @param {string} language
 */
export function listsOf(language) {
  const start = language === "english" ? "" : `${language}_`;
  return [language, `${start}common`, `${start}kids`];
}

/**
 * The named rules, or else those of the dice.
 * @param {Choices} choices
 * @param {Settings} settings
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
  const { letter_points } = hasFirstRules(settings)
    ? languageNamed(choices, "english")
    : ([language, ...choices.languages].find(ownsWords) ?? language);
  const forKids = settings.dictionary === listsOf(language.name)[2];
  return { language, letterPoints: letter_points[rulesOf(choices, settings).name], forKids };
}

/** @param {Settings} settings */
export function hasFirstRules({ rules_version = 1 }) {
  return rules_version === 1;
}

/**
 * The same choices, for a game that begins now.
 * @param {Choices} choices
 * @param {Settings} settings
 * @returns {Settings}
 */
export function withLatestRules({ defaults }, settings) {
  return { ...settings, rules_version: defaults.rules_version };
}

/**
 * What a Q is in a game, on its rolls and in a board that somebody types.
 * @param {Choices} choices
 * @param {Settings} settings
 * @returns {{rolled: Q, typed: Q}}
 */
export function qOf(choices, settings) {
  const rolled = rulesOf(choices, settings).bare_q && !hasFirstRules(settings) ? "q" : "qu";
  return { rolled, typed: diceSet(choices, settings.dice).bare_q ? "q" : rolled };
}

/**
 * The settings after one choice. A language brings its dice and dictionary, and dice and rules
 * bring their shortest word and their time. A time that the player chose outlasts other dice.
 * @template {keyof Settings} Name
 * @param {Choices} choices
 * @param {Settings} settings
 * @param {Name} name
 * @param {Settings[Name]} value
 * @returns {Settings}
 */
export function withChoice(choices, settings, name, value) {
  if (value === settings[name]) return settings;
  const chosen = { ...settings, [name]: value };
  if (name === "language") {
    const { dice, dictionaries } = languageNamed(choices, chosen.language);
    const [rows] = diceSet(choices, settings.dice).shape;
    const alike = dice.find((set) => diceSet(choices, set).shape[0] === rows) ?? dice[0];
    const spoken = { ...chosen, dictionary: dictionaries[0], vowels: null };
    return withLatestRules(choices, withChoice(choices, spoken, "dice", alike));
  }
  const { min_length, seconds } = rulesOf(choices, chosen);
  if (name === "rules") return withLatestRules(choices, { ...chosen, min_length, seconds });
  if (name !== "dice") return chosen;
  const timeWasChosen = settings.seconds !== rulesOf(choices, settings).seconds;
  return { ...chosen, vowels: null, min_length, seconds: timeWasChosen ? chosen.seconds : seconds };
}

/**
 * Settings from storage or a link, with what they lack filled in and what is not on offer here
 * replaced. Those from before there were languages take their dictionary's.
 * @param {Choices} choices
 * @param {Partial<Settings>} given
 * @returns {Settings}
 */
export function offered(choices, given) {
  const { defaults, languages } = choices;
  const owner = languages.find(({ dictionaries }) => dictionaries.includes(given.dictionary ?? ""));
  const { name } = languageNamed(choices, given.language ?? owner?.name ?? defaults.language);
  let settings = withChoice(choices, defaults, "language", name);
  if (given.dice && choices.dice.some(({ name }) => name === given.dice)) {
    settings = withChoice(choices, settings, "dice", given.dice);
  }
  if (given.rules === null || choices.rules.some(({ name }) => name === given.rules)) {
    settings = withChoice(choices, settings, "rules", given.rules ?? null);
  }
  const { dictionary = "", min_length = settings.min_length, seconds = settings.seconds } = given;
  const [fewest, most] = diceSet(choices, settings.dice).vowel_range;
  const vowels = given.vowels ?? -1;
  return {
    ...settings,
    vowels: vowels >= fewest && vowels <= most ? vowels : null,
    dictionary: choices.dictionaries.includes(dictionary) ? dictionary : settings.dictionary,
    min_length,
    seconds,
    rules_version: given.rules_version ?? 1,
  };
}

/**
 * Text that is equal for two settings that make the same game, whatever their vowels.
 * @param {Settings} settings
 */
export function settingsKey({ language, dice, dictionary, rules, min_length, seconds }) {
  return JSON.stringify([language, dice, dictionary, rules, min_length, seconds]);
}
