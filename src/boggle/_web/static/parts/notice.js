import { button, el } from "./dom.js";

/** A bar at the foot of the window, for one message at a time. */
export class Notice {
  #bar = el("div", { class: "notice", role: "alert" });

  constructor() {
    document.body.append(this.#bar);
  }

  /**
   * @param {string} text
   * @param {string} [label] The name of the bar's one button, which also closes it.
   * @param {() => void} [action]
   */
  show(text, label = "OK", action) {
    const act = () => {
      this.hide();
      action?.();
    };
    this.#bar.replaceChildren(el("span", {}, text), button(label, act));
  }

  hide() {
    this.#bar.replaceChildren();
  }
}
