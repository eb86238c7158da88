/** @import { Clock } from "./clock.js" */

import { readyChime } from "./chime.js";
import { secondsLeft } from "./clock.js";
import { el } from "./dom.js";
import { clockText } from "./phrases.js";
import { t } from "./text.js";
import { keepScreenAwake } from "./wake-lock.js";

const TICK_MS = 200;
const HURRY_SECONDS = 10;

/** Shows a clock, in the page and at its end in the tab's title, and keeps the screen on meanwhile. */
export class Timer {
  #root;
  #onEnd;
  #digits = el("div", { role: "timer" });
  #title = document.title;
  #tick = () => {};
  #ticker = 0;
  #alarm = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onEnd It is called when a running clock reaches zero.
   */
  constructor(root, onEnd) {
    this.#root = root;
    this.#onEnd = onEnd;
    root.classList.add("timer");
    root.append(this.#digits, el("div", { class: "meter" }));
    // A phone that wakes shows the true time before its first tick.
    document.addEventListener("visibilitychange", () => this.#tick());
  }

  /**
   * @param {Clock} clock
   * @param {number | null} total The seconds in a whole round.
   * @param {boolean} [countsUp] Whether to show the time taken, as a stopwatch does.
   */
  show(clock, total, countsUp = false) {
    const left = secondsLeft(clock);
    const isRunning = clock.endsAt !== null && left !== 0;
    this.#draw(left, total, countsUp);
    this.#tick = () => {
      if (!isRunning) return;
      if (secondsLeft(clock) === 0) this.#onEnd();
      else this.#draw(secondsLeft(clock), total, countsUp);
    };
    clearInterval(this.#ticker);
    clearTimeout(this.#alarm);
    keepScreenAwake(isRunning);
    if (!isRunning) return;
    readyChime();
    this.#ticker = setInterval(this.#tick, TICK_MS);
    // A hidden tab may run a repeating timer only once a minute, but keeps a single one.
    this.#alarm = setTimeout(this.#tick, Number(left) * 1000 + 1);
  }

  /**
   * @param {number | null} left
   * @param {number | null} total
   * @param {boolean} countsUp
   */
  #draw(left, total, countsUp) {
    const whole = total ?? Number(left);
    const seconds = countsUp ? Math.floor(whole - Number(left)) : Math.min(Number(left), whole);
    const text = left === null ? t("untimed") : clockText(seconds);
    if (this.#digits.textContent !== text) this.#digits.textContent = text;
    this.#digits.setAttribute("aria-label", t(countsUp ? "timer.taken" : "timer.left"));
    this.#root.style.setProperty("--filled", String(whole ? Number(left) / whole : 0));
    this.#root.classList.toggle("untimed", left === null);
    this.#root.classList.toggle("stopwatch", countsUp);
    this.#root.classList.toggle("hurry", left !== null && left <= HURRY_SECONDS);
    const title = left === 0 ? `${t("time_is_up")} ${this.#title}` : this.#title;
    if (document.title !== title) document.title = title;
  }
}
