import assert from "node:assert/strict";
import { test } from "node:test";
import { readBackup, writeBackup } from "../../../web/pages/solo/backup.js";
import { computersWords, STRENGTHS, standing } from "../../../web/pages/solo/computer.js";
import * as dealing from "../../../web/pages/solo/dealing.js";
import { freshRound, secondsTaken } from "../../../web/pages/solo/round.js";
import * as play from "../../../web/pages/solo/state.js";
import { secondsLeft } from "../../../web/ui/clock.js";
import { after, choices, time, word } from "./given.js";

const board = { code: "ea/st", rows: [[..."ea"], [..."st"]], bonuses: [], vowels: 2 };
const settings = choices.defaults;
const own = { chosen: {}, hasChosen: false };
const opened = () => play.firstState(choices, { round: freshRound({ board, settings }) });
const wait = (seconds) => [
  (state) => Object.assign(time, { now: time.now + seconds * 1000 }) && state,
];
const verdict = (more) => [play.judged, { score: 0, maximum: 9, words: [], missed: [], ...more }];

test("a word after time is not taken, and ends the round", () => {
  const { round } = after(opened(), [play.start], [play.write, "sea"], wait(181), [
    play.write,
    "tea",
  ]);
  assert.deepEqual([round.written, round.over, round.left], [["sea"], true, 0]);
});

test("a score is stored once", () => {
  const end = { seen: false, sheet: null };
  const state = after(
    opened(),
    [play.finish],
    verdict({ score: 3, end }),
    verdict({ score: 2, end }),
  );
  assert.equal(state.round.score.points, 3);
});

test("the vowels asked for outlast the board of the day and an earlier round", () => {
  const asked = after(opened(), [dealing.dealVowels, 9], [dealing.dealt, board]);
  const daily = after(asked, [dealing.dealDaily, own, "2027-01-15"], [dealing.dealt, board]);
  assert.equal(daily.round.settings.vowels, null);
  for (const state of [daily, after(asked, [play.replace, opened().round])]) {
    assert.equal(after(state, [dealing.dealNew, own]).dealing.settings.vowels, 9);
  }
});

test("a replay counts for the streak only on its own day", () => {
  const earlier = { board, settings, day: "2027-01-15" };
  const dayOn = (today) => after(opened(), [dealing.replay, earlier, today]).round.day;
  assert.deepEqual([dayOn("2027-01-15"), dayOn("2027-01-16")], ["2027-01-15", null]);
});

test("another tab's change holds, unless it would lose words", () => {
  const running = after(opened(), [play.start], [play.write, "sea"], wait(10));
  const { round: theirs } = after(running, [play.stop]);
  assert.equal(secondsLeft(after(running, [play.followOtherTab, theirs], wait(10)).round), 170);
  const ahead = after(running, [play.write, "tea"]);
  assert.equal(after(ahead, [play.followOtherTab, theirs]), ahead);
});

test("Find them all runs from the first word to the last common one", () => {
  const [sea, tae] = [word("sea", { common: true }), word("tae", { common: false })];
  const begun = after(opened(), [dealing.chooseWay, own, "all"], wait(5), [play.write, "tea"]);
  const going = after(begun, verdict({ missed: [sea, tae] }), wait(400), [play.write, "sea"]);
  assert.equal(going.round.over, false);
  const done = after(going, verdict({ missed: [tae] }));
  assert.deepEqual([done.round.over, secondsTaken(done.round)], [true, 400]);
  const more = after(done, [play.playOn], [play.write, "tae"], verdict());
  assert.equal(more.round.over, false);
});

test("a match against the computer runs to its target, and then begins again", () => {
  function played(state, player, computer) {
    const end = { seen: false, sheet: { scores: { player, computer } } };
    return after(state, [play.finish], verdict({ end }));
  }
  const goOn = (state) => after(state, [dealing.dealNew, own], [dealing.dealt, board]);
  const first = after(
    opened(),
    [dealing.chooseWay, own, "computer"],
    [dealing.changeMatch, { target: 10 }],
  );
  const last = played(goOn(goOn(played(first, 6, 9))), 5, 1);
  assert.equal(last.round.match.number, 2);
  assert.deepEqual(standing(last.round.match, last.round.score), {
    totals: [11, 10],
    isOver: true,
  });
  const { number, totals, target } = goOn(after(last, [dealing.changeMatch, { target: 50 }])).round
    .match;
  assert.deepEqual([number, totals, target], [1, [0, 0], 50]);

  const second = goOn(played(first, 6, 9));
  const alone = after(second, [dealing.chooseWay, own, "alone"]);
  const replayed = played(after(second, [dealing.replay, first.round, "2027-01-15"]), 9, 9);
  assert.deepEqual(after(alone, [dealing.chooseWay, own, "computer"]).round.match.totals, [6, 9]);
  assert.deepEqual(goOn(replayed).round.match.totals, [6, 9]);
});

test("the computer finds short and common words most readily, and more as it gets stronger", () => {
  const words = Array.from({ length: 120 }, (_, n) => word(`${n}`.padEnd(n % 2 ? 6 : 3, "x")));
  const tiers = words.map((_, n) => 1 + (Math.floor(n / 2) % 4));
  const totals = Object.keys(STRENGTHS).map((strength) => {
    const on = (code) => computersWords(words, tiers, { board: { code }, settings }, strength);
    assert.deepEqual(on("a"), on("a"));
    const found = Array.from({ length: 200 }, (_, n) => on(`${n}`)).flat();
    const count = (length, tier) =>
      found.filter((text) => text.length === length && tiers[Number.parseInt(text, 10)] === tier)
        .length;
    assert.ok(count(3, 1) > count(6, 1) && count(3, 1) > count(3, 3), strength);
    assert.equal(count(3, 2) === 0, strength === "child");
    return found.length;
  });
  assert.deepEqual(
    totals,
    [...new Set(totals)].sort((a, b) => a - b),
  );
});

test("even the child finds words of a list that has no tiers", () => {
  const untiring = { board, settings: { ...settings, seconds: 86_400 } };
  assert.deepEqual(computersWords([word("sea")], null, untiring, "child"), ["sea"]);
});

test("a history file is taken whole or not at all", () => {
  const solo = [{ at: 1, record: opened().round }];
  const text = writeBackup({ solo, shared: [], matches: [], records: { bests: [], days: [] } });
  assert.equal(readBackup(text).backup.solo[0].record.board.code, "ea/st");
  assert.equal(readBackup(text.slice(0, -9)).problem.key, "backup.not_one");
  assert.equal(readBackup(text.replace('"version":1', '"version":2')).problem.key, "backup.newer");
  const ragged = readBackup(text.replace('["s","t"]', '["s"]'));
  assert.deepEqual(ragged.problem.values, { place: "solo.0.record.board.rows" });
});
