/** @import { Bonus, Cell, DiceLook } from "../ui/types.js" */

import { el } from "../ui/dom.js";
import { t } from "../ui/text.js";
import { arrows } from "./arrows.js";
import { cellsOf, sameCell } from "./cells.js";
import { die, emptyPlace, tileLabel } from "./die.js";

/** @type {Record<string, Cell>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The dice in their tray, with at most one path drawn on them.
 * It sends a "path" event whenever that path changes, and "turn" when it is turned. Cells are the
 * board's own, however it is turned.
 */
export class Tray extends EventTarget {
  /** @type {string[][]} */
  rows = [];
  /** @type {Cell[] | null} */
  path = null;
  /** @type {DiceLook} */
  look = {};
  /** @type {Cell[][]} The cell that lies at each place on the screen. */
  places = [];
  grid = el("div", { role: "grid", "aria-label": t("board") });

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
    this.look = look;
    this.#root.dataset.rule = look.diagonals === false ? t("setting.no_diagonals") : "";
    this.places = cellsOf(rows);
    this.#dice = rows.map((tiles, row) =>
      tiles.map((tile, col) => {
        const bonus = bonuses.find(({ cell }) => sameCell(cell, [row, col]))?.bonus;
        const element = tile ? die(tile, bonus, look) : emptyPlace();
        // The dice settle into the tray in this order.
        element.style.setProperty("--order", String(row + col));
        return element;
      }),
    );
    this.#dice[0][0].tabIndex = 0;
    this.#layOut(this.#dice, false);
    this.drawPath(null);
  }

  /** A quarter turn clockwise, with the letters upright: other words catch the eye. */
  turn() {
    const { places } = this;
    if (!places.length) return;
    this.places = places[0].map((_, col) => places.map((cells) => cells[col]).reverse());
    const dice = this.places.map((cells) => cells.map(([row, col]) => this.#dice[row][col]));
    this.#layOut(dice, false);
    this.#drawArrows();
    this.dispatchEvent(new Event("turn"));
  }

  /**
   * Where a cell lies on the screen.
   * @param {Cell} cell
   * @returns {Cell}
   */
  placeOf(cell) {
    const index = this.places.flat().findIndex((other) => sameCell(other, cell));
    const width = this.places[0].length;
    return [Math.floor(index / width), index % width];
  }

  /**
   * Shows faceless dice, and no grid to assistive technology.
   * @param {[rows: number, cols: number]} shape
   */
  cover([rows, cols]) {
    if (this.#shown === `${rows}×${cols}`) return;
    this.#shown = `${rows}×${cols}`;
    this.rows = [];
    this.places = [];
    this.#dice = [];
    const faceless = () => el("div", { class: "die" }, el("span"));
    const row = () => Array.from({ length: cols }, faceless);
    this.#layOut(Array.from({ length: rows }, row), true);
    this.drawPath(null);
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
      element.setAttribute(
        "aria-description",
        t("die.step", { step: index + 1, steps: path.length }),
      );
    });
    this.#drawArrows();
    this.dispatchEvent(new Event("path"));
  }

  /**
   * Marks the one die whose words are listed, or none.
   * @param {Cell | null} cell
   */
  select(cell) {
    this.#mark("aria-selected", cell ? [cell] : []);
  }

  /**
   * Marks the places where a typed board goes wrong.
   * @param {Cell[]} cells
   */
  markSlips(cells) {
    this.#mark("aria-invalid", cells);
  }

  /**
   * Dims the dice that no word needs any more. They can still be used.
   * @param {Cell[]} cells
   */
  fade(cells) {
    this.#mark("data-faded", cells);
  }

  /**
   * Gives a die the focus, and makes it the board's one stop for the Tab key.
   * @param {Cell} cell
   */
  focus([row, col]) {
    const next = this.#dice[row][col];
    for (const element of this.#dice.flat()) element.tabIndex = element === next ? 0 : -1;
    next.focus({ preventScroll: true });
  }

  /**
   * What a die shows, for a sentence about it.
   * @param {Cell} cell
   */
  labelAt([row, col]) {
    return tileLabel(this.rows[row][col], this.look.language) || t("die.blank");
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
  }

  #drawArrows() {
    const { path, places } = this;
    const steps = path?.map((cell) => this.placeOf(cell));
    this.#overlay.replaceChildren(steps ? arrows(steps, places.length, places[0].length) : "");
  }

  /**
   * @param {string} attribute
   * @param {Cell[]} cells
   */
  #mark(attribute, cells) {
    for (const element of this.#dice.flat()) element.removeAttribute(attribute);
    for (const [row, col] of cells) this.#dice[row]?.[col]?.setAttribute(attribute, "true");
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const move = MOVES[event.key];
    const from = this.cellOf(event);
    if (!move || !from) return;
    event.preventDefault();
    const [row, col] = this.placeOf(from);
    const to = this.places[row + move[0]]?.[col + move[1]];
    if (to) this.focus(to);
  }
}
