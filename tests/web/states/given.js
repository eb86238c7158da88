/** What the tests of states share. `test_states.py` says what is on offer. */

import { readFileSync } from "node:fs";
import { useMessages } from "../../../web/ui/text.js";

export const choices = JSON.parse(process.env.CHOICES);
export const time = { now: 1_800_000_000_000 };
Date.now = () => time.now;

export function speak(locale) {
  const file = new URL(`../../../src/boggle/_data/messages/${locale}.json`, import.meta.url);
  useMessages(locale, JSON.parse(readFileSync(file)));
}
speak("en");

/** The state after some changes, each a function and what it is given. */
export function after(state, ...changes) {
  return changes.reduce((now, [change, ...given]) => change(frozen(now), ...given), state);
}

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export const word = (text, more) => ({ text, points: 1, path: [[0, 0]], status: "ok", ...more });
