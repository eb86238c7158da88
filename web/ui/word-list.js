/** @import { Tray } from "../board/tray.js" */
/** @import { Cell, Word } from "./types.js" */

import { button, el } from "./dom.js";
import { meaningPanel } from "./meaning-panel.js";
import { oneTabStop } from "./one-tab-stop.js";
import { numberText, t } from "./text.js";

/** Makes lists of words, in which a click on a word toggles its meaning, and its path on one tray. */
export class WordLists {
  #tray;
  /** @type {HTMLElement | null} */
  #pressed = null;
  /** @type {HTMLElement | null} */
  #meaning = null;

  /** @param {Tray} tray */
  constructor(tray) {
    this.#tray = tray;
    tray.addEventListener("path", () => {
      this.#pressed?.setAttribute("aria-pressed", "false");
      this.#pressed = null;
      this.#meaning?.remove();
    });
  }

  /**
   * @param {Word[]} words
   * @param {(word: Word) => Node | string} [extra] What follows each word, such as a button.
   */
  list(words, extra) {
    return oneTabStop(this.#items(words, extra));
  }

  /**
   * One list with headings in it.
   * @param {{title: string, words: Word[]}[]} groups Those with no words are left out.
   */
  grouped(groups) {
    const parts = groups.flatMap(({ title, words }) =>
      words.length ? [heading(title, words), this.#items(words)] : [],
    );
    return oneTabStop(el("div", { class: "groups" }, ...parts));
  }

  /**
   * A heading with a count, and the list; nothing if there are no words.
   * @param {string} title
   * @param {Word[]} words
   */
  section(title, words) {
    return words.length ? [heading(title, words), this.list(words)] : [];
  }

  /**
   * Words that were missed: the common ones in view, and the obscure ones folded away.
   * @param {Word[]} words
   */
  missed(words) {
    const best = [...words].sort((a, b) => b.points - a.points);
    const common = best.filter((word) => word.common !== false);
    const obscure = best.filter((word) => word.common === false);
    const summary = el("summary", {}, t("missed.obscure"), " ", count(obscure));
    return el(
      "div",
      { class: "missed" },
      ...this.section(t(obscure.length ? "missed.common" : "missed.all"), common),
      obscure.length ? el("details", {}, summary, this.list(obscure)) : "",
    );
  }

  /**
   * @param {Word[]} words
   * @param {(word: Word) => Node | string} [extra]
   */
  #items(words, extra = () => "") {
    const items = words.map((word) => el("li", {}, this.#chip(word), note(word), extra(word)));
    return el("ul", { class: "words" }, ...items);
  }

  /** @param {Word} word */
  #chip({ text, points, path, status = "ok" }) {
    const label = el(status === "ok" ? "span" : "s", { dir: "auto" }, text);
    if (!path) return el("span", { class: "word" }, label);
    const chip = button("", () => this.#toggle(chip, text, path), {
      class: "word",
      "aria-pressed": "false",
    });
    chip.append(label);
    if (status === "ok") {
      chip.dataset.points = String(points);
      chip.setAttribute("aria-label", text);
      chip.setAttribute("aria-description", t("points", { count: points }));
    }
    return chip;
  }

  /**
   * @param {HTMLElement} chip
   * @param {string} text
   * @param {Cell[]} path
   */
  #toggle(chip, text, path) {
    const wasPressed = chip === this.#pressed;
    this.#tray.drawPath(wasPressed ? null : path);
    if (wasPressed) return;
    chip.setAttribute("aria-pressed", "true");
    this.#pressed = chip;
    const { language, forKids = false } = this.#tray.look;
    this.#meaning = meaningPanel(text, language?.name ?? "english", forKids);
    chip.closest(".groups, .words:not(.groups *)")?.after(this.#meaning);
    // On a phone, the tray may just have come down over it.
    chip.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Word} word */
function note({ status = "ok" }) {
  return status === "ok" ? "" : el("small", {}, t(`reason.${status}`));
}

/**
 * @param {string} title
 * @param {Word[]} words
 */
function heading(title, words) {
  return el("h3", {}, title, " ", count(words));
}

/** @param {Word[]} words */
function count(words) {
  return el("span", { class: "count" }, numberText(words.length));
}
