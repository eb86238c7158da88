/** @import { Cell } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */
/** @import { SavedGame } from "./saved-game.js" */

import {
  freshRound,
  further,
  mayBeOnPaper,
  pastRounds,
  secondsLeft,
  stopped,
  wasPlayed,
} from "./round.js";
import { saveGame } from "./saved-game.js";

// A board that is replaced sooner than this was only passed on the way to another.
const GLIMPSE_MS = 5000;

/**
 * The round on the page. It is replaced, never changed in place, and saved each time. Only
 * `replace` can take it away, and that keeps it in the history and ready for Undo.
 */
export class Game {
  /** @type {((round: Round, before: Round | null) => void)[]} */
  #watchers = [];
  #shownAt = Date.now();

  /** @param {SavedGame} saved */
  constructor({ round, undo }) {
    this.round = further(round, pastRounds.get(round.id));
    /** What Undo brings back. The offer ends when play begins. */
    this.undo = undo;
    this.#show(this.round);
    pastRounds.watchOtherTabs((theirs) => {
      if (further(this.round, theirs) === theirs) this.#show(theirs);
    });
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {(round: Round, before: Round | null) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.round, null);
  }

  /** @param {Partial<Round>} changes */
  update(changes) {
    this.#show({ ...this.round, ...changes });
  }

  /** @param {Round} round Another round, or this one with its clock put back. */
  replace(round) {
    const displaced = stopped(this.round);
    const glimpsed = this.undo !== null && Date.now() - this.#shownAt < GLIMPSE_MS;
    if (wasPlayed(this.round) || (mayBeOnPaper(displaced) && !glimpsed)) {
      pastRounds.keep(displaced);
      this.undo = displaced;
    }
    this.#shownAt = Date.now();
    this.#show(round);
  }

  takeUndo() {
    const { undo, round } = this;
    if (!undo) return;
    if (wasPlayed(round)) pastRounds.keep(stopped(round));
    this.undo = null;
    this.#show(further(undo, pastRounds.get(undo.id)));
  }

  declineUndo() {
    this.undo = null;
    this.update({});
  }

  start() {
    const left = secondsLeft(this.round);
    this.undo = null;
    if (left !== null) this.update({ endsAt: Date.now() + left * 1000 });
  }

  stop() {
    this.update(stopped(this.round));
  }

  /**
   * Puts the whole time back. The words stay, unless their round is over.
   * @param {object} [options]
   * @param {boolean} [options.running]
   * @param {Round["settings"]} [options.settings]
   */
  rewind({ running = false, settings = this.round.settings } = {}) {
    const round = this.endIfDue() ? freshRound(this.round) : this.round;
    const left = settings.seconds;
    const endsAt = running && left !== null ? Date.now() + left * 1000 : null;
    const rewound = { ...round, settings, left, endsAt };
    const timeWasUsed = secondsLeft(this.round) !== this.round.settings.seconds;
    if (this.round.over || timeWasUsed) this.replace(rewound);
    else this.#show(rewound);
  }

  finish() {
    this.undo = null;
    this.update({ ...stopped(this.round), over: true });
  }

  /** Ends the round if its time is up, and says whether it is over. */
  endIfDue() {
    if (!this.round.over && secondsLeft(this.round) === 0) this.finish();
    return this.round.over;
  }

  /**
   * @param {string} word
   * @param {Cell[]} [path]
   */
  write(word, path) {
    if (this.endIfDue()) return;
    this.undo = null;
    const { written, paths } = this.round;
    this.update({
      written: [...written, word],
      paths: path ? { ...paths, [written.length]: path } : paths,
    });
  }

  /** @param {Round} round */
  #show(round) {
    const before = this.round;
    this.round = round;
    saveGame(this);
    if (wasPlayed(round) || pastRounds.get(round.id)) pastRounds.keep(round);
    for (const watcher of this.#watchers) watcher(round, before);
  }
}
