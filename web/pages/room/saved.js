/** @typedef {{ round: number, text: string, path?: import("../../ui/types.js").Cell[] }} Written */

const VERSION = 1;
const TOKEN_BYTES = 16;

/**
 * What this browser keeps for one room, shared by its tabs: the secret token that is the
 * player's seat, and the words that the server has not yet acknowledged.
 */
export class Saved {
  #prefix;

  /** @param {string} code */
  constructor(code) {
    this.#prefix = `boggle.room.v${VERSION}.${code}.`;
    const token = this.#read("token");
    /** @type {string} */
    this.token = typeof token === "string" ? token : newToken();
    /** False where the browser forbids storage, and a reload would lose the seat. */
    this.lasts = this.#write("token", this.token);
  }

  /** @returns {Written[]} */
  get unsent() {
    const words = this.#read("unsent");
    return Array.isArray(words) ? words : [];
  }

  /** @param {Written} word */
  keep({ round, text, path }) {
    this.#write("unsent", [...this.unsent, { round, text, path }]);
  }

  /** @param {Written} word */
  forget({ round, text }) {
    const rest = this.unsent.filter((word) => word.round !== round || word.text !== text);
    this.#write("unsent", rest);
  }

  /**
   * @param {string} key
   * @returns {unknown}
   */
  #read(key) {
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #write(key, value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
