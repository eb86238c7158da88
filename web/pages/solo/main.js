/** The game for one player: what each control changes in the state. */

/** @import { Match } from "./computer.js" */
/** @import { View } from "./draw.js" */
/** @import { Way } from "./round.js" */

import { Tray } from "../../board/tray.js";
import { byId, copyText, onClicks, onSubmit, setTexts, show } from "../../ui/dom.js";
import { forgetLink, linkTo } from "../../ui/link.js";
import { Notepad } from "../../ui/notepad.js";
import { tell } from "../../ui/notice.js";
import { hasChosen, keepPick, ownChoices } from "../../ui/own-settings.js";
import { openPage, Page } from "../../ui/page.js";
import { settingsFrom } from "../../ui/settings.js";
import { SettingsFields, targetIn } from "../../ui/settings-fields.js";
import { t } from "../../ui/text.js";
import { Timer } from "../../ui/timer.js";
import { WordEntry } from "../../ui/word-entry.js";
import { WordLists } from "../../ui/word-list.js";
import { createRoom, openRoom } from "../room/open-room.js";
import * as dealing from "./dealing.js";
import { draw } from "./draw.js";
import { setUpHistory } from "./history-dialog.js";
import { openingState, playable, sameDeal } from "./opening.js";
import { questionsOf } from "./questions.js";
import { today } from "./records.js";
import { pastRounds, save } from "./saved.js";
import * as play from "./state.js";
import { watchVowelSlider } from "./vowel-slider.js";

const choices = await openPage();
const page = new Page(play.endIfDue(await openingState(choices)), (state, before) => {
  save(state, before);
  // A reload must stay with the round that the game has moved on to.
  if (before && !sameDeal(state.round, before.round)) forgetLink();
  page.ask(questionsOf(state));
  draw(view, state, before);
});

const tray = new Tray(byId("tray"));
const lists = new WordLists(tray);
const entry = new WordEntry(byId("entry"), tray, (...word) => page.change(play.write, ...word));
/** @type {View} */
const view = {
  page,
  tray,
  lists,
  entry,
  timer: new Timer(byId("timer"), () => page.change(play.endIfDue)),
  notepad: new Notepad(byId("own-words"), lists, { waiting: t("solo.waiting") }),
  fields: new SettingsFields(byId("settings-fields"), choices, (pick) =>
    page.change(dealing.pickSetting, pick),
  ),
};

onClicks({
  start: () => page.change(play.start),
  stop: () => page.change(play.stop),
  restart: () => page.change(play.rewind, { running: true }),
  clear: () => page.change(play.rewind),
  finish: () => page.change(play.finish),
  "play-on": () => page.change(play.playOn),
  hint: () => page.change(play.hintMore),
  "new-board": () => page.change(dealing.dealNew, own()),
  "play-again": () => page.change(dealing.dealNew, own()),
  daily: () => page.change(dealing.dealDaily, own(), today()),
  "any-count": () => page.change(dealing.dealVowels, null),
  "open-settings": openSettings,
  "apply-settings": applySettings,
  "open-share": share,
  "create-room": () => createRoom(dealing.nextDeal(page.state, own()).settings, tell),
});
for (const id of ["start", "restart"]) byId(id).addEventListener("click", turnToPlay);
byId("stop").addEventListener("click", () => byId("start").focus());
byId("any-count").addEventListener("click", () => byId("vowels").focus());

onInput("show-all", ({ checked }) => page.change(play.showAllWords, checked));
onInput("order", ({ value }) => page.change((state) => ({ ...state, order: value })));
onInput("ways", ({ value }) => page.change(dealing.chooseWay, own(), /** @type {Way} */ (value)));
onInput("target", (field) => page.change(dealing.changeMatch, { target: targetIn(field) }));
onInput("strength", ({ value }) => {
  page.change(dealing.changeMatch, { strength: /** @type {Match["strength"]} */ (value) });
});
onSubmit(byId("join"), () => openRoom(byId("code", HTMLInputElement).value, tell));
watchVowelSlider(
  (count) => page.change(dealing.dealVowels, count),
  () => page.state.round.board.vowels,
);
tray.addEventListener("turn", () => page.refresh());
pastRounds.watchOtherTabs((round) => {
  if (round.id === page.state.round.id) page.change(play.followOtherTab, playable(round, choices));
});

page.open();
// The page is shown only now, so that no control can be used before it works.
show({ layout: true, "open-settings": true, "open-history": true, together: choices.rooms });
entry.focus();
setUpHistory(page);

function own() {
  return { chosen: ownChoices(choices), hasChosen: hasChosen(choices) };
}

/**
 * @param {string} id A control, or a group of them.
 * @param {(control: HTMLInputElement) => void} action
 */
function onInput(id, action) {
  byId(id).addEventListener("input", ({ target }) =>
    action(/** @type {HTMLInputElement} */ (target)),
  );
}

function turnToPlay() {
  byId("stop").focus();
  entry.focus();
}

function openSettings() {
  page.change(dealing.openSettings, own());
  byId("settings", HTMLDialogElement).showModal();
}

function applySettings() {
  const { chosen = {}, picks = [] } = page.state.draft ?? {};
  for (const pick of picks) keepPick(choices, pick, settingsFrom(choices, chosen).language);
  page.change(dealing.applySettings);
}

async function share() {
  const { board, settings } = page.state.round;
  const link = byId("link", HTMLInputElement);
  link.value = linkTo("./", board.code, settings);
  setTexts({ copied: "" });
  byId("share", HTMLDialogElement).showModal();
  link.focus();
  setTexts({ copied: t((await copyText(link)) ? "share.copied" : "share.copy_by_hand") });
}
