/** @import { Tray } from "../board/tray.js" */
/** @import { Cell, Word } from "./types.js" */

import { sameCell } from "../board/cells.js";
import { watchGestures } from "../board/gestures.js";
import { button, el, onSubmit } from "./dom.js";
import { makeRoomForKeyboard } from "./on-screen-keyboard.js";
import { t } from "./text.js";

// What a wild die, or one with a choice of spellings, puts in the box.
const UNDECIDED = "?";
const FIELDS = "input:not([type=checkbox], [type=range]), textarea, select, dialog";

/** The box in which a word is built, by any mix of typing, tapping dice and dragging across them. */
export class WordEntry {
  /**
   * While this is set, a tap on a die goes to it and spells nothing.
   * @type {((cell: Cell) => void) | null}
   */
  onInspect = null;

  #tray;
  #onWord;
  /** The box holds this text, and then the letters of the traced dice. */
  #typed = "";
  /** @type {Cell[]} */
  #trace = [];
  #input = el("input", {
    type: "text",
    "aria-label": t("entry.word"),
    placeholder: t("entry.prompt"),
    maxlength: "64",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #erase = button("×", () => this.reset(), { "aria-label": t("entry.erase"), class: "erase" });
  #enter = el("button", { type: "submit", "aria-label": t("entry.enter") }, t("entry.enter"));
  #reply = el("p", { class: "reply", role: "status" });

  /**
   * @param {HTMLElement} root
   * @param {Tray} tray
   * @param {(text: string, path?: Cell[]) => void} onWord A word that is wholly traced has a path.
   */
  constructor(root, tray, onWord) {
    this.#tray = tray;
    this.#onWord = onWord;
    const turn = button("↻", () => tray.turn(), { "aria-label": t("entry.turn"), class: "turn" });
    const form = el("form", {}, this.#input, this.#erase, this.#enter, turn);
    root.classList.add("word-entry");
    root.append(form, this.#reply);

    onSubmit(form, () => this.#submit());
    this.#input.addEventListener("input", () => this.#followTyping());
    makeRoomForKeyboard(this.#input);
    // Taking the focus would put a phone's keyboard away after every word.
    for (const control of [this.#erase, this.#enter, turn]) {
      control.addEventListener("mousedown", (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#takeKey(event), { capture: true });
    // An input method or a dead key needs the cursor in the box before its first stroke.
    tray.grid.addEventListener("pointerup", ({ pointerType }) => {
      if (pointerType === "mouse" && !this.onInspect) this.focus();
    });
    watchGestures(tray, {
      tap: (cell) => (this.onInspect ? this.onInspect(cell) : this.#tap(cell)),
      dragStart: (cell) => this.#dragStart(cell),
      dragOver: (cell) => this.#dragOver(cell),
      dragEnd: () => (this.#trace.length > 1 ? this.#submit() : this.#setTrace([])),
    });
  }

  /** Whether words are taken. Closing drops a half-built one. */
  get open() {
    return !this.#input.disabled;
  }

  set open(open) {
    if (!open) this.reset();
    for (const control of [this.#input, this.#erase, this.#enter]) control.disabled = !open;
  }

  /** Puts the cursor in the box, unless that would raise a keyboard over the dice. */
  focus() {
    if (!matchMedia("(pointer: coarse)").matches) this.#input.focus({ preventScroll: true });
  }

  /** Drops a half-built word. */
  reset() {
    this.#input.value = "";
    this.#followTyping();
  }

  /**
   * Answers a word with its points, or the reason against it.
   * @param {Word} word
   */
  answer({ text, points, status = "ok" }) {
    const verdict = status === "ok" ? t("points", { count: points }) : t(`reason.${status}`);
    this.say(t("entry.verdict", { word: text, verdict }), status === "ok" ? "good" : "bad");
  }

  /**
   * @param {string} text
   * @param {"good" | "bad" | "plain"} [tone]
   */
  say(text, tone = "plain") {
    this.#reply.replaceChildren(text && el("span", { class: tone }, text));
    if (text) this.#reply.scrollIntoView({ block: "nearest" });
  }

  /**
   * Keys go to the word from anywhere on the page, unless what has the focus has a use for them.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    const { key = "", target } = event;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!(target instanceof Element) || shortcut || event.isComposing) return;
    if (!this.open || !this.#input.offsetParent) return;
    if (target !== this.#input && target.closest(FIELDS)) return;

    if (key === "Escape") this.reset();
    else if (/^(\S|Dead|Process|Backspace)$/u.test(key)) this.#input.focus();
    else if (key === "Enter" && this.#input.value && !target.closest("a, button, input, summary")) {
      event.preventDefault();
      this.#submit();
    }
  }

  #submit() {
    const text = this.#input.value.trim();
    const undecided = this.#input.value.indexOf(UNDECIDED);
    if (undecided >= 0 && this.#tray.rows.flat().some((tile) => letters(tile) === UNDECIDED)) {
      this.say(t("entry.undecided"));
      this.#input.focus();
      this.#input.setSelectionRange(undecided, undecided + 1);
      return;
    }
    const path = this.#trace.length && !this.#typed ? this.#trace : undefined;
    this.reset();
    if (text) this.#onWord(text, path);
  }

  /** @param {Cell} cell */
  #tap(cell) {
    const index = this.#trace.findIndex((traced) => sameCell(traced, cell));
    if (index >= 0) this.#setTrace(this.#trace.slice(0, index));
    else this.#goTo(cell);
  }

  /**
   * A die that touches the last one goes on with the word, and any other begins a new one.
   * @param {Cell} cell
   */
  #goTo(cell) {
    this.#setTrace(this.#canExtend(cell) ? [...this.#trace, cell] : [cell]);
  }

  /** @param {Cell} cell */
  #dragStart(cell) {
    const last = this.#trace.at(-1);
    if (!last || !sameCell(last, cell)) this.#goTo(cell);
  }

  /** @param {Cell} cell */
  #dragOver(cell) {
    const previous = this.#trace.at(-2);
    if (previous && sameCell(previous, cell)) this.#setTrace(this.#trace.slice(0, -1));
    else if (this.#canExtend(cell)) this.#setTrace([...this.#trace, cell]);
  }

  /** @param {Cell} cell */
  #canExtend(cell) {
    // The engine judges the path, but a finger cannot wait for its worker or for a dictionary.
    const last = this.#trace.at(-1) ?? cell;
    const distance = Math.hypot(last[0] - cell[0], last[1] - cell[1]);
    const touches = this.#tray.look.diagonals ? distance < 2 : distance <= 1;
    return touches && !this.#trace.some((traced) => sameCell(traced, cell));
  }

  /** @param {Cell[]} trace */
  #setTrace(trace) {
    if (!this.open || trace.some(([row, col]) => this.#tray.rows[row][col] === ".")) return;
    this.#trace = trace;
    this.#input.value = this.#spelledBy(trace);
    this.#tray.drawPath(trace);
  }

  /** @param {Cell[]} trace */
  #spelledBy(trace) {
    return this.#typed + trace.map(([row, col]) => letters(this.#tray.rows[row]?.[col])).join("");
  }

  /**
   * Backspace takes the last die back, and letters may stand in for an undecided one. Any other edit
   * makes the whole word a typed one.
   */
  #followTyping() {
    const traced = this.#typed ? "" : this.#spelledBy(this.#trace);
    const filledIn = new RegExp(`^${traced.replaceAll(UNDECIDED, ".+")}$`, "iu");
    if (traced.includes(UNDECIDED) && filledIn.test(this.#input.value)) return;
    const shorter = this.#trace.slice(0, -1);
    if (shorter.length && this.#input.value === this.#spelledBy(shorter)) {
      this.#setTrace(shorter);
      return;
    }
    if (this.#tray.path === this.#trace) this.#tray.drawPath(null);
    this.#trace = [];
    this.#typed = this.#input.value;
  }
}

/** @param {string} tile */
function letters(tile = UNDECIDED) {
  return tile.includes("|") ? UNDECIDED : tile.replaceAll("-", "");
}
