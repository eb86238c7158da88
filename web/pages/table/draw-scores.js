/** Draws who won the round on show, its score sheet, and the match. */

/** @import { Reading } from "../../ui/typed-board.js" */
/** @import { Choices } from "../../ui/types.js" */
/** @import { Draw, View } from "./draw.js" */
/** @import { Sheet, State } from "./state.js" */

import { button, byId, el, redraw, setTexts, show } from "../../ui/dom.js";
import { dictionaryName, dotted, rulesName, totalsText, winnersText } from "../../ui/phrases.js";
import { rulingButton, scoreSheet } from "../../ui/score-sheet.js";
import { rulesOf } from "../../ui/settings.js";
import { showTarget } from "../../ui/settings-fields.js";
import { locale, numberText, t } from "../../ui/text.js";
import { shapeText } from "../../ui/typed-board.js";
import { isBlank, playersOf, standing } from "./match.js";
import {
  endsMatch,
  goTo,
  matchesStoredScores,
  openMatch,
  setAccepted,
  shownRound,
} from "./state.js";

/** @type {Draw} */
export function drawResult(view, state) {
  const { choices, shown, editing, reading, sheet } = state;
  const round = shownRound(state);
  show({ result: !editing, sheet: !editing });
  byId("layout").classList.toggle("reviewing", !editing);
  byId("result").classList.toggle("final", endsMatch(state));
  setTexts({
    "result-round": t("round", { number: shown + 1 }),
    winners: editing ? "" : headline(state),
    "next-round": t(endsMatch(state) ? "table.new_match" : "next_round"),
    "rules-used": sheet && reading?.board ? rulesText(reading, choices) : "",
    "scores-stand":
      sheet && !round.edited && !matchesStoredScores(sheet, round) ? t("table.scores_stand") : "",
  });
  const waiting = el("p", { class: "hint waiting" }, t("table.waiting"));
  redraw(byId("sheet"), [!editing && sheet, round.accepted], () =>
    sheet && !editing ? sheetParts(view, sheet, round.accepted) : [editing ? "" : waiting],
  );
}

/**
 * @param {View} view
 * @param {Sheet} sheet
 * @param {string[]} accepted
 */
function sheetParts({ page, lists }, { result, acceptable }, accepted) {
  /** @param {string} word @param {boolean} isAccepted */
  function ruleOn(word, isAccepted) {
    page.change(setAccepted, word, isAccepted);
    byId("sheet").focus({ preventScroll: true });
  }
  const items = accepted.map((word) => {
    const text = t("table.take_back");
    const label = accepted.length > 1 ? t("table.take_back_word", { word }) : text;
    const takeBack = rulingButton(text, label, () => ruleOn(word, false));
    return el("li", {}, el("bdi", { class: "word" }, word), takeBack);
  });
  const rulings = [el("h3", {}, t("table.accepted")), el("ul", { class: "words" }, ...items)];
  return [
    scoreSheet(
      result,
      lists,
      (word) => ruleOn(word, true),
      (word) => acceptable.includes(word),
    ),
    ...(items.length ? rulings : []),
    lists.missed(result.missed),
  ];
}

/** @param {State} state */
function headline(state) {
  const { match } = state;
  if (endsMatch(state)) return winnersText(standing(match).winners, "match");
  const players = playersOf(match);
  /** @param {{seat: number}} player */
  const points = ({ seat }) => shownRound(state).scores?.[seat] ?? 0;
  const best = Math.max(...players.map(points));
  const names = players.filter((player) => points(player) === best).map(({ name }) => name);
  return winnersText(names, match.target === null && match.rounds.length === 1 ? "game" : "round");
}

/**
 * "5×5, Big rules: 4+ letters, shared words crossed out · Full English".
 * @param {Reading} reading
 * @param {Choices} choices
 */
function rulesText({ rows, settings }, choices) {
  const { name, cross_out: crossOut } = rulesOf(choices, settings);
  const letters = t("letters_or_more", { count: settings.min_length });
  const terms = { shape: shapeText(rows), name: rulesName(name), letters };
  return dotted(
    t(crossOut ? "table.rules_crossing" : "table.rules_sharing", terms),
    !settings.diagonals && t("setting.no_diagonals"),
    dictionaryName(settings.dictionary, choices),
  );
}

/** @type {Draw} */
export function drawMatch(view, state, before) {
  const { match, shown } = state;
  const now = standing(match);
  const { winners, wonIn, slipIn } = now;
  const hasBegun = match.rounds.length > 1 || match.rounds[0].scored;
  const scores = match.rounds.map((round) => round.scores);
  redraw(byId("scoreboard"), [hasBegun, now, scores, shown, match.target], () =>
    hasBegun ? [scoreTable(view, state, now)] : [],
  );
  const wasPlayedOn = wonIn !== null && scores.slice(wonIn + 1).some(Boolean);
  setTexts({
    standing: winners.length && !endsMatch(state) ? winnersText(winners, "match") : "",
    "about-totals": dotted(
      slipIn !== null && t("table.slip_in", { number: slipIn + 1 }),
      wasPlayedOn && t("table.won_in", { number: wonIn + 1 }),
    ),
  });
  show({ scoreboard: hasBegun, "new-match": !endsMatch(state) && !match.rounds.every(isBlank) });
  fitNames();
  showTarget(byId("target", HTMLInputElement), match.target);
  if (match.id !== before?.match.id) drawEarlierMatches(view, state, before);
}

/** Names that do not fit side by side are written vertically, as on a paper score pad. */
function fitNames() {
  const totals = byId("scoreboard");
  totals.classList.remove("crowded");
  totals.classList.toggle("crowded", totals.scrollWidth > totals.clientWidth);
}

/**
 * @param {View} view
 * @param {State} state
 * @param {ReturnType<typeof standing>} now
 */
function scoreTable({ page }, { match, shown }, { players, wonIn }) {
  const best = Math.max(...players.map(({ total }) => total));
  const rows = match.rounds.map(({ scores }, index) => {
    const showRound = () => page.change(goTo, { shown: index, editing: false });
    const open = button(t("round", { number: index + 1 }), showRound, { class: "link" });
    if (index === shown) open.setAttribute("aria-current", "true");
    // A player who came later has no points.
    const points = players.map(({ seat }) =>
      el("td", {}, scores ? numberText(scores[seat] ?? 0) : "–"),
    );
    const isVoid = scores && wonIn !== null && index > wonIn;
    return el("tr", isVoid ? { class: "void" } : {}, el("th", { scope: "row" }, open), ...points);
  });
  /** @param {{total: number}} player */
  function totalCell({ total }) {
    const cell = el("td", total === best && total ? { class: "leader" } : {}, numberText(total));
    if (match.target === null) return cell;
    cell.style.setProperty("--filled", String(Math.min(total / match.target, 1)));
    cell.append(el("div", { class: "meter" }));
    return cell;
  }

  const names = players.map(({ name }) => el("th", { scope: "col" }, el("bdi", {}, name)));
  const totals = [el("th", { scope: "row" }, t("table.total")), ...players.map(totalCell)];
  return el(
    "table",
    { "aria-label": t("table.totals") },
    el("thead", {}, el("tr", {}, el("td"), ...names)),
    el("tbody", {}, ...rows),
    el("tfoot", {}, el("tr", {}, ...totals)),
  );
}

/** @type {Draw} */
function drawEarlierMatches({ page, matches }, { match }) {
  const earlier = matches
    .all()
    .filter(({ record }) => record.id !== match.id && !record.rounds.every(isBlank));
  const items = earlier.map(({ record, at }) => {
    const day = new Date(at).toLocaleDateString(locale, { day: "numeric", month: "short" });
    const count = record.rounds.filter((round) => !isBlank(round)).length;
    const open = () => page.change(openMatch, matches.get(record.id) ?? record);
    return el(
      "li",
      {},
      button(totalsText(standing(record).players) || t("table.nobody"), open, { class: "link" }),
      el("span", { class: "hint" }, dotted(t("rounds", { count }), day)),
    );
  });
  show({ earlier: items.length });
  byId("earlier-matches").replaceChildren(...items);
}
