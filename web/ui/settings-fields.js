/** @import { MenuPick } from "./settings.js" */
/** @import { Choices, Settings } from "./types.js" */

import { el, redraw } from "./dom.js";
import { clockText, diceName, dictionaryName, languageName, rulesName } from "./phrases.js";
import { diceSet, languageNamed, USUAL_SECONDS } from "./settings.js";
import { numberText, t } from "./text.js";

/** @typedef {Exclude<keyof Settings, "rules_version">} Field */
/** @typedef {Exclude<Field, "diagonals">} Menu */

const MIN_LENGTHS = [2, 3, 4, 5, 6];

/** @type {Field[]} Only a room has a menu for vowels: the solo game has a slider. */
const USUAL_FIELDS = [
  "language",
  "dictionary",
  "dice",
  "rules",
  "min_length",
  "seconds",
  "diagonals",
];

/** A menu for each setting, and the box for No diagonals. It holds no settings itself. */
export class SettingsFields {
  #choices;
  /** @type {Map<Menu, HTMLSelectElement>} */
  #menus = new Map();
  #noDiagonals = el("input", { type: "checkbox", id: "setting-diagonals" });

  /**
   * @param {HTMLElement} root
   * @param {Choices} choices
   * @param {(pick: MenuPick) => void} onPick
   * @param {Field[]} [names]
   */
  constructor(root, choices, onPick, names = USUAL_FIELDS) {
    this.#choices = choices;
    root.classList.add("fields");
    for (const name of names.filter((each) => each !== "diagonals")) {
      const menu = el("select", { id: `setting-${name}` });
      menu.addEventListener("change", () => {
        onPick({ name, value: JSON.parse(menu.selectedOptions[0].dataset.json ?? "") });
      });
      this.#menus.set(name, menu);
      const label = el("label", { for: menu.id }, t(`setting.${name}`));
      root.append(el("div", { class: "field" }, label, menu));
    }
    if (!names.includes("diagonals")) return;
    this.#noDiagonals.addEventListener("change", () => {
      onPick({ name: "diagonals", value: !this.#noDiagonals.checked });
    });
    root.append(el("label", { class: "row" }, this.#noDiagonals, t("setting.no_diagonals")));
  }

  /** @param {Settings} settings */
  show(settings) {
    for (const [name, menu] of this.#menus) {
      const entries = this.#options(name, settings);
      redraw(menu, [entries, settings.language], () => {
        const options = entries.map(([value, text]) =>
          el("option", { value: String(value), "data-json": JSON.stringify(value) }, text),
        );
        return name === "dice" ? this.#ownDiceFirst(options, settings) : options;
      });
      menu.value = String(settings[name]);
    }
    this.#noDiagonals.checked = !settings.diagonals;
  }

  /**
   * Other languages' dice stay on offer, for a server's own word file and for real dice.
   * @param {HTMLOptionElement[]} options
   * @param {Settings} settings
   */
  #ownDiceFirst(options, { language }) {
    const { dice } = languageNamed(this.#choices, language);
    const others = options.filter(({ value }) => !dice.includes(value));
    return [
      ...options.filter(({ value }) => dice.includes(value)),
      el("optgroup", { label: t("setting.other_dice") }, ...others),
    ];
  }

  /**
   * A value from a link or the server's command line is offered beside the usual ones.
   * @param {Menu} name
   * @param {Settings} settings
   * @returns {[value: string | number | null, text: string][]}
   */
  #options(name, { language, dice, dictionary, rules, min_length, seconds }) {
    const choices = this.#choices;
    switch (name) {
      case "language":
        return choices.languages.map(({ name }) => [name, languageName(name, choices)]);
      case "dice":
        return choices.dice.map(({ name }) => [name, diceName(name, choices)]);
      case "vowels": {
        const [low, high] = diceSet(choices, dice).vowel_range;
        const counts = Array.from({ length: high - low + 1 }, (_, index) => low + index);
        return [null, ...counts].map((n) => [n, n === null ? t("vowels.any") : numberText(n)]);
      }
      case "dictionary":
        return including(languageNamed(choices, language).dictionaries, dictionary).map((name) => [
          name,
          dictionaryName(name, choices),
        ]);
      case "rules":
        return including([null, ...choices.rules.map(({ name }) => name)], rules).map((name) => [
          name,
          name ? rulesName(name) : t("rules.automatic"),
        ]);
      case "min_length":
        return including(MIN_LENGTHS, min_length).map((count) => [count, t("letters", { count })]);
      case "seconds":
        return including([...USUAL_SECONDS, null], seconds).map((n) => [
          n,
          n ? clockText(n) : t("untimed"),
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

/**
 * The target score that a box holds.
 * @param {HTMLInputElement} field
 * @returns {number | null} Null if there is none.
 */
export function targetIn(field) {
  return field.valueAsNumber >= 1 ? Math.ceil(field.valueAsNumber) : null;
}

/**
 * What is being typed is left alone, while it means the same.
 * @param {HTMLInputElement} field
 * @param {number | null} target
 */
export function showTarget(field, target) {
  if (targetIn(field) !== target) field.value = String(target ?? "");
}
