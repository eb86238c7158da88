/** A room's page: what each control and each frame changes in the state, and what is sent. */

/** @import { View } from "./draw.js" */
/** @import { State } from "./state.js" */
/** @import { Frame } from "./types.js" */

import { Tray } from "../../board/tray.js";
import { byId, onClicks, onSubmit, setTexts, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { Notepad } from "../../ui/notepad.js";
import { ownChoices } from "../../ui/own-settings.js";
import { openPage, Page } from "../../ui/page.js";
import { settingsFrom } from "../../ui/settings.js";
import { SettingsFields } from "../../ui/settings-fields.js";
import { sharedRounds } from "../../ui/shared-rounds.js";
import { t } from "../../ui/text.js";
import { Timer } from "../../ui/timer.js";
import { WordEntry } from "../../ui/word-entry.js";
import { WordLists } from "../../ui/word-list.js";
import { draw } from "./draw.js";
import { showInvitation } from "./invite.js";
import { codeIn, createRoom, openRoom } from "./open-room.js";
import { Outbox } from "./outbox.js";
import { forHistory, scoredRound } from "./results.js";
import { saveUnsent, seatToken, unsentWords } from "./saved.js";
import { pickMatch, pickSetting, typeTarget } from "./settings.js";
import { RoomSocket } from "./socket.js";
import * as room from "./state.js";

const choices = await openPage();
const code = codeIn(location.pathname) ?? "";
const page = new Page(room.firstState(choices, code, unsentWords(code)), (state, before) => {
  if (before) keepAndSend(state, before);
  draw(view, state, before);
});
if (code) {
  // A link that picked up a full stop or a slash on its way is mended.
  history.replaceState(null, "", `/r/${code}`);
  document.title = t("room.page_title", { code });
}

const tray = new Tray(byId("tray"));
const lists = new WordLists(tray);
const outbox = new Outbox((word) => page.state.seat !== null && send(word));
const socket = code ? connect() : null;
/** @type {View} */
const view = {
  page,
  tray,
  lists,
  act,
  send,
  reconnect: () => socket?.connect(),
  entry: new WordEntry(byId("entry"), tray, (...word) => page.change(room.write, ...word)),
  timer: new Timer(byId("timer"), () => page.refresh()),
  notepad: new Notepad(byId("own-words"), lists, { waiting: t("room.unsent"), unfolded: true }),
  fields: new SettingsFields(byId("fields"), choices, (pick) => page.change(pickSetting, pick), [
    "seconds",
    "language",
    "dice",
    "vowels",
    "dictionary",
    "rules",
    "min_length",
    "diagonals",
  ]),
};
view.entry.open = false;

const [match, target] = [byId("match", HTMLSelectElement), byId("target", HTMLInputElement)];
match.addEventListener("change", () => {
  page.change(pickMatch, match.value === "other" ? "other" : Number(match.value));
});
target.addEventListener("change", () => page.change(typeTarget, target.valueAsNumber));
for (const action of ["start", "finish", "rematch"]) {
  byId(action).addEventListener("click", () => {
    // On a phone, a tap on a button leaves a target that is being typed unsent.
    target.blur();
    act(action);
  });
}
onSubmit(byId("join"), () => {
  page.change(room.askToJoin, byId("name", HTMLInputElement).value);
  sendName();
});

/** @param {string} problem */
const complain = (problem) => setTexts({ "finder-problem": problem });
onSubmit(byId("finder"), () => openRoom(byId("finder-code", HTMLInputElement).value, complain));
onClicks({
  create: () => createRoom(settingsFrom(choices, ownChoices(choices)), complain),
  "do-not": () => page.change(room.askToConfirm, null),
  "do-it"() {
    if (page.state.confirming) send(page.state.confirming);
    page.change(room.askToConfirm, null);
    ignoreLateTaps();
  },
});
byId("confirm").addEventListener("cancel", () => page.change(room.askToConfirm, null));

if (code) page.open();
else
  page.change(room.showFinder, /^\/r\/?$/.test(location.pathname) ? null : { key: "room.no_code" });

function connect() {
  const { token, lasts } = seatToken(code);
  show({ "no-storage": !lasts });
  showInvitation(code);
  /** @type {Frame[]} */
  const arrived = [];
  return new RoomSocket(code, token, {
    frame(frame) {
      // Results come as a frame for each player, and are drawn once for them all.
      arrived.push(frame);
      if (frame.type === "sheet") return;
      if (frame.type === "seat") outbox.startOver();
      page.change((state) => arrived.splice(0).reduce(room.received, state));
      if (frame.type === "seat") sendName();
      if (frame.type !== "past") return;
      sharedRounds.keep(forHistory(page.state, frame));
      page.refresh();
    },
    clock: (serverMs, askedAt) => page.change(room.heardClock, serverMs, askedAt),
    lost: (reason) => page.change(room.lostConnection, reason),
    ended: (farewell) => page.change(room.showFinder, room.wordingOf(farewell)),
  });
}

/**
 * @param {State} state
 * @param {State} before
 */
function keepAndSend(state, before) {
  const { unsent, form, results } = state;
  if (unsent !== before.unsent) saveUnsent(code, unsent, before.unsent);
  outbox.flush(unsent);
  if (form.asked && form.asked !== before.form.asked) {
    send({ type: "configure", settings: form.asked });
  }
  const scored = (state.room !== before.room || results !== before.results) && scoredRound(state);
  if (scored) sharedRounds.keep(forHistory(state, scored));
}

/**
 * Sends a message if the room is there to take it, and says whether it was.
 * @param {object} message
 */
function send(message) {
  return page.state.online && Boolean(socket?.send(message));
}

/**
 * @param {string} type One of the host's actions, on the round that is on show.
 * @param {object} [fields]
 */
function act(type, fields) {
  send({ type, round: page.state.room?.round, ...fields });
}

/** The server forgets a request for a seat when its connection ends, so each new one repeats it. */
function sendName() {
  const { name } = page.state.joining;
  if (name !== null) send({ type: "join", name });
}
