/** @import { Page } from "../../ui/page.js" */
/** @import { SharedRound } from "../../ui/shared-rounds.js" */
/** @import { Choices } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */
/** @import { State } from "./state.js" */

import { tileLabel } from "../../board/die.js";
import { button, byId, el, onClicks, setTexts } from "../../ui/dom.js";
import { readBoard } from "../../ui/engine.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { oneTabStop } from "../../ui/one-tab-stop.js";
import { clockText, dotted, settingsText, winnersText } from "../../ui/phrases.js";
import { languageNamed } from "../../ui/settings.js";
import { drawSharedRound, placeText, sharedRounds } from "../../ui/shared-rounds.js";
import { locale, t, textOf } from "../../ui/text.js";
import { matchHistory } from "../table/saved.js";
import { readBackup, writeBackup } from "./backup.js";
import { replay } from "./dealing.js";
import { outcome } from "./draw-result.js";
import { playable } from "./opening.js";
import { addRecords, records, streak, today } from "./records.js";
import { paused, secondsTaken } from "./round.js";
import { pastRounds } from "./saved.js";
import { replace } from "./state.js";

/**
 * The rounds played on this device, alone or with others, with the best scores and the streak. The
 * dialog shows the store as it is, and has no state of its own.
 * @param {Page<State>} page
 */
export function setUpHistory(page) {
  const { choices } = page.state;
  const dialog = byId("history", HTMLDialogElement);
  const body = byId("history-body");
  const picker = byId("backup-file", HTMLInputElement);
  const matches = matchHistory(choices);

  function showOverview() {
    const rounds = [...pastRounds.all(), ...sharedRounds.all()].sort((a, b) => b.at - a.at);
    const items = rounds.map(({ record, at }) => item(record, at));
    const bests = records().bests.map(({ settings, points }) =>
      el(
        "li",
        {},
        el("span", {}, settingsText(settings, choices)),
        el("b", {}, t("points", { count: points })),
      ),
    );
    body.replaceChildren(
      el("p", {}, t("history.streak", { count: streak() })),
      ...(bests.length
        ? [el("h3", {}, t("history.bests")), el("ul", { class: "bests" }, ...bests)]
        : []),
      el("h3", {}, t("history.rounds")),
      items.length
        ? oneTabStop(el("ul", { class: "past" }, ...items))
        : el("p", { class: "hint" }, t("history.empty")),
    );
  }

  /**
   * @param {Round | SharedRound} round
   * @param {number} at
   */
  function item(round, at) {
    const shared = "result" in round;
    const when = new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const title = shared ? winnersText(round.result.winners) : summary(round);
    const about = { "aria-description": `${title}, ${when}` };
    return el(
      "li",
      {},
      thumbnail(round, choices),
      el(
        "div",
        {},
        el("b", {}, title),
        el("p", { class: "hint" }, dotted(when, ...(shared ? [placeText(round)] : kindOf(round)))),
        el("p", { class: "hint" }, settingsText(round.settings, choices)),
      ),
      el(
        "div",
        { class: "row" },
        button(t("history.reopen"), () => (shared ? showSheet(round) : reopen(round)), about),
        button(t("history.replay"), () => playAgain(round), about),
      ),
    );
  }

  /** @param {SharedRound} round */
  function showSheet(round) {
    const title = el("h3", {}, `${placeText(round)}: ${winnersText(round.result.winners)}`);
    const back = button(t("history.all"), showOverview, { class: "link" });
    const heading = el("div", { class: "row spread" }, title, back);
    body.replaceChildren(heading, ...drawSharedRound(round, choices));
    back.focus();
  }

  /** @param {Round} stored */
  function reopen(stored) {
    close();
    const round = stored.id !== page.state.round.id && playable(stored, choices);
    if (round) page.change(replace, paused(round));
  }

  /** @param {Round | SharedRound} stored */
  async function playAgain(stored) {
    close();
    const round = playable(stored, choices);
    if (!round) return;
    const board = await readBoard(round.board.code, round.settings);
    page.change(replay, { ...round, board }, today());
  }

  function close() {
    dialog.close();
    ignoreLateTaps(byId("layout"));
    scrollTo(0, 0);
  }

  function open() {
    showOverview();
    setTexts({ "backup-news": "" });
    dialog.showModal();
  }

  function exportAll() {
    const [solo, shared] = [pastRounds.all(), sharedRounds.all()];
    const text = writeBackup({ solo, shared, matches: matches.all(), records: records() });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    el("a", { href, download: `boggle-history-${today()}.json` }).click();
  }

  /** @param {File} file */
  async function importAll(file) {
    const read = readBackup(await file.text());
    if ("problem" in read) return textOf(read.problem);
    const { solo, shared, matches: ofDice, records: best } = read.backup;
    const stored = [pastRounds.merge(solo), sharedRounds.merge(shared), matches.merge(ofDice)];
    if (![...stored, addRecords(best)].every(Boolean)) return t("not_saved");
    return t("backup.imported", { count: solo.length + shared.length });
  }

  onClicks({ "open-history": open, export: exportAll, import: () => picker.click() });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    setTexts({ "backup-news": await importAll(file) });
    picker.value = "";
    showOverview();
    page.refresh();
  });
  dialog.addEventListener("close", () => dialog.open || body.replaceChildren());
  if (location.hash === "#history") {
    history.replaceState(history.state, "", location.pathname + location.search);
    open();
  }
}

/** @param {Round} round */
function summary(round) {
  const { score, written, over, hinted, match } = round;
  const entered = t(over ? "history.finished" : "history.unfinished", { count: written.length });
  const points = score && t("history.score", { points: score.points, count: score.maximum });
  const text = score && match ? t(`computer.${outcome(round)}`) : (points ?? entered);
  return dotted(text, hinted && t("history.with_hints"));
}

/** @param {Round} round */
function kindOf(round) {
  const { day, way, match, over } = round;
  return [
    day && t("solo.daily"),
    way && way !== "alone" && t(`way.${way}`),
    match && t(`strength.${match.strength}`),
    way === "all" && over && clockText(secondsTaken(round)),
  ];
}

/**
 * @param {Round | SharedRound} round
 * @param {Choices} choices
 */
function thumbnail({ board, settings }, choices) {
  const language = languageNamed(choices, settings.language);
  const tiles = board.rows.flat().map((tile) => el("span", {}, tileLabel(tile, language)));
  const picture = el(
    "div",
    { class: "thumbnail", role: "img", "aria-label": board.code },
    ...tiles,
  );
  picture.style.setProperty("--cols", String(board.rows[0].length));
  return picture;
}
