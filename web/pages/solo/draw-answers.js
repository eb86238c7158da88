/** @import { Word } from "../../ui/types.js" */
/** @import { Draw, View } from "./draw.js" */
/** @import { Answers, State } from "./state.js" */

import { sameCell } from "../../board/cells.js";
import { button, byId, el, redraw, setTexts, show } from "../../ui/dom.js";
import { dotted } from "../../ui/phrases.js";
import { t } from "../../ui/text.js";
import { lengthOf } from "./hints.js";
import { roundKey } from "./round.js";
import { inspect } from "./state.js";

/**
 * Every word on the board, or those of one die. Dice can be asked about while the words are on
 * show and once the round is over; at other times a tap spells.
 * @type {Draw}
 */
export function drawAnswers(view, state, before) {
  const { page, tray, entry } = view;
  const { round, showAll, order, cell, answers } = state;
  byId("show-all", HTMLInputElement).checked = showAll;
  byId("layout").classList.toggle("reviewing", showAll);
  show({ answers: showAll });
  tray.select(cell);
  entry.onInspect = showAll || round.over ? (tapped) => page.change(inspect, tapped) : null;
  if (before && showAll !== before.showAll) entry.reset();
  if (before && (answers !== before.answers || round.over !== before.round.over))
    tray.drawPath(null);

  const total = answers && showAll;
  setTexts({
    "board-total": total
      ? dotted(t("words", { count: answers.words.length }), t("maximum", { score: answers.score }))
      : "",
  });
  // Without the whole list, a die's words go under the score, which must stay in view.
  const shown = answers && [roundKey(round), answers.atDie?.cell, order, tray.places];
  const build = () => (answers ? wordsOf(view, state, answers) : []);
  redraw(byId("answer-list"), showAll && shown, showAll ? build : () => []);
  redraw(byId("die-words"), !showAll && shown, showAll ? () => [] : build);

  if (!answers || answers === before?.answers) return;
  byId(showAll ? "answer-list" : "die-words").scrollTop = 0;
  if (!showAll) byId("result-title").scrollIntoView({ block: "nearest" });
  // The slider must stay under the hand that moves it.
  else if (document.activeElement !== byId("vowels")) showTotalAndList();
}

/** The list is brought into view, but never so far that the total above it goes under the dice. */
function showTotalAndList() {
  for (const id of ["answer-list", "board-total"]) byId(id).scrollIntoView({ block: "nearest" });
}

/**
 * @param {View} view
 * @param {State} state
 * @param {Answers} answers
 */
function wordsOf({ page, tray, lists }, { order, showAll }, { words, atDie }) {
  /** @param {Word[]} some In alphabetical order. */
  const sorted = (some) =>
    order === "length" ? [...some].sort((a, b) => lengthOf(b) - lengthOf(a)) : some;

  if (atDie) {
    const die = tray.labelAt(atDie.cell);
    const sections = [
      ...lists.section(t("answers.beginning", { die }), sorted(atDie.starting)),
      ...lists.section(t("answers.passing", { die }), sorted(atDie.passing)),
    ];
    const goBack = () => {
      byId(showAll ? "show-all" : "result-title").focus();
      page.change(inspect, null);
    };
    return [
      ...(sections.length ? sections : [el("p", {}, t("answers.unused", { die }))]),
      button(t("answers.back"), goBack, { class: "link" }),
    ];
  }
  if (order !== "position") return [lists.list(sorted(words))];
  const groups = tray.places.flatMap((cells, row) =>
    cells.map((cell, col) => ({
      title: t("answers.place", { die: tray.labelAt(cell), row: row + 1, column: col + 1 }),
      words: words.filter(({ path }) => path && sameCell(path[0], cell)),
    })),
  );
  return [lists.grouped(groups)];
}
