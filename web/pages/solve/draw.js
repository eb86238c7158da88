/** @import { Tray } from "../../board/tray.js" */
/** @import { SettingsFields } from "../../ui/settings-fields.js" */
/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { State } from "./state.js" */

import { pathThumbnail } from "../../board/arrows.js";
import { drawBoardField } from "../../ui/board-field.js";
import { byId, redraw, setTexts, show } from "../../ui/dom.js";
import { dictionaryName, dotted } from "../../ui/phrases.js";
import { t } from "../../ui/text.js";
import { bonusesOf } from "./state.js";

/**
 * @param {{tray: Tray, fields: SettingsFields[], lists: WordLists}} view
 * @param {State} state
 */
export function draw({ tray, fields, lists }, state) {
  const { choices, reading, answers, wordsShown } = state;
  const settings = drawBoardField(tray, state, state, false, bonusesOf(state));
  for (const some of fields) some.show(settings);

  // An earlier board's paths might not fit the dice that are on show.
  const fits = answers && "board" in answers && `${answers.board.rows}` === `${tray.rows}`;
  const solved = fits ? answers : null;
  const words = solved?.words.slice(0, wordsShown) ?? [];
  const isNew = redraw(byId("answer-list"), words, () => {
    const [rows, cols] = [tray.rows.length, tray.rows[0]?.length];
    return words.length
      ? [lists.list(words, ({ path }) => pathThumbnail(path ?? [], rows, cols))]
      : [];
  });
  if (isNew) tray.drawPath(null);

  const count = solved?.words.length ?? 0;
  const refusal = answers && "refusal" in answers && t("untranslated", { reason: answers.refusal });
  setTexts({
    "rules-in-use": dotted(
      dictionaryName(settings.dictionary, choices),
      !settings.diagonals && t("setting.no_diagonals"),
    ),
    "board-total": solved
      ? dotted(t("words", { count }), t("maximum", { score: solved.score }))
      : refusal || (reading?.board ? "…" : ""),
  });
  show({ more: count > wordsShown, erase: state.board, "board-hint": !reading?.board });
}
