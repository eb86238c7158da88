/** @import { Downloads } from "../../ui/downloads.js" */
/** @import { Choices } from "../../ui/types.js" */
/** @import { Round } from "./match.js" */
/** @import { Scorepad } from "./scorepad.js" */
/** @import { Sheet } from "./scoring.js" */
/** @import { Reading } from "./typed-board.js" */

import { BadInput, prepare } from "../../ui/engine.js";
import { keepSharedRound } from "../../ui/shared-rounds.js";
import { playersOf } from "./match.js";
import { agrees, scoreRound } from "./scoring.js";
import { keepBadInput, readTyped } from "./typed-board.js";

/**
 * @typedef {object} Findings
 * @property {Reading} reading
 * @property {boolean} asked Whether the players have just asked for the score.
 * @property {Sheet} [sheet]
 * @property {string} [problem] What is wrong with the lists.
 */

/** Has the engine read the board on show as it is typed, and keeps a scored round's scores true. */
export class Referee {
  #pad;
  #choices;
  #downloads;
  #lastSeen = "";
  /** Answers come in any order, and only the latest question about a round counts. */
  #latest = new WeakMap();
  /** @type {((findings: Findings) => void)[]} */
  #watchers = [];

  /**
   * @param {Scorepad} pad
   * @param {Choices} choices
   * @param {Downloads} downloads
   */
  constructor(pad, choices, downloads) {
    this.#pad = pad;
    this.#choices = choices;
    this.#downloads = downloads;
    pad.watch((change) => {
      const names = playersOf(pad.match).map(({ name }) => name);
      const seen = JSON.stringify([{ ...pad.round, scores: null, edited: null }, names]);
      const isNew = seen !== this.#lastSeen;
      this.#lastSeen = seen;
      if (change === "turn" || isNew) this.#examine(change === "edit" ? "correct" : "show");
    });
  }

  /** @param {(findings: Findings) => void} watcher It hears only of the round on show. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Shows the score sheet, or what stands in its way. */
  score() {
    return this.#examine("score");
  }

  /** @param {"show" | "correct" | "score"} purpose */
  async #examine(purpose) {
    const { match, round, shown } = this.#pad;
    const question = {};
    const isLatest = () => this.#latest.get(round) === question;
    this.#latest.set(round, question);
    /** @param {Omit<Findings, "asked">} findings */
    const report = (findings) => {
      if (!isLatest() || round !== this.#pad.round) return;
      for (const watcher of this.#watchers) watcher({ ...findings, asked: purpose === "score" });
    };

    const reading = await this.#downloads.ask(() => readTyped(round, this.#choices));
    const { board, settings } = reading;
    report({ reading });
    if (!round.scored && purpose !== "score") {
      // A failure is reported when the words are needed.
      prepare(settings).catch(() => {});
      return;
    }
    const sheet =
      board &&
      (await this.#downloads
        .ask(() => scoreRound(match, round, board, settings, this.#choices))
        .catch(keepBadInput));
    if (!isLatest()) return;
    if (board && sheet && !(sheet instanceof BadInput)) {
      // The dictionary may have changed since a round was scored. Only a correction scores it anew.
      if (round.edited || !round.scores) this.#pad.record(round, sheet.scores);
      if (agrees(sheet, round)) {
        const place = `Real dice, round ${shown + 1}`;
        keepSharedRound({
          id: `${match.id}-${shown}`,
          place,
          board,
          settings,
          result: sheet.result,
        });
      }
      report({ reading, sheet });
      if (purpose === "score" && round === this.#pad.round) this.#pad.showSheet();
      return;
    }
    if (purpose === "correct") this.#pad.record(round, null);
    if (round === this.#pad.round && !this.#pad.editing) this.#pad.showLists();
    if (sheet instanceof BadInput) report({ reading, problem: sheet.message });
  }
}
