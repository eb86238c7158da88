/** @import { Downloads } from "../../ui/downloads.js" */
/** @import { Word } from "../../ui/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Round } from "./round.js" */

import { maximumScore, scoreLists } from "../../ui/engine.js";

/**
 * @typedef {object} Judgement
 * @property {number} score
 * @property {number} maximum
 * @property {Word[]} words One for each word written.
 * @property {Word[]} missed
 */

/**
 * Whether two rounds have the same words to find, for the same points.
 * @param {Round} round
 * @param {Round | null} other
 */
export function samePuzzle(round, other) {
  const puzzle = (/** @type {Round} */ { id, settings }) => JSON.stringify([id, settings]);
  return other !== null && puzzle(round) === puzzle(other);
}

/**
 * Has the whole list judged at each change, so words that come before the dictionary lose nothing.
 * Judging the empty list is what starts the download.
 */
export class Judge {
  /** @type {Judgement | null} Of the list as it stands, or null while that is awaited. */
  judgement = null;
  /** @type {((judgement: Judgement) => void)[]} */
  #watchers = [];
  #latest = 0;

  /**
   * @param {Game} game
   * @param {Downloads} downloads
   */
  constructor(game, downloads) {
    game.watch(async (round, before) => {
      const sameList = round.written.length === before?.written.length;
      if (samePuzzle(round, before) && sameList && round.over === before.over) return;
      const request = ++this.#latest;
      this.judgement = null;
      const { board, settings, written, paths } = round;
      const player = written.map((word, index) => /** @type {const} */ ([word, paths?.[index]]));
      const result = await downloads.ask(async () =>
        request === this.#latest
          ? Promise.all([
              scoreLists(board.code, settings, { player }),
              maximumScore(board.code, settings),
            ])
          : null,
      );
      if (!result || request !== this.#latest) return;
      const [{ scores, words, missed }, maximum] = result;
      this.judgement = { score: scores.player, maximum, words: words.player, missed };
      for (const watcher of this.#watchers) watcher(this.judgement);
    });
  }

  /** @param {(judgement: Judgement) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }
}
