/** @import { Choices, Settings } from "./types.js" */

import { el } from "./dom.js";
import { diceSet, languageNamed, USUAL_SECONDS, withChoice } from "./settings.js";
import { clockText, diceName, dictionaryName, titled } from "./wording.js";

/** @typedef {Exclude<keyof Settings, "rules_version">} Field */

const MIN_LENGTHS = [2, 3, 4, 5, 6];

/** @type {Field[]} The vowels are the dice's to give, or a slider's. */
const USUAL_FIELDS = ["language", "dictionary", "dice", "rules", "min_length", "seconds"];
const LABELS = {
  language: "Language",
  dice: "Dice",
  vowels: "Vowels",
  dictionary: "Dictionary",
  rules: "Rules",
  min_length: "Shortest word",
  seconds: "Time",
};

/** A menu for each setting. A "change" event reaches the root after `value` has changed. */
export class SettingsFields {
  #choices;
  #settings;
  /** @type {Map<Field, HTMLSelectElement>} */
  #menus = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Choices} choices
   * @param {Field[]} [names] The settings to offer.
   */
  constructor(root, choices, names = USUAL_FIELDS) {
    this.#choices = choices;
    this.#settings = choices.defaults;
    root.classList.add("fields");
    for (const name of names) {
      const id = `setting-${name}`;
      const menu = el("select", { id });
      menu.addEventListener("change", () => this.#choose(name, menu.value));
      this.#menus.set(name, menu);
      root.append(el("div", { class: "field" }, el("label", { for: id }, LABELS[name]), menu));
    }
    this.value = choices.defaults;
  }

  get value() {
    return this.#settings;
  }

  set value(settings) {
    this.#settings = settings;
    for (const [name, menu] of this.#menus) {
      const options = this.#options(name).map(([value, text]) => new Option(text, String(value)));
      menu.replaceChildren(...(name === "dice" ? this.#ownDiceFirst(options) : options));
      menu.value = String(settings[name]);
    }
  }

  /**
   * Other languages' dice stay on offer, for a server's own word file and for real dice.
   * @param {HTMLOptionElement[]} options
   */
  #ownDiceFirst(options) {
    const { dice } = languageNamed(this.#choices, this.#settings.language);
    const others = options.filter(({ value }) => !dice.includes(value));
    return [
      ...options.filter(({ value }) => dice.includes(value)),
      el("optgroup", { label: "Other languages’ dice" }, ...others),
    ];
  }

  /**
   * @param {Field} name
   * @param {string} text
   */
  #choose(name, text) {
    const [value = null] = this.#options(name).find(([option]) => String(option) === text) ?? [];
    this.value = withChoice(this.#choices, this.#settings, name, value);
  }

  /**
   * A value from a link or the server's command line is offered beside the usual ones.
   * @param {Field} name
   * @returns {[value: string | number | null, text: string][]}
   */
  #options(name) {
    const choices = this.#choices;
    const { language, dice, dictionary, rules, min_length, seconds } = this.#settings;
    switch (name) {
      case "language":
        return choices.languages.map(({ name }) => [name, titled(name)]);
      case "dice":
        return choices.dice.map((set) => [set.name, diceName(set)]);
      case "vowels": {
        const [low, high] = diceSet(choices, dice).vowel_range;
        const counts = Array.from({ length: high - low + 1 }, (_, index) => low + index);
        return [null, ...counts].map((count) => [count, String(count ?? "Any number")]);
      }
      case "dictionary":
        return including(languageNamed(choices, language).dictionaries, dictionary).map((name) => [
          name,
          dictionaryName(name, choices),
        ]);
      case "rules":
        return including([null, ...choices.rules.map(({ name }) => name)], rules).map((name) => [
          name,
          name ? titled(name) : "Automatic",
        ]);
      case "min_length":
        return including(MIN_LENGTHS, min_length).map((n) => [n, `${n} letters`]);
      case "seconds":
        return including([...USUAL_SECONDS, null], seconds).map((n) => [
          n,
          n ? clockText(n) : "Untimed",
        ]);
    }
  }
}

/**
 * @template Value
 * @param {Value[]} usual
 * @param {Value} value
 */
function including(usual, value) {
  return usual.includes(value) ? usual : [...usual, value];
}
