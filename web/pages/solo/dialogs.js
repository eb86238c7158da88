/** @import { Choices, Settings } from "../../ui/types.js" */
/** @import { Dealer } from "./dealer.js" */
/** @import { Game } from "./game.js" */

import { copyText } from "../../ui/clipboard.js";
import { byId } from "../../ui/dom.js";
import { roll } from "../../ui/engine.js";
import { linkTo } from "../../ui/link.js";
import { keepChoices } from "../../ui/own-settings.js";
import { qOf } from "../../ui/settings.js";
import { SettingsFields } from "../../ui/settings-fields.js";

/**
 * Other dice or bonuses bring a new board. Any other change keeps the board and judges its words
 * again, unless the round is over: a result stays as it was played.
 * @param {Game} game
 * @param {Choices} choices
 * @param {Dealer} dealer
 */
export function setUpSettings(game, choices, dealer) {
  const fields = new SettingsFields(byId("settings-fields"), choices);
  let before = fields.value;

  /** @param {Settings} settings */
  async function needsNewBoard(settings) {
    if (settings.dice !== before.dice || settings.language !== before.language) return true;
    if (settings.rules === before.rules) return false;
    const hasQ = game.round.board.rows.flat().some((tile) => /^qu?$/.test(tile));
    if (hasQ && qOf(choices, settings).rolled !== qOf(choices, before).rolled) return true;
    const boards = await Promise.all([roll(before), roll(settings)]);
    return boards.some(({ bonuses }) => bonuses.length > 0);
  }

  byId("open-settings").addEventListener("click", () => {
    before = game.round.over ? dealer.nextSettings : game.round.settings;
    fields.value = before;
    byId("settings", HTMLDialogElement).showModal();
  });
  byId("apply-settings").addEventListener("click", async () => {
    const settings = fields.value;
    if (settings === before) return;
    keepChoices(choices, before, settings);
    if (await needsNewBoard(settings)) dealer.deal(settings, { borrowed: game.round.borrowed });
    else if (game.endIfDue()) return;
    else if (settings.seconds !== before.seconds) game.rewind({ settings });
    else game.update({ settings });
  });
}

/** @param {Game} game */
export function setUpSharing(game) {
  const link = byId("link", HTMLInputElement);
  byId("open-share").addEventListener("click", async () => {
    link.value = linkTo("./", game.round.board.code, game.round.settings);
    byId("copied").textContent = "";
    byId("share", HTMLDialogElement).showModal();
    link.focus();
    byId("copied").textContent = (await copyText(link)) ? "Copied." : "Copy the link above.";
  });
}
