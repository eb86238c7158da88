/** @import { RoundResult, Word } from "./types.js" */
/** @import { WordLists } from "./word-list.js" */

import { button, el } from "./dom.js";
import { ignoreLateTaps } from "./late-taps.js";
import { t } from "./text.js";

/**
 * Every player's list, highest score first, with what did not count crossed out.
 * @param {RoundResult} result
 * @param {WordLists} lists
 * @param {(text: string) => void} [onAllow] If given, a word that the dictionary lacks gets a
 *   button that calls it.
 * @param {(text: string) => boolean} [isOnBoard] Only a word on the board gets that button.
 */
export function scoreSheet({ scores, winners, words }, lists, onAllow, isOnBoard = () => true) {
  /** @param {Word} word */
  const allowButton = ({ text, status }) =>
    onAllow && status === "not_in_dictionary" && isOnBoard(text)
      ? rulingButton(t("accept"), t("accept_word", { word: text }), () => onAllow(text))
      : "";

  const players = Object.keys(scores).sort((a, b) => scores[b] - scores[a]);
  const columns = players.map((player) => {
    const points = el("span", {}, t("points", { count: scores[player] }));
    return el(
      "section",
      { class: winners.includes(player) ? "player winner" : "player" },
      el("h3", {}, el("bdi", {}, player), " ", points),
      words[player].length
        ? lists.list(countingFirst(words[player]), allowButton)
        : el("p", { class: "hint" }, t("no_words")),
    );
  });
  return el("div", { class: "score-sheet" }, ...columns);
}

/**
 * A button that accepts a word or takes it back. The words then move, so its card ignores a second
 * tap, which would fall on another word's button.
 * @param {string} text
 * @param {string} label
 * @param {() => void} rule
 */
export function rulingButton(text, label, rule) {
  function onClick() {
    const card = element.closest(".card");
    if (card instanceof HTMLElement) ignoreLateTaps(card);
    rule();
  }
  const element = button(text, onClick, { class: "link", "aria-label": label });
  return element;
}

/** @param {Word[]} words */
function countingFirst(words) {
  return [...words].sort((a, b) => Number(b.status === "ok") - Number(a.status === "ok"));
}
