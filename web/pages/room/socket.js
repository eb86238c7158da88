/** @import { Wording } from "../../ui/text.js" */
/** @import { Farewell, Frame } from "./types.js" */

// The server marks a player as away once their page misses two pings.
const PING_MS = 3000;
const TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;
// After these farewells, reconnecting unasked would get the same answer, or push out another tab.
const FINAL_CODES = ["no_room", "room_unreadable", "room_unplayable", "replaced"];

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(serverMs: number, askedAt: number) => void} clock
 * @property {(reason: Wording | null) => void} lost The socket is down, and is being made again.
 * @property {(farewell: Farewell) => void} ended The server turned the page away.
 */

/** The WebSocket to a room, made again whenever it closes or goes quiet. */
export class RoomSocket {
  #url;
  #token;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #ended = false;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #watchdog = 0;
  /** @type {number | null} When the clock was asked for, until it answers. */
  #askedAt = null;

  /**
   * @param {string} code
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(code, token, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}/r/${code}/socket`;
    this.#token = token;
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    // A phone that wakes may hold a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", () => this.#check());
    this.connect();
  }

  connect() {
    this.#drop();
    this.#ended = false;
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.#askClock({ type: "hello", token: this.#token });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnect();
    this.#expectAnswer();
  }

  /**
   * Sends a message if the socket is up, and says whether it was.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {Frame} frame */
  #receive(frame) {
    clearTimeout(this.#watchdog);
    if (frame.type === "clock") {
      this.#listener.clock(frame.now * 1000, this.#askedAt ?? Date.now());
      this.#askedAt = null;
    } else if (frame.type === "farewell") {
      if (!FINAL_CODES.includes(frame.code)) return this.#reconnect(frame.wording);
      this.#drop();
      this.#ended = true;
      this.#listener.ended(frame);
    } else {
      this.#listener.frame(frame);
    }
    if (this.#askedAt !== null) this.#expectAnswer();
  }

  #ping() {
    if (this.#askedAt === null && this.#askClock({ type: "ping" })) this.#retryMs = FIRST_RETRY_MS;
  }

  /** @param {object} message One that the server answers with its clock. */
  #askClock(message) {
    if (!this.send(message)) return false;
    this.#askedAt = Date.now();
    this.#expectAnswer();
    return true;
  }

  #expectAnswer() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#reconnect(), TIMEOUT_MS);
  }

  #check() {
    if (this.#socket) this.#ping();
    else if (!this.#ended) this.connect();
  }

  /** @param {Wording | null} [reason] */
  #reconnect(reason = null) {
    this.#drop();
    // Uneven waits keep a restarted server from being met by every page at once.
    this.#retry = setTimeout(() => this.connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.#listener.lost(reason);
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    this.#askedAt = null;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket.close();
    this.#socket = null;
  }
}
