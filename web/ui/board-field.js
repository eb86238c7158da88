/** @import { Tray } from "../board/tray.js" */
/** @import { ReadState, Typed } from "./typed-board.js" */
/** @import { Bonus } from "./types.js" */

import { byId, setTexts, setValue, show } from "./dom.js";
import { languageName } from "./phrases.js";
import { diceLook, diceSet, qOf, settingsFrom } from "./settings.js";
import { t, textOf } from "./text.js";

/**
 * Draws the box for a board's letters, and the dice that are laid out as they are typed. Returns
 * the settings for the menus, which have the dice that fit the board in place of the chosen ones.
 * @param {Tray} tray
 * @param {ReadState} state Its reading may be of the text before the last key.
 * @param {Typed} typed
 * @param {boolean} isDone Whether the player takes the board to be whole.
 * @param {Bonus[]} [bonuses] If they are not just those that were typed.
 */
export function drawBoardField(tray, { choices, reading, isForeign }, typed, isDone, bonuses) {
  const { board, rows = [], slips = [], problem, unfinished, oddShape = "" } = reading ?? {};
  const dice = reading?.board ? reading.settings.dice : typed.settings.dice;
  const settings = settingsFrom(choices, { ...typed.settings, dice });
  const field = byId("board", HTMLTextAreaElement);
  setValue(field, typed.board);
  if (rows.length) tray.show(rows, bonuses ?? board?.bonuses, diceLook(choices, settings));
  else tray.cover(diceSet(choices, settings.dice).shape);

  // Nobody is told off for what they have not typed yet.
  const isWrong = reading !== null && !board && (isDone || !unfinished);
  tray.markSlips(isWrong ? slips : []);
  field.setAttribute("aria-invalid", String(isWrong));
  const language = languageName(settings.language, choices);
  setTexts({
    "board-problem": isWrong ? textOf(problem) : "",
    "other-language": board && isForeign ? t("board.other_language", { language }) : "",
    "confirm-shape": t("board.confirm", { shape: oddShape }),
    "board-hint": t(`board.hint_${qOf(choices, settings).typed}`),
  });
  show({ "confirm-shape": isWrong && oddShape });
  return settings;
}
