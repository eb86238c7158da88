/** The score pad for real dice: what each control changes in the state. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { View } from "./draw.js" */

import { Tray } from "../../board/tray.js";
import { byId, onClicks, onSubmit, show } from "../../ui/dom.js";
import { forgetLink, openLink } from "../../ui/link.js";
import { keepPick, ownChoices } from "../../ui/own-settings.js";
import { openPage, Page } from "../../ui/page.js";
import { settingsFrom } from "../../ui/settings.js";
import { SettingsFields, targetIn } from "../../ui/settings-fields.js";
import { Timer } from "../../ui/timer.js";
import { asTyped } from "../../ui/typed-board.js";
import { WordLists } from "../../ui/word-list.js";
import { draw } from "./draw.js";
import { UNSTARTED } from "./match.js";
import { questionsOf } from "./questions.js";
import { loadOpen, matchHistory, save } from "./saved.js";
import * as pad from "./state.js";

// After this long, a board from a link belongs to another evening's match.
const SITTING_MS = 6 * 60 * 60 * 1000;

const choices = await openPage();
const matches = matchHistory(choices);
const page = new Page(await openingState(), (state, before) => {
  save(state, before);
  page.ask(questionsOf(state));
  draw(view, state, before);
});

const tray = new Tray(byId("tray"));
/** @type {View} */
const view = {
  page,
  matches,
  tray,
  lists: new WordLists(tray),
  timer: new Timer(byId("timer"), () => page.change(pad.stopIfDue)),
  fields: new SettingsFields(byId("settings-fields"), choices, pickSetting),
};

const [board, target] = [byId("board", HTMLTextAreaElement), byId("target", HTMLInputElement)];
board.addEventListener("input", () => page.change(pad.editRound, { board: board.value }));
target.addEventListener("input", () => page.change(pad.edit, { target: targetIn(target) }));
onSubmit(byId("lists"), () => page.change(pad.askForScore));
onClicks({
  start: () => page.change(pad.startClock),
  stop: () => page.change(pad.stopClock),
  reset: () => page.change(pad.edit, { clock: UNSTARTED }),
  "confirm-shape": () => page.change(pad.editRound, { confirmed: board.value }),
  "add-player": () => page.change(pad.edit, { names: [...page.state.match.names, ""] }),
  edit: () => page.change(pad.goTo, { editing: true }),
  "next-round": () => page.change(pad.goOn, ownChoices(choices)),
  "new-match": () => page.change(pad.startMatch, ownChoices(choices)),
});
// These buttons are gone or disabled once they are pressed, so they pass the focus on.
onClicks({
  start: () => byId("stop").focus(),
  stop: () => byId("start").focus(),
  reset: () => byId("start").focus(),
  "confirm-shape": () => byId("score").focus(),
  "add-player": () => byId("players").lastElementChild?.querySelector("input")?.focus(),
});
matches.watchOtherTabs((match) => page.change(pad.followOtherTab, match));
addEventListener("resize", () => page.refresh());

// The page is shown only now, so that no control can be used before it works.
show({ layout: true });
page.open();

async function openingState() {
  // This comes first, since older settings may have to be read from a round that will be replaced.
  const own = ownChoices(choices);
  const state = pad.stopIfDue(pad.firstState(choices, loadOpen(choices), own));
  const link = await openLink(choices);
  forgetLink();
  if (!link) return state;
  const changedAt = matches.all().find(({ record }) => record.id === state.match.id)?.at;
  const isSameSitting = Date.now() - (changedAt ?? Date.now()) < SITTING_MS;
  return pad.openBoard(state, asTyped(link, choices), isSameSitting);
}

/**
 * A correction to a scored round is for that round alone.
 * @param {MenuPick} pick
 */
function pickSetting(pick) {
  const { scored, settings } = pad.shownRound(page.state);
  if (!scored) keepPick(choices, pick, settingsFrom(choices, settings).language);
  page.change(pad.pickSetting, pick);
}
