/** @import { Bonus, Cell, DiceLook, Language } from "../ui/types.js" */

import { el } from "../ui/dom.js";
import { arrows } from "./arrows.js";
import { die, emptyPlace, tileLabel } from "./die.js";

/** @type {Record<string, Cell>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * The dice in their tray, with at most one path drawn on them.
 * It sends a "path" event whenever that path changes.
 */
export class Tray extends EventTarget {
  /** @type {string[][]} */
  rows = [];
  /** @type {Cell[] | null} */
  path = null;
  /** @type {Language | undefined} */
  language;
  /** Whether the game is played with a kids' list. */
  forKids = false;
  grid = el("div", { role: "grid", "aria-label": "Board" });

  #root;
  #shown = "";
  #overlay = el("div", { class: "arrows" });
  /** @type {HTMLElement[][]} */
  #dice = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    this.#root = root;
    root.classList.add("tray");
    root.append(el("div", { class: "well" }, this.grid, this.#overlay));
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /**
   * Lays out a board. Showing the one that is already there changes nothing.
   * @param {string[][]} rows An empty text is a place that has no die yet.
   * @param {Bonus[]} [bonuses]
   * @param {DiceLook} [look]
   */
  show(rows, bonuses = [], look = {}) {
    const shown = JSON.stringify([rows, bonuses, look]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.rows = rows;
    this.language = look.language;
    this.forKids = look.forKids ?? false;
    this.#dice = rows.map((tiles, row) =>
      tiles.map((tile, col) => {
        const bonus = bonuses.find(({ cell }) => sameCell(cell, [row, col]))?.bonus;
        const element = tile ? die(tile, bonus, look) : emptyPlace();
        // When it settles into the tray.
        element.style.setProperty("--order", String(row + col));
        return element;
      }),
    );
    this.#dice[0][0].tabIndex = 0;
    this.#layOut(this.#dice, false);
  }

  /**
   * Shows faceless dice, and no grid to assistive technology.
   * @param {[rows: number, cols: number]} shape
   */
  cover([rows, cols]) {
    this.#shown = "";
    this.rows = [];
    this.#dice = [];
    const faceless = () => el("div", { class: "die" }, el("span"));
    const row = () => Array.from({ length: cols }, faceless);
    this.#layOut(Array.from({ length: rows }, row), true);
  }

  /** @param {Cell[] | null} path */
  drawPath(path) {
    for (const element of this.#dice.flat()) {
      delete element.dataset.step;
      element.removeAttribute("aria-description");
    }
    this.path = path;
    path?.forEach(([row, col], index) => {
      const element = this.#dice[row][col];
      element.dataset.step = String(index + 1);
      element.style.setProperty("--along", String(index / Math.max(path.length - 1, 1)));
      element.setAttribute("aria-description", `step ${index + 1} of ${path.length}`);
    });
    this.#overlay.replaceChildren(path ? arrows(path, this.rows.length, this.rows[0].length) : "");
    this.dispatchEvent(new Event("path"));
  }

  /**
   * Marks the one die whose words are listed, or none.
   * @param {Cell | null} cell
   */
  select(cell) {
    for (const element of this.#dice.flat()) element.removeAttribute("aria-selected");
    if (cell) this.#dice[cell[0]][cell[1]].setAttribute("aria-selected", "true");
  }

  /**
   * Marks the places where a typed board goes wrong.
   * @param {Cell[]} cells
   */
  markSlips(cells) {
    for (const element of this.#dice.flat()) element.removeAttribute("aria-invalid");
    for (const [row, col] of cells) this.#dice[row]?.[col]?.setAttribute("aria-invalid", "true");
  }

  /**
   * What a die shows, for a sentence about it.
   * @param {Cell} cell
   */
  labelAt([row, col]) {
    return tileLabel(this.rows[row][col], this.language) || "blank";
  }

  /**
   * The die that an event happened on.
   * @param {Event} event
   * @returns {Cell | null}
   */
  cellOf({ target }) {
    for (const [row, dice] of this.#dice.entries()) {
      const col = dice.findIndex((element) => target instanceof Node && element.contains(target));
      if (col >= 0) return [row, col];
    }
    return null;
  }

  /**
   * @param {HTMLElement[][]} dice
   * @param {boolean} covered
   */
  #layOut(dice, covered) {
    this.#root.style.setProperty("--rows", String(dice.length));
    this.#root.style.setProperty("--cols", String(dice[0].length));
    this.#root.classList.toggle("covered", covered);
    this.grid.setAttribute("aria-hidden", String(covered));
    this.grid.replaceChildren(...dice.map((row) => el("div", { role: "row" }, ...row)));
    this.drawPath(null);
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const move = MOVES[event.key];
    const from = this.cellOf(event);
    if (!move || !from) return;
    event.preventDefault();
    const next = this.#dice[from[0] + move[0]]?.[from[1] + move[1]];
    if (!next) return;
    for (const element of this.#dice.flat()) element.tabIndex = element === next ? 0 : -1;
    next.focus();
  }
}
