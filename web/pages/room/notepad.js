/** @import { Cell, Word } from "../../ui/types.js" */
/** @import { WordEntry } from "../../ui/word-entry.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Refused, Seat, Stored } from "./types.js" */

import { byId, el } from "../../ui/dom.js";
import { plural } from "../../ui/wording.js";
import { clipped } from "./clip.js";

/** The player's own list for the round: what the server has stored, and what is on its way. */
export class Notepad {
  #entry;
  #lists;
  #outbox;
  #round = 0;
  /** @type {Map<string, Word>} */
  #words = new Map();
  /** @type {string[]} Words that arrived once the room had gone on from their round. */
  #tooLate = [];

  /**
   * @param {WordEntry} entry
   * @param {WordLists} lists
   * @param {Outbox} outbox
   */
  constructor(entry, lists, outbox) {
    this.#entry = entry;
    this.#lists = lists;
    this.#outbox = outbox;
  }

  /**
   * Starts a clean page if the round is a new one.
   * @param {number} round
   */
  turnTo(round) {
    if (round <= this.#round) return;
    this.#round = round;
    this.#words.clear();
    this.#tooLate = [];
    this.#entry.reset();
    this.#entry.say("");
    this.#render();
  }

  /** @param {Seat} frame */
  restore({ round, words }) {
    this.turnTo(round);
    this.#words = new Map(words.map((word) => [word.text, word]));
    this.#outbox.resend();
    this.#render();
  }

  /**
   * @param {string} text
   * @param {Cell[]} [path]
   */
  write(text, path) {
    this.#outbox.add({ round: this.#round, text: clipped(text), path });
    this.#render();
  }

  /** @param {Stored} frame */
  stored({ id, round, word, late }) {
    if (id !== null) this.#outbox.settle(id);
    this.turnTo(round);
    // The results show a late word, where the host can accept it.
    if (late) return this.#render();
    if (id !== null) {
      this.#entry.answer(this.#words.has(word.text) ? { ...word, status: "repeated" } : word);
    }
    this.#words.set(word.text, word);
    this.#render();
  }

  /**
   * @param {number} id
   * @param {Refused} frame
   */
  refused(id, { code, message }) {
    const word = this.#outbox.settle(id);
    if (word && code === "too_late") this.#tooLate.push(word.text);
    else this.#entry.say(message, "bad");
    this.#render();
  }

  #render() {
    const words = [...this.#words.values()].reverse();
    const good = words.filter(({ status }) => status === "ok");
    const points = good.reduce((sum, word) => sum + word.points, 0);
    const waiting = this.#outbox.waiting(this.#round).reverse();
    const unsent = waiting.map((text) => el("li", {}, el("span", { class: "word" }, text)));
    byId("own-count").textContent =
      `${plural(good.length, "word")}, up to ${plural(points, "point")}`;
    byId("own-words").replaceChildren(
      ...(unsent.length
        ? [el("ul", { class: "words unsent", "aria-label": "Not sent yet" }, ...unsent)]
        : []),
      ...(good.length ? [this.#lists.list(good)] : []),
      ...this.#lists.section(
        "Not counted",
        words.filter(({ status }) => status !== "ok"),
      ),
    );
    byId("too-late").hidden = !this.#tooLate.length;
    const lost = this.#tooLate.join(", ");
    byId("too-late").textContent = `Not confirmed before the round ended: ${lost}.`;
  }
}
