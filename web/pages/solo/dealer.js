/** @import { Downloads } from "../../ui/downloads.js" */
/** @import { Choices, Settings } from "../../ui/types.js" */
/** @import { Game } from "./game.js" */

import { byId } from "../../ui/dom.js";
import { roll } from "../../ui/engine.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { chosenSettings, ownSettings } from "../../ui/own-settings.js";
import { languageNamed, offered, withChoice, withLatestRules } from "../../ui/settings.js";
import { plural } from "../../ui/wording.js";
import { streak, today } from "./records.js";
import { freshRound, wasPlayed } from "./round.js";

/** Rolls the boards of new rounds. */
export class Dealer {
  #game;
  #choices;
  #downloads;
  #latest = 0;

  /**
   * @param {Game} game
   * @param {Choices} choices
   * @param {Downloads} downloads
   */
  constructor(game, choices, downloads) {
    this.#game = game;
    this.#choices = choices;
    this.#downloads = downloads;

    byId("new-board").addEventListener("click", () => this.#dealInView(this.nextSettings));
    byId("play-again").addEventListener("click", async () => {
      await this.#dealInView(this.nextSettings);
      byId(game.round.settings.seconds ? "start" : "new-board").focus({ preventScroll: true });
    });
    byId("daily").addEventListener("click", () =>
      this.#dealInView(this.#dailySettings, { day: today(), borrowed: true }),
    );

    game.watch(({ day }) => {
      const days = streak();
      const remarks = [
        day && `Board of the day, ${dayText(day)}`,
        days > 0 && `Streak: ${plural(days, "day")}`,
      ];
      byId("day").textContent = remarks.filter(Boolean).join(" · ");
    });
  }

  /**
   * The player's own, with the vowels asked for. Until the player has chosen any, the language and
   * dice are those of this round, which may have come by a link.
   */
  get nextSettings() {
    const { language, dice, vowels } = this.#game.round.settings;
    const own = chosenSettings(this.#choices) ?? offered(this.#choices, { language, dice });
    return { ...own, vowels: own.dice === dice ? vowels : null };
  }

  /**
   * @param {Settings} chosen
   * @param {{day?: string, borrowed?: boolean}} [kind]
   */
  async deal(chosen, kind = {}) {
    const settings = withLatestRules(this.#choices, chosen);
    const request = ++this.#latest;
    const board = await this.#downloads.ask(() => roll(settings, kind.day));
    if (request === this.#latest) this.#game.replace(freshRound({ board, settings, ...kind }));
  }

  /** Everybody with the same language gets the same dice, whatever their own. */
  get #dailySettings() {
    const choices = this.#choices;
    const own = ownSettings(choices);
    const { name, dice } = languageNamed(choices, own.language);
    const usual = name === choices.defaults.language ? choices.defaults.dice : dice[0];
    return withChoice(choices, own, "dice", usual);
  }

  /**
   * @param {Settings} settings
   * @param {{day?: string, borrowed?: boolean}} [kind]
   */
  async #dealInView(settings, kind) {
    const cardsWillMove = wasPlayed(this.#game.round);
    await this.deal(settings, kind);
    const scrolledAway = byId("tray").getBoundingClientRect().top < 0;
    if (scrolledAway) ignoreLateTaps(byId("layout"));
    else if (cardsWillMove) ignoreLateTaps(byId("cards"));
    if (scrolledAway || cardsWillMove) scrollTo(0, 0);
  }
}

/** @param {string} day */
function dayText(day) {
  return new Date(day).toLocaleDateString("en", { dateStyle: "long", timeZone: "UTC" });
}
