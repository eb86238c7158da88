import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenIn, settingsFrom, withPick } from "../../../web/ui/settings.js";
import { t } from "../../../web/ui/text.js";
import { choices, speak } from "./given.js";

function picked(...picks) {
  return picks.reduce((chosen, [name, value]) => withPick(choices, chosen, { name, value }), {});
}

function lengthAndTime(chosen) {
  const { min_length, seconds } = settingsFrom(choices, chosen);
  return [min_length, seconds];
}

test("dice bring the shortest word and the time that were not chosen", () => {
  assert.deepEqual(lengthAndTime(picked(["dice", "super_big"])), [4, 240]);
  assert.deepEqual(lengthAndTime(picked(["dice", "super_big"], ["dice", "new"])), [3, 180]);
});

test("a choice holds although it is the usual value of other dice", () => {
  const chosen = picked(["dice", "super_big"], ["min_length", 3], ["seconds", 180]);
  assert.deepEqual(lengthAndTime(chosen), [3, 180]);
  assert.deepEqual(
    lengthAndTime(picked(["min_length", 4], ["dice", "big"], ["dice", "new"])),
    [4, 180],
  );
});

test("named rules bring their own again", () => {
  assert.deepEqual(lengthAndTime(picked(["seconds", null], ["rules", "ruzzle"])), [2, 120]);
});

test("of whole settings, only what is unusual or known was chosen", () => {
  const big = settingsFrom(choices, { dice: "big", seconds: 60 });
  const onSmallDice = (chosen) => lengthAndTime({ ...chosen, dice: "new" });
  assert.deepEqual(onSmallDice(chosenIn(choices, big)), [3, 60]);
  assert.deepEqual(onSmallDice(chosenIn(choices, big, { min_length: 4 })), [4, 60]);
});

test("another language keeps the size of the dice and the kids' list", () => {
  const german = { name: "german", dice: ["german", "german_big"], dictionaries: ["german"] };
  const languages = [choices.languages[0], german];
  const both = { ...choices, languages, dictionaries: ["kids", "german", "german_kids"] };
  const pick = { name: "language", value: "german" };
  const { dice, dictionary } = settingsFrom(
    both,
    withPick(both, { dice: "big", dictionary: "kids" }, pick),
  );
  assert.deepEqual([dice, dictionary], ["german_big", "german_kids"]);
});

test("a count chooses its language's plural, and a value is never read as a name", () => {
  assert.equal(t("wins.game", { name: "{name}$&" }), "{name}$& wins");
  speak("ru");
  const texts = [1, 3, 11, 21].map((count) => t("points", { count }));
  assert.deepEqual(texts, ["1 очко", "3 очка", "11 очков", "21 очко"]);
  speak("pt");
  assert.deepEqual(
    [0, 1, 2].map((count) => t("points", { count })),
    ["0 pontos", "1 ponto", "2 pontos"],
  );
});
