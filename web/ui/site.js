/** Where the site is, and what it has. This file is at `static/<version>/ui/`, below its root. */

/** @import { OwnDice } from "../engine/types.js" */
/** @import { Choices } from "./types.js" */

import { fetchWhole, rememberSuccess } from "./fetch-whole.js";

/**
 * @typedef {object} DictionaryFile
 * @property {string} file
 * @property {string | null} common The dictionary that tells its common words from the obscure.
 */

/**
 * What `_site/description.py` writes.
 * @typedef {object} Site
 * @property {Choices} choices
 * @property {Record<string, {own?: OwnDice, vowels: string, rules: string}>} dice
 * @property {Record<string, DictionaryFile>} dictionaries
 * @property {Record<string, DictionaryFile>} languages Those whose name a host's own file has too.
 * @property {string[]} licences The languages whose words have a notice in `licences/`.
 * @property {{pieces: number} | null} meanings
 */

export const VERSION = import.meta.url.split("/").at(-3);

/** @param {string} path */
export function siteUrl(path) {
  return new URL(`../../../${path}`, import.meta.url).href;
}

/** @returns {Promise<Site>} */
export function loadSite() {
  return loadJson(`static/${VERSION}/site.json`);
}

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/** @param {string} path */
export function loadJson(path) {
  return rememberSuccess(loaded, path, () =>
    fetchWhole(siteUrl(path), (bytes) => new Response(bytes).json()),
  );
}
