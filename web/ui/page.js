/** How every page works: one state, which plain functions change and one function draws. */

import { byId } from "./dom.js";
import { loadChoices } from "./engine.js";
import { tell } from "./notice.js";
import { t } from "./text.js";
import { translatePage, translationFooter } from "./translation.js";

const RETRY_MS = 2000;
// The smallest module that has a vector instruction.
const SIMD = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

/** Readies what all pages have, and gives what is on offer. In an old browser it never returns. */
export async function openPage() {
  await loadTranslated();
  const choices = await (canRun() ? loadChoices() : refuse());
  byId("loading-page").remove();
  document.body.append(translationFooter());
  // The player is told of whatever the engine refuses, such as a board with too many words.
  addEventListener("unhandledrejection", ({ reason }) => {
    tell(t("untranslated", { reason: reason.message }));
  });
  return choices;
}

/** Until this is done, the page has only the message in its HTML. */
async function loadTranslated() {
  for (;;) {
    try {
      return await translatePage();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function canRun() {
  const module = Uint8Array.from(atob(SIMD), (byte) => byte.charCodeAt(0));
  return "DecompressionStream" in globalThis && globalThis.WebAssembly?.validate(module);
}

/** @returns {Promise<never>} */
function refuse() {
  tell(t("old_browser"));
  return new Promise(() => {});
}

/**
 * Something slow that a state needs, and how its answer changes the state.
 * @template State
 * @typedef {object} Question
 * @property {unknown} about It is asked again whenever this changes, as JSON.
 * @property {() => Promise<any>} ask
 * @property {(state: State, answer: any) => State} take
 */

/** @template State */
export class Page {
  #onChange;
  /** @type {Map<string, {about: string}>} */
  #asked = new Map();

  /**
   * @param {State} state It is replaced, and never changed in place.
   * @param {(state: State, before: State | null) => void} onChange It saves, asks and draws.
   */
  constructor(state, onChange) {
    this.state = state;
    this.#onChange = onChange;
  }

  open() {
    this.#onChange(this.state, null);
  }

  /**
   * @template {unknown[]} Given
   * @param {(state: State, ...given: Given) => State} change
   * @param {Given} given
   */
  change(change, ...given) {
    const before = this.state;
    this.state = change(before, ...given);
    if (this.state !== before) this.#onChange(this.state, before);
  }

  /** For what changes outside the state: the time, the window's size, the turn of the board. */
  refresh() {
    this.#onChange(this.state, this.state);
  }

  /**
   * Asks those questions that are new. An answer is dropped if its question is no longer among them.
   * @param {Record<string, Question<State> | null>} questions
   */
  ask(questions) {
    for (const name of this.#asked.keys()) if (!questions[name]) this.#asked.delete(name);
    for (const [name, question] of Object.entries(questions)) {
      const asking = { about: JSON.stringify(question?.about) };
      if (!question || this.#asked.get(name)?.about === asking.about) continue;
      this.#asked.set(name, asking);
      question.ask().then((answer) => {
        if (this.#asked.get(name) === asking) this.change(question.take, answer);
      });
    }
  }
}
