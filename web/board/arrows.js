/** @import { Cell } from "../ui/types.js" */

const SVG = "http://www.w3.org/2000/svg";

// The arrow is measured in cells, and points right. It only bridges the gap between two dice, so
// that their letters and numbers stay readable.
const ARROW = "M-.19 -.035H.03V-.105L.2 0L.03 .105V.035H-.19Z";

/**
 * A picture to lay over the dice, one unit a cell, with an arrow for each step of the path.
 * @param {Cell[]} path
 * @param {number} rows
 * @param {number} cols
 */
export function arrows(path, rows, cols) {
  const steps = path.slice(1).map((cell, index) => arrow(path[index], cell));
  return picture(rows, cols, steps);
}

/**
 * A small picture of a path, as a line from a dot over a grid.
 * @param {Cell[]} path
 * @param {number} rows
 * @param {number} cols
 */
export function pathThumbnail(path, rows, cols) {
  const dots = Array.from(
    { length: rows * cols },
    (_, n) => `M${n % cols} ${Math.floor(n / cols)}h0`,
  );
  const points = path.map(([row, col]) => `${col} ${row}`);
  return picture(rows, cols, [
    svg("path", { class: "grid", d: dots.join("") }),
    svg("path", { class: "line", d: `M${points.join("L")}` }),
    svg("path", { class: "start", d: `M${points[0]}h0` }),
  ]);
}

/**
 * @param {number} rows
 * @param {number} cols
 * @param {Element[]} shapes
 */
function picture(rows, cols, shapes) {
  const root = svg("svg", { viewBox: `-0.5 -0.5 ${cols} ${rows}`, "aria-hidden": "true" });
  root.append(...shapes);
  return root;
}

/**
 * @param {Cell} from
 * @param {Cell} to
 */
function arrow([fromRow, fromCol], [toRow, toCol]) {
  const middle = `${(fromCol + toCol) / 2} ${(fromRow + toRow) / 2}`;
  const degrees = (Math.atan2(toRow - fromRow, toCol - fromCol) * 180) / Math.PI;
  return svg("path", { d: ARROW, transform: `translate(${middle}) rotate(${degrees})` });
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function svg(tag, attributes) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
