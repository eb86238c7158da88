/** @import { Cell } from "../ui/types.js" */

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export function sameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * Every cell of a board, row by row.
 * @param {unknown[][]} rows
 * @returns {Cell[][]}
 */
export function cellsOf(rows) {
  return rows.map((tiles, row) => tiles.map((_, col) => [row, col]));
}
