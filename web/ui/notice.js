/** Messages that have a button: at the foot of the window, or in a round under the word box. */

import { button, el } from "./dom.js";
import { ignoreLateTaps } from "./late-taps.js";
import { t } from "./text.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {string} [label] The name of its button, which also closes it.
 * @property {() => void} [action]
 * @property {() => void} [dismiss] If given, a second button closes it without the action.
 */

const bar = el("div", { class: "notice", role: "alert" });
document.body.append(bar);

/** @type {Map<string, {notice: Notice, row: HTMLElement}>} */
const shown = new Map();

/**
 * Shows the one notice on a topic, or none.
 * @param {"message" | "undo" | "download" | "storage" | "connection" | "seat"} topic
 * @param {Notice | null | undefined} notice
 */
export function showNotice(topic, notice) {
  const before = shown.get(topic);
  // Saying the same thing again would take the focus from the button, and be read out again.
  if (notice && before?.notice.text === notice.text) {
    before.notice = notice;
    return;
  }
  before?.row.remove();
  shown.delete(topic);
  if (!notice) return;

  /** @param {"action" | "dismiss"} answer */
  const close = (answer) => {
    const then = shown.get(topic)?.notice[answer];
    showNotice(topic, null);
    then?.();
  };
  const row = el(
    "div",
    {},
    el("span", {}, notice.text),
    button(notice.label ?? t("ok"), () => close("action")),
    notice.dismiss ? button("×", () => close("dismiss"), { "aria-label": t("dismiss") }) : "",
  );
  shown.set(topic, { notice, row });
  bar.append(row);
  ignoreLateTaps(row);
}

/** @param {string} text A message that needs no answer. */
export function tell(text) {
  showNotice("message", { text });
}

/**
 * While words are being entered, a notice must cover nothing.
 * @param {HTMLElement | null} element What notices then follow. Null lets them float again.
 */
export function placeNoticesAfter(element) {
  if (bar.classList.contains("in-flow") === Boolean(element)) return;
  bar.classList.toggle("in-flow");
  if (element) element.after(bar);
  else document.body.append(bar);
}
