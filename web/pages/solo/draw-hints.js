/** @import { Tray } from "../../board/tray.js" */
/** @import { Word } from "../../ui/types.js" */
/** @import { Draw } from "./draw.js" */
/** @import { Hint } from "./hints.js" */

import { tileLabel } from "../../board/die.js";
import { byId, el, redraw, show } from "../../ui/dom.js";
import { locale, numberText, t } from "../../ui/text.js";
import { BY_LETTER, isCommon, lengthOf, WHOLE_PATH } from "./hints.js";

/** @type {Draw} */
export function drawHints({ tray }, { round, judgement, hint }, before) {
  const panel = byId("hints");
  const { step, word } = hint;
  const missed = (step && judgement?.missed) || null;
  const left = round.way === "all" ? missed?.filter(isCommon) : missed;
  show({ hint: !round.over, hinted: round.hinted && !round.over });
  redraw(panel, [hint, left?.length, tray.places], () => {
    if (!left) return [];
    if (!left.length) return [el("p", {}, t("hint.none_left"))];
    /** @param {Word} word */
    const initial = ({ text }) => tileLabel([...text][0], tray.look.language);
    return [
      word ? el("p", {}, hintText(hint, word, tray)) : "",
      counts(t("hint.by_length"), left, lengthOf),
      step >= BY_LETTER ? counts(t("hint.by_letter"), left, initial) : "",
    ];
  });

  if (!before || hint === before.hint) return;
  const { path } = word ?? {};
  if (path) tray.drawPath(step === WHOLE_PATH ? path : path.slice(0, 1));
  else if (tray.path && tray.path[0] === before.hint.word?.path?.[0]) tray.drawPath(null);
  if (step >= before.hint.step) panel.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Hint} hint
 * @param {Word} word
 * @param {Tray} tray
 */
function hintText({ step }, word, tray) {
  const [first] = word.path ?? [];
  const [row, col] = tray.placeOf(first);
  const start = { die: tray.labelAt(first), row: row + 1, column: col + 1 };
  return step === WHOLE_PATH
    ? t("hint.path", start)
    : t("hint.start", { ...start, count: lengthOf(word) });
}

/**
 * @param {string} title
 * @param {Word[]} words
 * @param {(word: Word) => string | number} kindOf
 */
function counts(title, words, kindOf) {
  const kinds = words.map((word) => String(kindOf(word)));
  const sorted = [...new Set(kinds)].sort((a, b) => a.localeCompare(b, locale, { numeric: true }));
  const pairs = sorted.map((kind) => {
    const count = kinds.filter((other) => other === kind).length;
    return el("div", {}, el("dt", {}, kind), el("dd", {}, numberText(count)));
  });
  return el("div", {}, el("h3", {}, title), el("dl", { class: "counts" }, ...pairs));
}
