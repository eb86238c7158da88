/** @import { Choices } from "../../ui/types.js" */
/** @import { Frame, Refused, Room, Seat } from "./types.js" */

import { Tray } from "../../board/tray.js";
import { chime } from "../../ui/chime.js";
import { byId } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { Notice } from "../../ui/notice.js";
import { diceLook, diceSet, rulesOf } from "../../ui/settings.js";
import { tickUntil } from "../../ui/ticker.js";
import { TimerDisplay } from "../../ui/timer.js";
import { WordEntry } from "../../ui/word-entry.js";
import { WordLists } from "../../ui/word-list.js";
import { showDoor } from "./door.js";
import { showInvitation } from "./invite.js";
import { JoinForm } from "./join.js";
import { LastRound } from "./last-round.js";
import { Notepad } from "./notepad.js";
import { Outage } from "./outage.js";
import { Outbox } from "./outbox.js";
import { Players } from "./players.js";
import { Results } from "./results.js";
import { Saved } from "./saved.js";
import { SettingsForm } from "./settings.js";
import { RoomSocket } from "./socket.js";
import { showStage } from "./stage.js";

/** A room's page. It shows what the server last said, and decides nothing about the game. */
export class RoomPage {
  #code;
  #choices;
  #socket;
  #notepad;
  #settings;
  #lastRound;
  #notice = new Notice();
  #outage = new Outage(this.#notice, () => this.#socket.connect());
  #tray = new Tray(byId("tray"));
  #timer = new TimerDisplay(byId("timer"));
  #lists = new WordLists(this.#tray);
  #entry = new WordEntry(byId("entry"), this.#tray, (text, path) => this.#write(text, path));
  #join = new JoinForm((message) => this.#send(message));
  #players = new Players(this.#notice, (type, seat) => this.#send({ type, seat }));
  #results = new Results(this.#lists, (type, fields) => this.#act(type, fields));
  /** @type {Room | null} */
  #room = null;
  /** @type {number | null} */
  #seat = null;
  #online = false;
  #renderDue = false;

  /**
   * @param {string} code
   * @param {Choices} choices
   */
  constructor(code, choices) {
    this.#code = code;
    this.#choices = choices;
    const saved = new Saved(code);
    const outbox = new Outbox(saved, (message) => this.#seat !== null && this.#send(message));
    this.#notepad = new Notepad(this.#entry, this.#lists, outbox);
    this.#settings = new SettingsForm(choices, (settings) =>
      this.#send({ type: "configure", settings }),
    );
    this.#lastRound = new LastRound(code, choices);
    this.#entry.open = false;
    this.#socket = new RoomSocket(code, saved.token, {
      frame: (frame) => this.#receive(frame),
      lost: (reason) => this.#lost(reason),
      ended: (message) => {
        this.#room = null;
        this.#notice.hide();
        showDoor(choices, message, code);
      },
    });
    byId("no-storage").hidden = saved.lasts;
    showInvitation(code);

    for (const action of ["start", "finish", "rematch"]) {
      byId(action).addEventListener("click", () => {
        this.#settings.commit();
        this.#act(action);
      });
    }
  }

  /** @param {Frame} frame */
  #receive(frame) {
    switch (frame.type) {
      case "seat":
        return this.#takeSeat(frame);
      case "word":
        return this.#notepad.stored(frame);
      case "error":
        return this.#refused(frame);
      case "room":
        this.#room = frame;
        this.#notepad.turnTo(frame.round);
        break;
      case "sheet":
      case "late":
      case "summary":
        this.#results.take(frame);
        break;
    }
    // Now, and not when they are drawn: a tab in the background may never draw these results.
    if (this.#room && (frame.type === "room" || frame.type === "summary")) {
      this.#results.keep(this.#code, this.#room, this.#seat);
    }
    this.#renderSoon();
  }

  /** @param {Seat} frame The answer to each new connection, and to a change of seats. */
  #takeSeat(frame) {
    this.#online = true;
    this.#seat = frame.seat;
    this.#outage.end();
    this.#settings.giveWay();
    if (frame.seat === null && frame.why === null) return this.#join.resend();
    this.#join.reset(frame.why ?? "");
    this.#notepad.restore(frame);
  }

  /** @param {Refused} frame */
  #refused(frame) {
    if (frame.id !== null) return this.#notepad.refused(frame.id, frame);
    if (this.#seat === null) return this.#join.refused(frame);
    this.#settings.giveWay();
    // Only a second click on the same button is out of its moment, and that needs no message.
    if (frame.code !== "wrong_moment") this.#notice.show(frame.message);
    this.#renderSoon();
  }

  /** @param {string} [reason] */
  #lost(reason) {
    this.#online = false;
    this.#outage.show(reason, this.#seat !== null && this.#room?.phase === "playing");
  }

  /**
   * Sends a message if the room is there to take it, and says whether it was.
   * @param {object} message
   */
  #send(message) {
    return this.#online && this.#socket.send(message);
  }

  /**
   * @param {string} text
   * @param {import("../../ui/types.js").Cell[]} [path]
   */
  #write(text, path) {
    this.#notepad.write(text, path);
    if (!this.#online) this.#entry.say(`${text}: waiting for the connection`);
  }

  /**
   * @param {string} type One of the host's actions, on the round that is on show.
   * @param {object} [fields]
   */
  #act(type, fields) {
    this.#send({ type, round: this.#room?.round, ...fields });
  }

  /** Results come as a frame for each player, and are drawn once for them all. */
  #renderSoon() {
    if (this.#renderDue) return;
    this.#renderDue = true;
    setTimeout(() => {
      this.#renderDue = false;
      if (this.#room) this.#render(this.#room);
    });
  }

  /** @param {Room} room */
  #render(room) {
    const { rows, bonuses, settings } = room;
    if (rows) this.#tray.show(rows, bonuses, diceLook(this.#choices, settings));
    else this.#tray.cover(diceSet(this.#choices, settings.dice).shape);
    byId("crossing-out").hidden = !rulesOf(this.#choices, settings).cross_out;
    this.#players.show(room, this.#seat);
    this.#settings.show(settings, this.#seat !== null && room.host === this.#seat);
    this.#results.show(room, this.#seat);
    this.#lastRound.show(room);
    showStage(room, this.#seat);
    const deadline = room.phase === "playing" ? room.deadline : null;
    tickUntil(deadline && Date.now() + (deadline - this.#socket.now) * 1000, () => this.#tick());
    this.#tick();
  }

  #tick() {
    const room = this.#room;
    if (!room || this.#renderDue) return;
    const playing = room.phase === "playing" && room.rows !== null;
    const total = room.settings.seconds;
    const untilDeadline = room.deadline === null ? null : room.deadline - this.#socket.now;
    const left = playing ? untilDeadline && clamp(untilDeadline, total ?? 0) : 0;
    this.#timer.show(left, total);

    const open = left !== 0;
    if (open === this.#entry.open) return;
    this.#entry.open = open;
    if (open) return this.#entry.focus();
    ignoreLateTaps();
    chime();
  }
}

/**
 * @param {number} value
 * @param {number} high
 */
function clamp(value, high) {
  return Math.min(Math.max(value, 0), high);
}
