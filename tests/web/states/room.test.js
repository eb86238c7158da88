import assert from "node:assert/strict";
import { test } from "node:test";
import { pickSetting, shownSettings } from "../../../web/pages/room/settings.js";
import * as page from "../../../web/pages/room/state.js";
import { secondsLeft } from "../../../web/ui/clock.js";
import { after, choices, time, word } from "./given.js";

const settings = { ...choices.defaults, target: null };
const room = (more) => [
  page.received,
  { type: "room", round: 1, rows: [["a"]], settings, ...more },
];
const seat = [page.received, { type: "seat", seat: 0, wording: null, round: 1, words: [] }];
const seated = () => after(page.firstState(choices, "TABLE1", []), seat);

test("an answer that was held up does not move the clock, but a device's new time does", () => {
  const aheadMs = 500_000;
  const heard = (state, upMs, downMs) =>
    after(state, [page.heardClock, time.now + aheadMs - downMs, time.now - upMs - downMs]);
  const left = (state) => Math.round(secondsLeft(page.clockOf(state)));
  const deadline = (time.now + aheadMs) / 1000 + 6;
  const playing = after(seated(), room({ phase: "playing", deadline }));
  const steady = heard(playing, 20, 20);
  assert.deepEqual([steady, heard(steady, 7000, 20), heard(steady, 20, 7000)].map(left), [6, 6, 6]);
  assert.equal(left(heard(heard(playing, 7000, 20), 20, 20)), 6);
  assert.equal(left(heard({ ...steady, aheadMs: 0 }, 20, 20)), 6);
});

test("a word waits until the server answers it, and counts once", () => {
  const stored = (id) => [page.received, { type: "word", id, round: 1, word: word("eat") }];
  const written = after(seated(), [page.write, "eat"], [page.write, "eat"], stored(0));
  assert.deepEqual(
    written.unsent.map(({ id }) => id),
    [1],
  );
  const { unsent, list } = after(written, stored(1));
  assert.deepEqual([unsent, list.words.length, list.reply.word.status], [[], 1, "repeated"]);
});

test("the host's change shows until the server has it, or the connection is new", () => {
  const asked = after(seated(), room(), [pickSetting, { name: "seconds", value: 60 }], room());
  assert.equal(shownSettings(asked).seconds, 60);
  assert.equal(shownSettings(after(asked, seat)).seconds, 180);
  assert.equal(after(asked, room({ settings: asked.form.asked })).form.asked, null);
});
