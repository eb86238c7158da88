/** @import { Cell } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

// In cells: an arrow spans only the gap between two letters, so that both stay readable.
const CLEARANCE = 0.3;
const HEAD = 0.17;

/**
 * A picture to lay over the dice, one unit a cell, with an arrow for each step of the path.
 * @param {Cell[]} path
 * @param {number} rows
 * @param {number} cols
 */
export function arrows(path, rows, cols) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `-0.5 -0.5 ${cols} ${rows}`);
  picture.setAttribute("aria-hidden", "true");
  picture.append(...path.slice(1).map((cell, index) => arrow(path[index], cell)));
  return picture;
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function arrow([fromRow, fromCol], [toRow, toCol]) {
  const tip = Math.hypot(toRow - fromRow, toCol - fromCol) - CLEARANCE;
  const neck = tip - HEAD;
  const degrees = (Math.atan2(toRow - fromRow, toCol - fromCol) * 180) / Math.PI;
  const shape = document.createElementNS(SVG, "path");
  shape.setAttribute(
    "d",
    `M${CLEARANCE} -.035H${neck}V-.11L${tip} 0L${neck} .11V.035H${CLEARANCE}Z`,
  );
  shape.setAttribute("transform", `translate(${fromCol} ${fromRow}) rotate(${degrees})`);
  return shape;
}
