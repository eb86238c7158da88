/**
 * All that the browser keeps. Where its storage is full or switched off, the player is told,
 * and values last as long as the page.
 *
 * Sites on one host share its storage. One below the host's root adds `@` and its path to each key.
 * It also reads a value under the bare key that names no site, as the first releases wrote them.
 */

import { showNotice } from "./notice.js";
import { siteUrl } from "./site.js";
import { t } from "./text.js";

/** @typedef {"localStorage" | "sessionStorage"} Place The device, or this tab. */

const SITE = new URL(siteUrl("")).pathname;
const SUFFIX = SITE === "/" ? "" : `@${SITE}`;

/** @type {Map<string, string>} */
const unsaved = new Map();
let hasFailed = false;

/**
 * @param {string} name
 * @param {Place} [place]
 * @returns {any} Null if there is none, or it is damaged.
 */
export function get(name, place = "localStorage") {
  try {
    const kept = place === "localStorage" && unsaved.get(name);
    const own = kept || window[place].getItem(name + SUFFIX);
    const value = JSON.parse(own ?? window[place].getItem(name) ?? "null");
    return own || !value?.site ? value : null;
  } catch {
    return null;
  }
}

/**
 * Says whether the value was stored.
 * @param {string} name
 * @param {unknown} value
 * @param {Place} [place]
 */
export function put(name, value, place = "localStorage") {
  const text = JSON.stringify(value);
  try {
    window[place].setItem(name + SUFFIX, text);
    if (place === "localStorage") unsaved.delete(name);
    return true;
  } catch {
    if (place === "localStorage") unsaved.set(name, text);
    if (!hasFailed) showNotice("storage", { text: t("not_saved") });
    hasFailed = true;
    return false;
  }
}

/**
 * The value that was written with that version of its format, or null.
 * @param {string} name
 * @param {number} version
 * @param {Place} [place]
 */
export function read(name, version, place) {
  const value = get(name, place);
  return value?.version === version ? value : null;
}

/**
 * @param {string} name
 * @param {{version: number} & Record<string, unknown>} value
 * @param {Place} [place]
 */
export function write(name, value, place) {
  return put(name, { ...value, site: SITE }, place);
}

/**
 * Keeps what a page is showing. Each tab has its own copy, so that two tabs do not swap games on a
 * reload; a new tab starts from the one saved last.
 * @param {string} name
 * @param {{version: number} & Record<string, unknown>} value
 */
export function writeForTab(name, value) {
  write(name, value, "sessionStorage");
  write(name, value);
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(name + SUFFIX);
    if (get(name)) localStorage.removeItem(name);
  } catch {}
}

/**
 * The names that begin so, and may have a value.
 * @param {string} prefix
 */
export function namesUnder(prefix) {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {}
  return [...new Set(keys.map(nameOf))].filter((name) => name.startsWith(prefix));
}

/** @param {(name: string) => void} watcher It hears of each value that another tab writes. */
export function watchOtherTabs(watcher) {
  addEventListener("storage", ({ key }) => key && watcher(nameOf(key)));
}

/** Safari deletes a site's storage after seven days without a visit, unless it grants this. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} key */
function nameOf(key) {
  return key.split("@")[0];
}
