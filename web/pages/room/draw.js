/** Draws a room's page. `before` serves only for what happens once: focus, sound, scrolling. */

/** @import { Tray } from "../../board/tray.js" */
/** @import { Notepad } from "../../ui/notepad.js" */
/** @import { Page } from "../../ui/page.js" */
/** @import { SettingsFields } from "../../ui/settings-fields.js" */
/** @import { Timer } from "../../ui/timer.js" */
/** @import { WordEntry } from "../../ui/word-entry.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { State } from "./state.js" */
/** @import { Room } from "./types.js" */

import { chime } from "../../ui/chime.js";
import { secondsLeft } from "../../ui/clock.js";
import { byId, el, redraw, setTexts, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { wordsThatCount } from "../../ui/notepad.js";
import { placeNoticesAfter, showNotice, tell } from "../../ui/notice.js";
import { winnersText } from "../../ui/phrases.js";
import { diceLook, diceSet, rulesOf } from "../../ui/settings.js";
import { t, textOf } from "../../ui/text.js";
import { drawPlayers } from "./draw-players.js";
import { drawResults } from "./draw-results.js";
import { MAX_TARGET, shownSettings, USUAL_TARGETS } from "./settings.js";
import { clockOf, dismissOutage, isHost } from "./state.js";

/**
 * @typedef {object} View
 * @property {Page<State>} page
 * @property {Tray} tray
 * @property {WordEntry} entry
 * @property {WordLists} lists
 * @property {Timer} timer
 * @property {Notepad} notepad
 * @property {SettingsFields} fields
 * @property {(message: object) => void} send
 * @property {(type: string, fields?: object) => void} act
 * @property {() => void} reconnect
 */

/** @typedef {(view: View, state: State & {room: Room}, before: State | null) => void} Draw */

/**
 * @param {View} view
 * @param {State} state
 * @param {State | null} before
 */
export function draw(view, state, before) {
  const { room, finder, code } = state;
  show({ loading: !room && !finder, finder, room });
  drawNotices(view, state, before);
  if (finder && finder !== before?.finder) {
    setTexts({ "finder-problem": textOf(finder.problem) });
    byId("finder-code", HTMLInputElement).value = code;
    byId("finder-code").focus();
  }
  if (!room) return;
  for (const part of [drawStage, drawRound, drawSettings, drawPlayers, drawResults]) {
    part(view, { ...state, room }, before);
  }
}

/** @param {State | null} state */
function stageOf(state) {
  return state?.room && (state.seat === null ? "visiting" : state.room.phase);
}

/**
 * @param {View} view
 * @param {State} state
 * @param {State | null} before
 */
function drawNotices({ page, reconnect }, state, before) {
  const { outage, refusal } = state;
  const isPlaying = stageOf(state) === "playing";
  const lost = textOf(outage?.reason ?? { key: "room.offline" });
  const notice = {
    text: isPlaying ? `${lost} ${t("room.words_wait")}` : lost,
    label: t("retry"),
    action: reconnect,
    dismiss: () => page.change(dismissOutage),
  };
  showNotice("connection", outage && !outage.dismissed ? notice : null);
  if (refusal && refusal !== before?.refusal) tell(textOf(refusal));
  placeNoticesAfter(isPlaying ? byId("board-and-box") : null);
}

/**
 * Shows the parts of the page that belong to this point in the match, and hides the others.
 * @type {Draw}
 */
function drawStage(_, state, before) {
  const { room, joining } = state;
  const stage = String(stageOf(state));
  const [seated, hosting] = [stage !== "visiting", isHost(state)];
  const inRound = stage === "playing" || stage === "scoring";
  const over = room.winners.length > 0;
  const buttons = {
    start: hosting && !inRound && !over,
    finish: hosting && stage === "playing" && room.deadline === null,
    rematch: hosting && over,
  };
  for (const [id, shows] of Object.entries(buttons)) {
    if (shows && byId(id).hidden) ignoreLateTaps(byId(id));
  }
  show({ ...buttons, join: !seated, headline: seated, invite: seated });
  show({ timer: inRound, entry: inRound, notepad: inRound, "settings-card": stage === "lobby" });

  const [title, ...detail] = headline(room, hosting);
  const away = room.players.filter(({ present, in_round }) => in_round && !present);
  const warning = away.length === 1 ? "room.one_away" : "room.several_away";
  // Only a host who is here can answer a request for a seat.
  const hostIsHere = room.players.some(({ seat, present }) => seat === room.host && present);
  const wait = joining.problem?.key === "refusal.name_taken" && (hostIsHere ? "asked" : "away");
  setTexts({
    title,
    detail: detail.join(" ").trim(),
    "away-warning":
      hosting && stage === "results" && away.length
        ? t(warning, { name: away[0].name, count: away.length })
        : "",
    "join-problem": `${textOf(joining.problem)} ${wait ? t(`room.host_${wait}`) : ""}`.trim(),
    "join-hint": room.players.length ? "" : t("room.first_is_host"),
  });

  if (stage === stageOf(before)) return;
  // The dice must work as soon as the clock runs.
  if (stageOf(before) && stage !== "playing") ignoreLateTaps();
  byId("room").dataset.stage = stage;
  byId("room").classList.toggle("reviewing", stage === "results");
  byId("invite", HTMLDetailsElement).open = stage === "lobby";
  byId(seated ? "title" : "name").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * Where the match stands: a title, and the sentences below it.
 * @param {Room} room
 * @param {boolean} hosting
 */
function headline({ phase, players, host, round_number: number, settings, winners }, hosting) {
  const goal = settings.target ? t("first_to", { count: settings.target }) : t("room.one_round");
  const name = players.find(({ seat }) => seat === host)?.name;
  /** @param {"start" | "go_on" | "rematch"} action */
  const waiting = (action) => (hosting || !name ? "" : t(`room.waiting_${action}`, { name }));

  if (phase === "lobby") {
    return [t(players.length < 2 ? "room.gather" : "room.ready"), goal, waiting("start")];
  }
  if (phase === "playing") return [t("round", { number }), goal];
  if (phase === "scoring") return [t("room.pencils_down"), t("room.comparing")];
  if (!winners.length) return [t("room.round_over", { number }), goal, waiting("go_on")];
  const best = players.filter(({ seat }) => winners.includes(seat));
  const points = t("points", { count: best[0].total });
  const summary = t("room.points_in_rounds", { points, count: number });
  return [winnersText(best.map((player) => player.name)), summary, waiting("rematch")];
}

/** @type {Draw} */
function drawRound({ tray, timer, entry, notepad }, state, before) {
  const { choices, room, list, unsent } = state;
  const { rows, bonuses, settings } = room;
  if (rows) tray.show(rows, bonuses, diceLook(choices, settings));
  else tray.cover(diceSet(choices, settings.dice).shape);

  const clock = clockOf(state);
  timer.show(clock, settings.seconds);
  const isOpen = room.phase === "playing" && rows !== null && secondsLeft(clock) !== 0;
  if (list.round !== before?.list.round) entry.reset();
  if (isOpen !== entry.open) {
    entry.open = isOpen;
    if (isOpen) entry.focus();
    else {
      ignoreLateTaps();
      chime();
    }
  }

  const { reply, words, tooLate } = list;
  if (reply !== before?.list.reply) {
    if (!reply) entry.say("");
    else if ("word" in reply) entry.answer(reply.word);
    else if ("problem" in reply) entry.say(textOf(reply.problem), "bad");
    else entry.say(t("room.word_waits", { word: reply.waiting }));
  }
  const waiting = unsent.filter(({ round }) => round === list.round).map(({ text }) => text);
  notepad.show(words, waiting);
  const good = wordsThatCount(words);
  const count = good.reduce((sum, word) => sum + word.points, 0);
  setTexts({
    "own-count": t("room.up_to", { words: t("words", { count: good.length }), count }),
    "too-late": t("room.too_late", { words: tooLate.join(", ") }),
  });
  show({ "too-late": tooLate.length, "crossing-out": rulesOf(choices, settings).cross_out });
}

/**
 * The lobby's settings, which the host changes and the others read.
 * @type {Draw}
 */
function drawSettings({ fields }, state, before) {
  const { hasOtherTarget, wasPutBack } = state.form;
  const settings = shownSettings(state);
  const target = settings.target ?? 0;
  const isOther = target !== 0 && (hasOtherTarget || !USUAL_TARGETS.includes(target));
  const match = byId("match", HTMLSelectElement);
  byId("settings", HTMLFieldSetElement).disabled = !isHost(state);
  fields.show(settings);
  redraw(match, USUAL_TARGETS, () => [
    el("option", { value: "0" }, t("room.match_of_one")),
    ...USUAL_TARGETS.map((n) => el("option", { value: `${n}` }, t("room.match_to", { target: n }))),
    el("option", { value: "other" }, t("room.other_target")),
  ]);
  match.value = isOther ? "other" : String(target);
  show({ "target-field": isOther });
  // A target that is being typed is left alone.
  const field = byId("target", HTMLInputElement);
  const isJustPutBack = wasPutBack && state.form !== before?.form;
  if (document.activeElement !== field || isJustPutBack) field.value = String(target);
  setTexts({
    "target-problem": wasPutBack ? t("room.bad_target", { most: MAX_TARGET, target }) : "",
  });
}
