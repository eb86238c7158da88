/** Draws a scored round: every list, the host's rulings, and the best words that nobody found. */

/** @import { Word } from "../../ui/types.js" */
/** @import { Draw, View } from "./draw.js" */
/** @import { Late, PastPlayer } from "./types.js" */

import { button, byId, el, redraw, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { rulingButton, scoreSheet } from "../../ui/score-sheet.js";
import { drawSharedRound, sharedRounds } from "../../ui/shared-rounds.js";
import { t } from "../../ui/text.js";
import { historyId, resultOf, scoredRound, showMoreLists } from "./results.js";
import { isHost } from "./state.js";

/** @type {Draw} */
export function drawResults(view, state, before) {
  const { page, lists, act } = view;
  const { players = [] } = scoredRound(state) ?? {};
  const { summary = null, late = {}, wordsShown = 0 } = (players.length && state.results) || {};
  const hosting = isHost(state);
  const hadFocus = document.activeElement?.closest("#sheets, #late-words");
  const wasShown = !byId("results").hidden;

  const result = resultOf(players, state.seat, wordsShown);
  const hasMore = Object.keys(result.words).length < players.filter(({ words }) => words).length;
  const hasNewSheets = redraw(byId("sheets"), [result, summary, hosting], () => {
    if (!summary) return [];
    /** @param {string} text */
    const accept = (text) => act("allow", { text, allowed: true });
    const offBoard = new Set(summary.off_board);
    return [
      scoreSheet(result, lists, hosting ? accept : undefined, (text) => !offBoard.has(text)),
      hasMore ? button(t("room.more_lists"), () => page.change(showMoreLists)) : "",
      rulings(view, summary.allowed, hosting),
    ];
  });
  const latecomers = players.filter(({ seat }) => late[seat]);
  const hasNewLate = redraw(byId("late-words"), [late, latecomers.length, hosting], () =>
    latecomers.flatMap((player) => lateWords(view, player, late[player.seat], hosting)),
  );
  const { missed = [] } = summary ?? {};
  redraw(byId("missed"), missed, () => (missed.length ? [lists.missed(missed)] : []));
  show({ results: summary, "late-card": latecomers.length, "missed-card": missed.length });

  // The words have moved, perhaps under a finger that is on its way.
  if (hasNewSheets && wasShown && hosting) ignoreLateTaps(byId("results"));
  if (hasNewLate) ignoreLateTaps(byId("late-card"));
  if (hadFocus && (hasNewSheets || hasNewLate))
    byId("results-title").focus({ preventScroll: true });
  drawLastRound(view, state, before);
}

/**
 * The results that a new round or a rematch has replaced, from this device's history.
 * @type {Draw}
 */
function drawLastRound({ page }, { choices, code, room }) {
  const card = byId("last-round", HTMLDetailsElement);
  // The lobby after a rematch still has the number of the round before it.
  const id = historyId(code, room.phase === "lobby" ? room.round : room.round - 1);
  if (card.dataset.round !== id) card.open = false;
  card.dataset.round = id;
  card.ontoggle = () => page.refresh();
  const round = sharedRounds.get(id);
  show({ "last-round": round });
  redraw(byId("last-results"), card.open && round, () =>
    card.open && round ? drawSharedRound(round, choices) : [],
  );
}

/**
 * @param {View} view
 * @param {string[]} allowed
 * @param {boolean} hosting
 */
function rulings({ lists, act }, allowed, hosting) {
  if (!allowed.length) return "";
  /** @param {Word} word */
  const undo = ({ text }) =>
    rulingButton(t("undo"), t("room.undo_word", { word: text }), () =>
      act("allow", { text, allowed: false }),
    );
  const list = lists.list(allowed.map(bareWord), hosting ? undo : undefined);
  return el("div", { class: "stack" }, el("h3", {}, t("room.accepted")), list);
}

/**
 * One player's words that reached the server after time was up.
 * @param {View} view
 * @param {PastPlayer} player
 * @param {Late} late
 * @param {boolean} hosting
 */
function lateWords({ lists, act }, { name, seat }, late, hosting) {
  return /** @type {const} */ (["waiting", "accepted"]).flatMap((kind) => {
    if (!late[kind].length) return [];
    const allowed = kind === "waiting";
    const label = t(allowed ? "late.accept" : "late.undo", { name });
    const rule = () => act("allow_late", { seat, allowed });
    const standing = el("span", { class: "count" }, t(`late.${kind}`));
    const heading = el(
      "div",
      { class: "row spread" },
      el("h3", {}, el("bdi", {}, name), " ", standing),
      hosting ? button(t(allowed ? "accept" : "undo"), rule, { "aria-label": label }) : "",
    );
    return [heading, lists.list(late[kind].map(bareWord))];
  });
}

/** @param {string} text */
function bareWord(text) {
  return { text, points: 0, path: null };
}
