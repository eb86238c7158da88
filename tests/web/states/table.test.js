import assert from "node:assert/strict";
import { test } from "node:test";
import { standing } from "../../../web/pages/table/match.js";
import * as pad from "../../../web/pages/table/state.js";
import { settingsFrom } from "../../../web/ui/settings.js";
import { after, choices } from "./given.js";

const sheetOf = (index, scores) => [pad.examined, { index, sheet: scores && { scores } }];
const correct = (index, scores) => [
  [pad.goTo, { shown: index, editing: true }],
  [pad.writeList, 0, "more"],
  sheetOf(index, scores),
];

function played(...rounds) {
  const match = { names: ["Ann", "Bo"], target: 30 };
  const steps = rounds.flatMap((scores, index) => [
    index ? [pad.goOn, {}] : [pad.edit, match],
    [pad.writeList, 0, "eat"],
    [pad.askForScore],
    sheetOf(index, scores),
  ]);
  return after(pad.firstState(choices, null, {}), ...steps);
}

test("the match ends in the first round in which a total reaches the target", () => {
  const state = played([12, 11], [6, 0], [1, 16], [1, 11]);
  assert.deepEqual(standing(state.match).winners, ["Bo"]);
  const { winners, wonIn, players } = standing(after(state, ...correct(0, [23, 11])).match);
  assert.deepEqual([winners, wonIn, players.map(({ total }) => total)], [["Ann"], 2, [30, 27]]);
});

test("nobody wins while an earlier round has a slip in it", () => {
  const { winners, slipIn } = standing(after(played([29, 0], [5, 31]), ...correct(0, null)).match);
  assert.deepEqual([winners, slipIn], [[], 0]);
});

test("stored scores change only with a correction", () => {
  const state = played([2, 1]);
  assert.equal(after(state, sheetOf(0, [1, 1])).match, state.match);
  assert.deepEqual(after(state, ...correct(0, [1, 1])).match.rounds[0].scores, [1, 1]);
});

test("a round keeps a chosen shortest word for any size of board, and no other", () => {
  const lengthOn = (dice, own) => {
    const state = after(pad.firstState(choices, null, own), [
      pad.pickSetting,
      { name: "seconds", value: 60 },
    ]);
    return settingsFrom(choices, { ...pad.shownRound(state).settings, dice }).min_length;
  };
  assert.deepEqual([lengthOn("big", {}), lengthOn("big", { min_length: 3 })], [4, 3]);
  assert.equal(lengthOn("new", { min_length: 4 }), 4);
});

test("a tab leaves the scoring of another tab's correction to that tab", () => {
  const state = played([2, 1]);
  const { match } = after(state, [pad.writeList, 0, "more"]);
  assert.equal(after(state, [pad.followOtherTab, match], sheetOf(0, [3, 1])).match, match);
});

test("a step on can be undone", () => {
  const state = played([2, 1]);
  for (const step of [pad.goOn, pad.startMatch]) {
    const back = after(state, [step, {}], [pad.takeUndo]);
    assert.deepEqual([back.match, back.editing], [state.match, false]);
  }
});
