/** @import { Word } from "./types.js" */
/** @import { WordLists } from "./word-list.js" */

import { el, redraw } from "./dom.js";
import { numberText, t } from "./text.js";

/** A player's words that count, those that wait for a verdict, and the rest. */
export class Notepad {
  #lists;
  #waitingLabel;
  #waiting = el("div", { id: "waiting" });
  #found = el("div", { id: "found" });
  #count = el("span", { id: "refused-count", class: "count" });
  #refused = el("div");
  #fold = el("details", {}, el("summary", {}, t("not_counted"), " ", this.#count), this.#refused);

  /**
   * @param {HTMLElement} root
   * @param {WordLists} lists
   * @param {{waiting: string, unfolded?: boolean}} look What waiting words are called, and whether
   *   the refused ones start in view.
   */
  constructor(root, lists, { waiting, unfolded = false }) {
    this.#lists = lists;
    this.#waitingLabel = waiting;
    this.#fold.open = unfolded;
    root.append(this.#waiting, this.#found, this.#fold);
  }

  /**
   * @param {Word[]} words In the order in which they were written.
   * @param {string[]} waiting
   */
  show(words, waiting) {
    const found = wordsThatCount(words).reverse();
    const refused = words.filter(({ status }) => status !== "ok" && status !== "repeated");
    redraw(this.#waiting, waiting, () => {
      const items = waiting.map((text) => el("li", { class: "word" }, text));
      const list = el("ul", { class: "words", "aria-label": this.#waitingLabel }, ...items);
      return items.length ? [list] : [];
    });
    redraw(this.#found, found, () => (found.length ? [this.#lists.list(found)] : []));
    redraw(this.#refused, refused, () => [this.#lists.list(refused)]);
    this.#count.textContent = numberText(refused.length);
    this.#fold.hidden = refused.length === 0;
  }
}

/** @param {Word[]} words */
export function wordsThatCount(words) {
  return words.filter(({ status }) => status === "ok");
}
