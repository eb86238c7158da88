/** @import { Choices } from "../../ui/types.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { Referee } from "./referee.js" */
/** @import { Scorepad } from "./scorepad.js" */
/** @import { Reading } from "./typed-board.js" */

import { button, byId, el } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { scoreSheet, winnersText } from "../../ui/score-sheet.js";
import { rulesOf } from "../../ui/settings.js";
import { dictionaryName, titled } from "../../ui/wording.js";
import { playersOf, winnersOf } from "./match.js";
import { agrees } from "./scoring.js";
import { shapeText } from "./typed-board.js";

/**
 * Who won the round on show, and its score sheet.
 * @param {Scorepad} pad
 * @param {Referee} referee
 * @param {WordLists} lists
 * @param {Choices} choices
 */
export function setUpResult(pad, referee, lists, choices) {
  let sheetsRound = pad.round;
  let drawn = "";

  /** @param {string[]} accepted */
  function accept(accepted) {
    pad.editRound({ accepted });
    // The words move, so a second tap would fall on another's button.
    ignoreLateTaps(byId("sheet"));
    byId("sheet").focus({ preventScroll: true });
  }

  function acceptedWords() {
    const { accepted } = pad.round;
    const items = accepted.map((text) =>
      el(
        "li",
        {},
        el("bdi", { class: "word" }, text),
        button("Take back", () => accept(accepted.filter((other) => other !== text)), {
          class: "link",
          "aria-label": accepted.length > 1 ? `Take back ${text}` : "Take back",
        }),
      ),
    );
    if (!items.length) return [];
    return [el("h3", {}, "Accepted by the table"), el("ul", { class: "words" }, ...items)];
  }

  byId("edit").addEventListener("click", () => pad.showLists());
  byId("next-round").addEventListener("click", () => {
    if (endsMatch(pad)) pad.startMatch();
    else pad.nextRound();
  });

  pad.watch(() => {
    byId("result").hidden = byId("sheet").hidden = pad.editing;
    byId("layout").classList.toggle("reviewing", !pad.editing);
    byId("result").classList.toggle("final", endsMatch(pad));
    byId("result-round").textContent = `Round ${pad.shown + 1}`;
    byId("winners").textContent = headline(pad);
    byId("next-round").textContent = endsMatch(pad) ? "New match" : "Next round";
    if (pad.round !== sheetsRound) byId("sheet").replaceChildren();
  });

  referee.watch(({ reading, sheet }) => {
    if (!sheet) return;
    const { result, acceptable } = sheet;
    /** @param {string} text */
    const add = (text) => accept([...new Set([...pad.round.accepted, text])]);
    const remark = agrees(sheet, pad.round)
      ? ""
      : ". The dictionary has changed since this round; its scores stand.";
    byId("rules-used").textContent = rulesText(reading, choices) + remark;
    // Drawing the same sheet again would drop a tap that had begun on it.
    const content = JSON.stringify([result, pad.round.accepted]);
    if (content === drawn && byId("sheet").hasChildNodes()) return;
    drawn = content;
    sheetsRound = pad.round;
    byId("sheet").replaceChildren(
      scoreSheet(result, lists, add, (text) => acceptable.has(text)),
      ...acceptedWords(),
      lists.missed(result.missed),
    );
  });
}

/**
 * Whether the score sheet on show is the last of a match that somebody has won.
 * @param {Scorepad} pad
 */
export function endsMatch(pad) {
  return !pad.editing && pad.isOnLastRound && winnersOf(pad.match).length > 0;
}

/** @param {Scorepad} pad */
function headline(pad) {
  const { match, round } = pad;
  if (pad.editing) return "";
  if (endsMatch(pad)) return `${winnersText(winnersOf(match))} the match`;
  const players = playersOf(match);
  /** @param {{seat: number}} player */
  const points = ({ seat }) => round.scores?.[seat] ?? 0;
  const best = Math.max(...players.map(points));
  const text = winnersText(players.filter((p) => points(p) === best).map(({ name }) => name));
  return match.target === null && match.rounds.length === 1 ? text : `${text} the round`;
}

/**
 * "5×5, Big rules: 4+ letters, shared words crossed out · Full English".
 * @param {Reading} reading
 * @param {Choices} choices
 */
function rulesText({ rows, settings }, choices) {
  const { name, cross_out: crossOut } = rulesOf(choices, settings);
  const terms = `${settings.min_length}+ letters, shared words ${crossOut ? "crossed out" : "count"}`;
  const words = dictionaryName(settings.dictionary, choices);
  return `${shapeText(rows)}, ${titled(name)} rules: ${terms} · ${words}`;
}
