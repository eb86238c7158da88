/** The state of a room's page, and its changes. It holds what the server said, and decides nothing. */

/** @import { Clock } from "../../ui/clock.js" */
/** @import { Wording } from "../../ui/text.js" */
/** @import { Cell, Choices, Chosen, Word } from "../../ui/types.js" */
/** @import { Results } from "./results.js" */
/** @import { Frame, Refused, Room, RoomSettings, Seat, Stored, Written } from "./types.js" */

import { withResult } from "./results.js";

// This is more than the server allows a name or a word, and far less than it allows a message.
const MAX_CHARACTERS = 200;

/**
 * @typedef {object} State
 * @property {Choices} choices
 * @property {string} code
 * @property {boolean} online
 * @property {{reason: Wording | null, dismissed: boolean} | null} outage
 * @property {{problem: Wording | null} | null} finder The form that asks for a room's code.
 * @property {number} aheadMs How far the server's clock is ahead, when a message sent now arrives.
 * @property {Room | null} room
 * @property {number | null} seat
 * @property {{name: string | null, problem: Wording | null}} joining The name waits for an answer.
 * @property {List} list
 * @property {(Written & {id: number})[]} unsent Words that the server has not answered.
 * @property {number} nextId
 * @property {Results | null} results
 * @property {HostsForm} form
 * @property {{type: "remove" | "make_host" | "give_seat", seat: number} | null} confirming
 * @property {Wording | null} refusal Of the last thing that the host asked for.
 */

/**
 * The player's own list for a round.
 * @typedef {object} List
 * @property {number} round
 * @property {Word[]} words Those that the server has stored.
 * @property {string[]} tooLate Those that arrived once the room had gone on from their round.
 * @property {{word: Word} | {problem: Wording} | {waiting: string} | null} reply
 */

/**
 * @typedef {object} HostsForm
 * @property {Chosen} chosen What the host has picked on this page.
 * @property {RoomSettings | null} asked Settings that are on their way, and so are shown.
 * @property {boolean} hasOtherTarget Whether the box for any target is open.
 * @property {boolean} wasPutBack Whether the target that was typed cannot be played.
 */

/**
 * @param {Choices} choices
 * @param {string} code
 * @param {Written[]} unsent Those that an earlier page left.
 * @returns {State}
 */
export function firstState(choices, code, unsent) {
  return {
    choices,
    code,
    online: false,
    outage: null,
    finder: null,
    aheadMs: Number.POSITIVE_INFINITY,
    room: null,
    seat: null,
    joining: { name: null, problem: null },
    list: { round: 0, words: [], tooLate: [], reply: null },
    unsent: unsent.map((word, id) => ({ ...word, id })),
    nextId: unsent.length,
    results: null,
    form: { chosen: {}, asked: null, hasOtherTarget: false, wasPutBack: false },
    confirming: null,
    refusal: null,
  };
}

/** @param {State} state */
export function isHost({ room, seat }) {
  return seat !== null && room?.host === seat;
}

/**
 * The round's clock, by this device's time.
 * @param {State} state
 * @returns {Clock}
 */
export function clockOf({ room, aheadMs }) {
  if (room?.phase === "playing" && room.rows) {
    return { left: null, endsAt: room.deadline && room.deadline * 1000 - aheadMs };
  }
  return { left: room?.phase === "scoring" ? 0 : null, endsAt: null };
}

/**
 * The server read its clock at some moment between the question and the answer. An estimate that
 * fits that is kept, so an answer that was held up moves nothing.
 * @param {State} state
 * @param {number} serverMs
 * @param {number} askedAt
 * @returns {State}
 */
export function heardClock(state, serverMs, askedAt) {
  const aheadMs = Math.max(Math.min(state.aheadMs, serverMs - askedAt), serverMs - Date.now());
  return aheadMs === state.aheadMs ? state : { ...state, aheadMs };
}

/**
 * @param {State} state
 * @param {Frame} frame
 * @returns {State}
 */
export function received(state, frame) {
  switch (frame.type) {
    case "seat":
      return seated(state, frame);
    case "word":
      return stored(state, frame);
    case "error":
      return refused(state, frame);
    case "room": {
      const { asked } = state.form;
      const entries = /** @type {[keyof RoomSettings, unknown][]} */ (Object.entries(asked ?? {}));
      const isEcho = entries.every(([name, value]) => frame.settings[name] === value);
      const next = { ...state, room: frame, list: listFor(state.list, frame.round) };
      return isEcho ? withServerSettings(next) : next;
    }
    case "sheet":
    case "late":
    case "summary":
      return { ...state, results: withResult(state.results, frame) };
    default:
      return state;
  }
}

/**
 * @param {State} state
 * @param {Wording | null} reason The server's, if it gave one for players.
 * @returns {State}
 */
export function lostConnection(state, reason) {
  return { ...state, online: false, outage: { reason, dismissed: !!state.outage?.dismissed } };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function dismissOutage(state) {
  return { ...state, outage: state.outage && { ...state.outage, dismissed: true } };
}

/**
 * @param {State} state
 * @param {Wording | null} problem
 * @returns {State}
 */
export function showFinder(state, problem) {
  return { ...state, room: null, online: false, outage: null, finder: { problem } };
}

/**
 * @param {State} state
 * @param {string} name
 * @returns {State}
 */
export function askToJoin(state, name) {
  return { ...state, joining: { name: clipped(name), problem: null } };
}

/**
 * @param {State} state
 * @param {string} text
 * @param {Cell[]} [path]
 * @returns {State}
 */
export function write(state, text, path) {
  const { list, unsent, nextId: id, online } = state;
  return {
    ...state,
    list: online ? list : { ...list, reply: { waiting: text } },
    unsent: [...unsent, { id, round: list.round, text: clipped(text), path }],
    nextId: id + 1,
  };
}

/**
 * @param {State} state
 * @param {State["confirming"]} confirming
 * @returns {State}
 */
export function askToConfirm(state, confirming) {
  return { ...state, confirming };
}

/**
 * What the server says to a player, in their language where the catalogue has it.
 * @param {{message: string, wording: Wording | null}} frame
 * @returns {Wording}
 */
export function wordingOf({ message, wording }) {
  return wording ?? { key: "untranslated", values: { reason: message } };
}

/**
 * The answer to each new connection, and to a change of seats.
 * @param {State} state
 * @param {Seat} frame
 * @returns {State}
 */
function seated(state, { seat, wording, round, words }) {
  const next = withServerSettings({ ...state, online: true, outage: null, seat });
  if (seat === null && !wording) return next;
  const list = { ...listFor(state.list, round), words };
  return { ...next, joining: { name: null, problem: wording }, list };
}

/**
 * @param {State} state
 * @param {Stored} frame
 * @returns {State}
 */
function stored(state, { id, round, word, late }) {
  const next = { ...state, unsent: state.unsent.filter((each) => each.id !== id) };
  const list = listFor(state.list, round);
  // The results show a late word, where the host can accept it.
  if (late) return { ...next, list };
  const isKnown = list.words.some(({ text }) => text === word.text);
  /** @type {Word} */
  const verdict = isKnown ? { ...word, status: "repeated" } : word;
  const words = isKnown ? list.words : [...list.words, word];
  return { ...next, list: { ...list, words, reply: id === null ? list.reply : { word: verdict } } };
}

/**
 * @param {State} state
 * @param {Refused} frame
 * @returns {State}
 */
function refused(state, frame) {
  const { id, code } = frame;
  const { list, joining } = state;
  const problem = wordingOf(frame);
  const word = state.unsent.find((each) => each.id === id);
  if (word) {
    const news =
      code === "too_late" ? { tooLate: [...list.tooLate, word.text] } : { reply: { problem } };
    return {
      ...state,
      unsent: state.unsent.filter((each) => each !== word),
      list: { ...list, ...news },
    };
  }
  if (state.seat === null) {
    return { ...state, joining: { name: code === "name_taken" ? joining.name : null, problem } };
  }
  // `wrong_moment` answers a second click on the same button, which needs no message.
  return withServerSettings(code === "wrong_moment" ? state : { ...state, refusal: problem });
}

/**
 * The host's last change has arrived, or was refused or lost, so the server's settings hold.
 * @param {State} state
 * @returns {State}
 */
function withServerSettings(state) {
  return { ...state, form: { ...state.form, asked: null } };
}

/**
 * @param {List} list
 * @param {number} round
 * @returns {List}
 */
function listFor(list, round) {
  return round > list.round ? { round, words: [], tooLate: [], reply: null } : list;
}

/**
 * Text that fits in a message, however much was pasted, so that the server can say what is wrong.
 * @param {string} text
 */
function clipped(text) {
  const start = text.trim().replace(/\s+/g, " ").slice(0, MAX_CHARACTERS);
  return start.replace(/\p{Surrogate}/gu, "\ufffd");
}
