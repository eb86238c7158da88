/** @import { Saved, Written } from "./saved.js" */

// Under the server's limit on messages, so that a long backlog is not taken for a flood.
const WORDS_PER_SECOND = 40;

/** Words on their way to the server. Each is kept, and sent again, until it is answered. */
export class Outbox {
  #saved;
  #send;
  /** @type {Map<number, Written & { sent: boolean }>} */
  #words = new Map();
  #nextId = 0;
  #allowance = WORDS_PER_SECOND;

  /**
   * @param {Saved} saved
   * @param {(message: object) => boolean} send
   */
  constructor(saved, send) {
    this.#saved = saved;
    this.#send = send;
    for (const word of saved.unsent) this.#words.set(this.#nextId++, { ...word, sent: false });
  }

  /** @param {number} round */
  waiting(round) {
    return [...this.#words.values()].filter((word) => word.round === round).map(({ text }) => text);
  }

  /** @param {Written} word */
  add(word) {
    this.#saved.keep(word);
    this.#words.set(this.#nextId++, { ...word, sent: false });
    this.#flush();
  }

  /**
   * Drops a word that the server has answered, and gives it back.
   * @param {number} id
   */
  settle(id) {
    const word = this.#words.get(id);
    this.#words.delete(id);
    if (word) this.#saved.forget(word);
    return word;
  }

  /** Sends every word again, on a new connection. */
  resend() {
    for (const word of this.#words.values()) word.sent = false;
    this.#flush();
  }

  #flush() {
    for (const [id, word] of this.#words) {
      if (word.sent) continue;
      const { round, text, path } = word;
      if (!this.#allowance || !this.#send({ type: "word", id, round, text, path })) return;
      word.sent = true;
      this.#allowance--;
      setTimeout(() => {
        this.#allowance++;
        this.#flush();
      }, 1000);
    }
  }
}
