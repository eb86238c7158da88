import assert from "node:assert/strict";
import { test } from "node:test";
import { bonusesOf, firstState, tapDie, type } from "../../../web/pages/solve/state.js";
import { after, choices } from "./given.js";

const typed = [{ cell: [0, 1], bonus: "3w" }];
const state = {
  ...firstState(choices, { board: "ea{3w} .t", confirmed: "", settings: {}, tapped: [] }),
  reading: { rows: [[..."ea"], [...".t"]], board: { bonuses: typed } },
};

test("taps go round the bonuses, from a typed one too, and pass over a blank", () => {
  const tap = (cell) => [tapDie, cell];
  const twice = after(state, tap([0, 0]), tap([0, 0]), tap([0, 1]), tap([1, 0]));
  assert.deepEqual(bonusesOf(twice), [{ cell: [0, 0], bonus: "3l" }]);
});

test("a tapped bonus outlasts a correction, but not the board", () => {
  const tapped = after(state, [tapDie, [0, 0]]);
  assert.equal(after(tapped, [type, "ea{3w} .s"]).tapped.length, 1);
  for (const other of ["x", "", "pers latg"])
    assert.equal(after(tapped, [type, other]).tapped.length, 0);
});
