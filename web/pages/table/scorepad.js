/** @import { Choices, Settings } from "../../ui/types.js" */
/** @import { Match, Round } from "./match.js" */
/** @import { View } from "./saved.js" */

import { codeFor } from "../../engine/following.js";
import { ownSettings } from "../../ui/own-settings.js";
import { qOf } from "../../ui/settings.js";
import { isBlank, newMatch, newRound, UNSTARTED, winnersOf } from "./match.js";
import { loadView, matches, saveView } from "./saved.js";

// After this long, a board from a link belongs to another evening's match.
const SITTING_MS = 6 * 60 * 60 * 1000;

/**
 * "turn": another round or stage is on show. "edit": something changed in the one that is.
 * @typedef {"turn" | "edit"} Change
 */

/** The open match, and the round of it that is on show. Every change is saved, and none erases. */
export class Scorepad {
  #choices;
  /** @type {View} */
  #view;
  /** @type {((change: Change) => void)[]} */
  #watchers = [];

  /** @param {Choices} choices */
  constructor(choices) {
    this.#choices = choices;
    // This comes first, since it adopts the settings of a saved round that is about to be replaced.
    const settings = ownSettings(choices);
    const match = newMatch(newRound(settings));
    this.#view = loadView(choices) ?? { match, shown: 0, editing: true, undo: null };
    const last = this.#lastRound;
    if (isBlank(last) && this.match.clock.left === null) last.settings = settings;
    this.#turn({});
    matches.watchOtherTabs((match) => {
      if (match.id === this.match.id) this.#turn({ match, undo: null });
    });
  }

  get match() {
    return this.#view.match;
  }

  get shown() {
    return this.#view.shown;
  }

  get round() {
    return this.match.rounds[this.shown];
  }

  get isOnLastRound() {
    return this.round === this.#lastRound;
  }

  get editing() {
    return this.#view.editing;
  }

  /** What `undo` would take back, as a sentence, if anything. */
  get lastStep() {
    return this.#view.undo?.text;
  }

  /**
   * Calls `watcher` now, and after every change.
   * @param {(change: Change) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher("turn");
  }

  /**
   * What the players do to the match.
   * @param {Partial<Match>} changes
   */
  edit(changes) {
    Object.assign(this.match, changes);
    this.#view.undo = null;
    this.#announce("edit");
  }

  /**
   * What they do to the round on show.
   * @param {Partial<Round>} changes
   */
  editRound(changes) {
    Object.assign(this.round, changes, { edited: true });
    this.edit({});
  }

  /**
   * @param {Round} round It need not be on show any longer.
   * @param {number[] | null} scores
   */
  record(round, scores) {
    if (!round.edited && String(round.scores) === String(scores)) return;
    Object.assign(round, { scores, edited: false });
    this.#announce("edit");
  }

  /** Ends the round on show, or a correction to it. */
  showSheet() {
    this.round.scored = true;
    if (this.isOnLastRound) this.match.clock = UNSTARTED;
    this.#turn({ editing: false, undo: null });
  }

  showLists() {
    this.#turn({ editing: true });
  }

  /** @param {number} index */
  showRound(index) {
    this.#turn({ shown: index, editing: false });
  }

  nextRound() {
    if (this.isOnLastRound) this.#add(newRound(ownSettings(this.#choices)));
    else this.showRound(this.shown + 1);
  }

  /** @param {Round} [first] */
  startMatch(first = newRound(ownSettings(this.#choices))) {
    this.openMatch(newMatch(first, this.match), "A new match has begun.");
  }

  /**
   * @param {Match} match
   * @param {string} [text] What has happened, for the offer to undo it.
   */
  openMatch(match, text = "An earlier match is open.") {
    const undo = this.match.rounds.every(isBlank) ? null : this.#wayBack(text);
    this.#turn({ match, shown: match.rounds.length - 1, editing: false, undo });
  }

  /**
   * A board from a link gets a round of its own, with no lists.
   * @param {string} code
   * @param {Settings} settings
   */
  openBoard(code, settings) {
    const board = codeFor(code, qOf(this.#choices, settings).typed);
    const round = { ...newRound(settings), board, confirmed: board };
    const { id, rounds } = this.match;
    const last = this.#lastRound;
    const changedAt = matches.all().find(({ record }) => record.id === id)?.at ?? Date.now();
    const goesOn = rounds.some(({ scored }) => scored) && !winnersOf(this.match).length;
    if (last.board === board && JSON.stringify(last.settings) === JSON.stringify(settings)) {
      this.showRound(rounds.length - 1);
    } else if (goesOn && Date.now() - changedAt < SITTING_MS) {
      this.#add(round);
    } else {
      this.startMatch(round);
    }
  }

  undo() {
    const { undo } = this.#view;
    if (undo) this.#turn({ match: undo.match, shown: undo.shown, editing: false, undo: null });
  }

  get #lastRound() {
    return this.match.rounds[this.match.rounds.length - 1];
  }

  /** @param {Round} round It takes the place of one that is still blank. */
  #add(round) {
    const earlier = this.match.rounds.slice(0, isBlank(this.#lastRound) ? -1 : undefined);
    const undo = this.#wayBack(`Round ${earlier.length + 1} has begun.`);
    const match = { ...this.match, rounds: [...earlier, round], clock: UNSTARTED };
    this.#turn({ match, shown: earlier.length, undo });
  }

  /** @param {string} text */
  #wayBack(text) {
    return { text, match: structuredClone(this.match), shown: this.shown };
  }

  /** @param {Partial<View>} changes */
  #turn(changes) {
    const view = Object.assign(this.#view, changes);
    view.shown = Math.min(view.shown, view.match.rounds.length - 1);
    view.editing ||= !this.round.scores;
    this.#announce("turn");
  }

  /** @param {Change} change */
  #announce(change) {
    saveView(this.#view);
    for (const watcher of this.#watchers) watcher(change);
  }
}
