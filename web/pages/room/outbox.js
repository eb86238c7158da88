/** @import { State } from "./state.js" */

// This is under the server's limit on messages, so that a long backlog is not taken for a flood.
const WORDS_PER_SECOND = 40;

/** Sends each word that waits for an answer, once on each connection. */
export class Outbox {
  #send;
  /** @type {State["unsent"]} */
  #words = [];
  #sent = new WeakSet();
  #allowance = WORDS_PER_SECOND;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /** Call this for a new connection or seat. */
  startOver() {
    this.#sent = new WeakSet();
  }

  /** @param {State["unsent"]} [words] */
  flush(words = this.#words) {
    this.#words = words;
    for (const word of words.filter((each) => !this.#sent.has(each))) {
      if (!this.#allowance || !this.#send({ type: "word", ...word })) return;
      this.#sent.add(word);
      this.#allowance--;
      setTimeout(() => {
        this.#allowance++;
        this.flush();
      }, 1000);
    }
  }
}
