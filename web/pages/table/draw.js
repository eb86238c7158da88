/** Draws the score pad. `before` serves only for what happens once: focus, sound, scrolling. */

/** @import { Tray } from "../../board/tray.js" */
/** @import { History } from "../../ui/history.js" */
/** @import { Page } from "../../ui/page.js" */
/** @import { SettingsFields } from "../../ui/settings-fields.js" */
/** @import { Timer } from "../../ui/timer.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { Match } from "./match.js" */
/** @import { State } from "./state.js" */

import { drawBoardField } from "../../ui/board-field.js";
import { chime } from "../../ui/chime.js";
import { byId, el, redraw, setTexts, setValue, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { showNotice } from "../../ui/notice.js";
import { setInRound } from "../../ui/offline.js";
import { settingsText } from "../../ui/phrases.js";
import { t, textOf } from "../../ui/text.js";
import { drawMatch, drawResult } from "./draw-scores.js";
import * as pad from "./state.js";

/**
 * @typedef {object} View
 * @property {Page<State>} page
 * @property {History<Match>} matches
 * @property {Tray} tray
 * @property {WordLists} lists
 * @property {Timer} timer
 * @property {SettingsFields} fields
 */

/** @typedef {(view: View, state: State, before: State | null) => void} Draw */

/** @type {Draw} */
export function draw(view, state, before) {
  for (const part of [drawClock, drawBoard, drawLists, drawResult, drawMatch, drawUndo]) {
    part(view, state, before);
  }
  if (!before || stageOf(state) === stageOf(before)) return;
  // Another round or stage starts from the top, and ignores a second tap.
  view.tray.drawPath(null);
  ignoreLateTaps();
  byId(state.editing ? "lists-title" : "winners").focus({ preventScroll: true });
  const isCorrection = state.editing && pad.shownRound(state).scored;
  if (isCorrection) byId("lists").scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

/** @param {State} state */
function stageOf({ match, shown, editing }) {
  return [match.id, shown, editing].join();
}

/** @type {Draw} */
function drawClock({ timer }, state, before) {
  const { left, endsAt } = state.match.clock;
  const running = endsAt !== null;
  const clock = pad.clockOf(state);
  const isStillToPlay =
    pad.isOnLastRound(state) && !pad.shownRound(state).scored && clock.left !== null;
  timer.show(clock, pad.wholeTime(state));
  show({ clock: running || isStillToPlay });
  setTexts({ "time-up": left === 0 && isStillToPlay ? t("table.pencils_down") : "" });
  byId("start", HTMLButtonElement).disabled = running || left === 0;
  byId("stop", HTMLButtonElement).disabled = !running;
  // A running clock must be stopped first, so that one stray tap cannot lose the time.
  byId("reset", HTMLButtonElement).disabled = running || left === null;
  setInRound(running);
  if (left === 0 && before?.match.id === state.match.id && before.match.clock.endsAt) chime();
}

/** @type {Draw} */
function drawBoard({ tray, fields }, state, before) {
  const { choices, reading, request, editing } = state;
  const round = pad.shownRound(state);
  const settings = drawBoardField(tray, state, round, request === "refused" || round.scored);
  fields.show(settings);
  setTexts({ "rules-in-use": settingsText(settings, choices) });
  show({ "board-field": editing });
  if (request === "refused" && before?.request === "asked" && !reading?.board) {
    byId("board").focus({ preventScroll: true });
    scrollTo(0, 0);
    byId("board-problem").scrollIntoView({ block: "nearest" });
  }
}

/** @type {Draw} */
function drawLists({ page }, state) {
  const { match, shown, editing, request, problem } = state;
  const round = pad.shownRound(state);
  const seats = byId("players");
  redraw(seats, match.names.length, () => match.names.map((_, seat) => seatFields(page, seat)));
  for (const [seat, name] of match.names.entries()) {
    setValue(seats.querySelectorAll("input")[seat], name);
    setValue(seats.querySelectorAll("textarea")[seat], round.lists[seat] ?? "");
  }
  show({ lists: editing, waiting: request === "asked" });
  setTexts({
    "lists-title": t("table.lists_title", { number: shown + 1 }),
    problem: request === "refused" || round.scored ? textOf(problem) : "",
  });
}

/**
 * @param {Page<State>} page
 * @param {number} seat
 */
function seatFields(page, seat) {
  const number = seat + 1;
  const name = el("input", {
    type: "text",
    "aria-label": t("table.name_of", { number }),
    placeholder: t("table.player", { number }),
    maxlength: "32",
    autocomplete: "off",
    enterkeyhint: "next",
    dir: "auto",
  });
  const list = el("textarea", {
    "aria-label": t("table.list_of", { number }),
    placeholder: t("table.words"),
    rows: "4",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    dir: "auto",
  });
  name.addEventListener("input", () => page.change(pad.rename, seat, name.value));
  list.addEventListener("input", () => page.change(pad.writeList, seat, list.value));
  name.addEventListener("keydown", (event) => {
    // Enter would otherwise score the round, before the list is in.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    list.focus();
  });
  return el("div", { class: "field" }, name, list);
}

/** @type {Draw} */
function drawUndo({ page }, { match, undo }) {
  const other = match.rounds[0].scored ? "table.earlier_open" : "table.new_match_begun";
  showNotice(
    "undo",
    undo && {
      text: t(undo.match.id === match.id ? "table.round_begun" : other, {
        number: match.rounds.length,
      }),
      label: t("undo"),
      action: () => page.change(pad.takeUndo),
      dismiss: () => page.change(pad.edit, {}),
    },
  );
}
