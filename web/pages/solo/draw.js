/** Draws the game for one player. `before` serves only for what happens once: focus, sound, scrolling. */

/** @import { Tray } from "../../board/tray.js" */
/** @import { Notepad } from "../../ui/notepad.js" */
/** @import { Page } from "../../ui/page.js" */
/** @import { SettingsFields } from "../../ui/settings-fields.js" */
/** @import { Timer } from "../../ui/timer.js" */
/** @import { Word } from "../../ui/types.js" */
/** @import { WordEntry } from "../../ui/word-entry.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { State } from "./state.js" */

import { chime } from "../../ui/chime.js";
import { byId, el, redraw, setTexts, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { wordsThatCount } from "../../ui/notepad.js";
import { placeNoticesAfter, showNotice } from "../../ui/notice.js";
import { setInRound } from "../../ui/offline.js";
import { dotted } from "../../ui/phrases.js";
import { diceLook, diceSet, settingsFrom } from "../../ui/settings.js";
import { showTarget } from "../../ui/settings-fields.js";
import { locale, t } from "../../ui/text.js";
import { STRENGTHS } from "./computer.js";
import { drawAnswers } from "./draw-answers.js";
import { drawHints } from "./draw-hints.js";
import { drawResult, matchText } from "./draw-result.js";
import { streak } from "./records.js";
import { furtherAlong, inProgress, mayBeOnPaper, roundKey, wasPlayed, wholeTime } from "./round.js";
import { pastRounds } from "./saved.js";
import { declineUndo, progress, takeUndo } from "./state.js";
import { showVowels } from "./vowel-slider.js";

/**
 * @typedef {object} View
 * @property {Page<State>} page
 * @property {Tray} tray
 * @property {WordEntry} entry
 * @property {WordLists} lists
 * @property {Timer} timer
 * @property {Notepad} notepad
 * @property {SettingsFields} fields
 */

/** @typedef {(view: View, state: State, before: State | null) => void} Draw */

/** @type {Draw} */
export function draw(view, state, before) {
  const { choices, round, draft } = state;
  view.tray.show(round.board.rows, round.board.bonuses, diceLook(choices, round.settings));
  if (draft) view.fields.show(settingsFrom(choices, draft.chosen));
  setInRound(inProgress(round));
  const parts = [drawClock, drawList, drawHints, drawResult, drawAnswers, drawWays, drawDeals];
  for (const part of [...parts, drawNotices]) part(view, state, before);
}

/** @type {Draw} */
function drawClock({ timer }, { round }, before) {
  const { endsAt, left, over, way } = round;
  timer.show(round, wholeTime(round), way === "all");
  byId("start", HTMLButtonElement).disabled = endsAt !== null || over;
  byId("stop", HTMLButtonElement).disabled = endsAt === null;
  // Putting a stopwatch back would keep the words and lose their time.
  const canRewind = way !== "all" || over;
  show({ "clock-buttons": wholeTime(round) !== null, restart: canRewind, clear: canRewind });
  if (over && left === 0 && before?.round.id === round.id && !before.round.over) chime();
}

/** @type {Draw} */
function drawList({ entry, notepad, tray }, state, before) {
  const { round, judgement, replying, toFind } = state;
  const { written, over, way = "alone" } = round;
  const words = judgement?.words ?? [];
  const waiting = written.slice(judgement?.entryCount);
  if (before && roundKey(round) !== roundKey(before.round)) entry.reset();
  if (entry.open === over) entry.open = !over;
  if (replying !== before?.replying || written !== before.round.written) {
    entry.say(replying ? `${written.at(-1)}…` : "");
  }
  if (replying && !waiting.length && judgement !== before?.judgement) {
    if (words.length > (before?.judgement?.words.length ?? 0)) entry.answer(newest(words));
    else entry.say("");
  }
  notepad.show(words, waiting);

  const count = wordsThatCount(words).length;
  const all = judgement && toFind && progress(judgement, toFind);
  tray.fade(all && !over ? all.spent : []);
  const bonus = all?.bonus && t("all.bonus", { count: all.bonus });
  setTexts({
    tally: count
      ? dotted(t("words", { count }), t("points", { count: judgement?.score ?? 0 }))
      : "",
    progress: all ? dotted(t("all.found", { found: all.count, count: all.of }), bonus) : "",
    "how-to": t(`solo.how_to.${way}`),
  });
  show({
    "how-to": written.length === 0,
    notepad: !over || (written.length > 0 && !round.match),
    finish: inProgress(round) || mayBeOnPaper(round),
  });
}

/**
 * The last word. One that was refused before gets its first reason again, which says more.
 * @param {Word[]} words
 */
function newest(words) {
  const last = words[words.length - 1];
  return words.find(({ text, status }) => text === last.text && status !== "ok") ?? last;
}

/** @type {Draw} */
function drawWays(_, { round, match, dealing }) {
  const way = dealing?.kind.way ?? round.way ?? "alone";
  for (const radio of byId("ways").querySelectorAll("input")) radio.checked = radio.value === way;
  const strength = byId("strength", HTMLSelectElement);
  const names = /** @type {(keyof typeof STRENGTHS)[]} */ (Object.keys(STRENGTHS));
  redraw(strength, names, () => names.map((n) => el("option", { value: n }, t(`strength.${n}`))));
  const shown = round.over ? match : (round.match ?? match);
  strength.value = shown.strength;
  showTarget(byId("target", HTMLInputElement), shown.target);
  show({ opponent: round.match });
  setTexts({ match: round.over ? "" : matchText(round) });
}

/** @type {Draw} */
function drawDeals(_, { choices, round, dealing }, before) {
  const { id, board, settings, day } = round;
  const days = streak();
  const date =
    day && new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
  setTexts({
    day: dotted(date && t("solo.day", { date }), days && t("solo.streak", { count: days })),
  });
  show({ "any-count": settings.vowels !== null, "by-chance": settings.vowels === null });
  if (id === before?.round.id) return;
  const [min, max] = diceSet(choices, settings.dice).vowel_range;
  Object.assign(byId("vowels"), { min, max });
  showVowels(board.vowels);

  if (dealing || !before?.dealing?.scrollsUp) return;
  const cardsMove = wasPlayed(before.round);
  const isScrolledAway = byId("tray").getBoundingClientRect().top < 0;
  if (isScrolledAway || cardsMove) {
    ignoreLateTaps(byId(isScrolledAway ? "layout" : "cards"));
    scrollTo(0, 0);
  }
  if (before.round.over) {
    byId(wholeTime(round) ? "start" : "new-board").focus({ preventScroll: true });
  }
}

/** @type {Draw} */
function drawNotices({ page }, { round, undo }, before) {
  const left = undo?.over ? "solo.left_result" : "solo.left_unfinished";
  showNotice(
    "undo",
    undo && {
      text: t(undo.id === round.id ? "solo.timer_put_back" : left),
      label: t("undo"),
      action: () => page.change(takeUndo, furtherAlong(undo, pastRounds.get(undo.id))),
      dismiss: () => page.change(declineUndo),
    },
  );
  // A message about how the round came to be is of no use once it is played.
  if (round.endsAt !== null && before?.round.endsAt === null) showNotice("message", null);
  placeNoticesAfter(inProgress(round) ? byId("board-and-box") : null);
}
