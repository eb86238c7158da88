/** @import { Tray } from "../../board/tray.js" */
/** @import { Choices } from "../../ui/types.js" */
/** @import { Referee } from "./referee.js" */
/** @import { Scorepad } from "./scorepad.js" */

import { byId } from "../../ui/dom.js";
import { diceLook, diceSet, qOf } from "../../ui/settings.js";

/**
 * The letters of the board, and the dice that are laid out as they are typed.
 * @param {Scorepad} pad
 * @param {Referee} referee
 * @param {Tray} tray
 * @param {Choices} choices
 */
export function setUpBoardField(pad, referee, tray, choices) {
  const field = byId("board", HTMLTextAreaElement);
  const confirm = byId("confirm-shape");

  field.addEventListener("input", () => pad.editRound({ board: field.value }));
  confirm.addEventListener("click", () => {
    pad.editRound({ confirmed: pad.round.board });
    byId("score").focus();
  });

  tray.cover(diceSet(choices, pad.round.settings.dice).shape);
  pad.watch((change) => {
    const { board, settings } = pad.round;
    if (field.value !== board) field.value = board;
    byId("board-field").hidden = !pad.editing;
    byId("q-hint").textContent =
      qOf(choices, settings).typed === "q"
        ? "Q is a plain Q; write [qu] for Qu"
        : "Q means Qu; write [q] for a plain Q";
    if (change === "turn") tray.drawPath(null);
  });

  referee.watch(({ reading, asked }) => {
    const { board, settings, rows, slips, problem, unfinished, oddShape } = reading;
    if (rows.length) tray.show(rows, board?.bonuses, diceLook(choices, settings));
    else tray.cover(diceSet(choices, settings.dice).shape);

    // Nobody is told off for what they have not typed yet.
    const isWrong = !board && (asked || !unfinished || pad.round.scored);
    tray.markSlips(isWrong ? slips : []);
    field.setAttribute("aria-invalid", String(isWrong));
    byId("board-problem").textContent = isWrong ? problem : "";
    confirm.hidden = !isWrong || !oddShape;
    confirm.textContent = `It is a ${oddShape} board`;
    if (asked && !board) {
      field.focus({ preventScroll: true });
      scrollTo(0, 0);
      byId("board-problem").scrollIntoView({ block: "nearest" });
    }
  });
}
