/** @import { Tray } from "./tray.js" */
/** @import { Cell } from "../ui/types.js" */

import { sameCell } from "./cells.js";

// A drag takes a die only within this many cells of its centre. A true diagonal passes 0.71 from
// the centres of the dice beside it, so a finger can stray by a third of a die and still miss them.
const DRAG_RADIUS = 0.38;
// Pointer events come far apart in a quick drag, so the line between two is walked in such steps.
const DRAG_STEP = 0.1;

/**
 * Turns what a finger, a mouse or the keyboard does on the dice into taps and drags.
 * @param {Tray} tray
 * @param {object} on
 * @param {(cell: Cell) => void} on.tap
 * @param {(cell: Cell) => void} on.dragStart
 * @param {(cell: Cell) => void} on.dragOver
 * @param {() => void} on.dragEnd
 */
export function watchGestures(tray, on) {
  /** @type {{cell: Cell, point: number[], dragging: boolean} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const box = tray.grid.getBoundingClientRect();
    const side = box.height / tray.places.length;
    return [(event.clientY - box.top) / side - 0.5, (event.clientX - box.left) / side - 0.5];
  }

  /** @param {number[]} point */
  function passOver([y, x]) {
    const [row, col] = [Math.round(y), Math.round(x)];
    const cell = tray.places[row]?.[col];
    const onDie = cell && Math.hypot(y - row, x - col) < DRAG_RADIUS;
    if (!press || !onDie || sameCell(cell, press.cell)) return;
    if (!press.dragging) on.dragStart(press.cell);
    press.dragging = true;
    press.cell = cell;
    on.dragOver(cell);
  }

  tray.grid.addEventListener("pointerdown", (event) => {
    const cell = tray.cellOf(event);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    press = { cell, point: pointOf(event), dragging: false };
    tray.grid.setPointerCapture(event.pointerId);
  });

  tray.grid.addEventListener("pointermove", (event) => {
    if (!press || !event.isPrimary) return;
    const [fromY, fromX] = press.point;
    const [toY, toX] = pointOf(event);
    const steps = Math.ceil(Math.hypot(toY - fromY, toX - fromX) / DRAG_STEP);
    for (let step = 1; step <= steps; step++) {
      passOver([fromY + ((toY - fromY) * step) / steps, fromX + ((toX - fromX) * step) / steps]);
    }
    press.point = [toY, toX];
  });

  tray.grid.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    if (press.dragging) on.dragEnd();
    else on.tap(press.cell);
    press = null;
  });

  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  tray.grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  tray.grid.addEventListener("pointercancel", () => {
    press = null;
  });

  // A screen reader clicks with no pointer. A pointer's own click lands on the grid, which
  // captured it, or carries a count in `detail`.
  tray.grid.addEventListener("click", (event) => {
    const cell = tray.cellOf(event);
    if (cell && event.detail === 0) on.tap(cell);
  });

  tray.grid.addEventListener("keydown", (event) => {
    const cell = tray.cellOf(event);
    if (!cell || event.defaultPrevented || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    on.tap(cell);
  });
}
