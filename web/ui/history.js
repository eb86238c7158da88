import { askToPersist, get, namesUnder, remove, watchOtherTabs, write } from "./storage.js";

/**
 * A page's rounds or matches on this device. Each has a key of its own, so that two tabs never
 * write over each other's. The oldest give way to new ones.
 * @template {{id: string}} Kept
 */
export class History {
  #prefix;
  #version;
  #maxKept;
  #upgrades;

  /**
   * @param {string} page
   * @param {number} version Of the records' format.
   * @param {number} maxKept
   * @param {Record<number, (record: any) => Kept>} [upgrades] By the earlier version.
   */
  constructor(page, version, maxKept, upgrades = {}) {
    this.#prefix = `boggle.${page}.history.`;
    this.#version = version;
    this.#maxKept = maxKept;
    this.#upgrades = upgrades;
  }

  /** Newest first, each with the time of its last change. */
  all() {
    return namesUnder(this.#prefix)
      .flatMap((name) => this.#read(name) ?? [])
      .sort((a, b) => b.at - a.at);
  }

  /** @param {string} id */
  get(id) {
    return this.#read(this.#prefix + id)?.record ?? null;
  }

  /**
   * Adds a record, or replaces the one with its id.
   * @param {Kept} record
   */
  keep(record) {
    const before = this.get(record.id);
    if (JSON.stringify(before) === JSON.stringify(record)) return;
    if (!before) {
      for (const old of this.all().slice(this.#maxKept - 1)) remove(this.#prefix + old.record.id);
      askToPersist();
    }
    this.#write(record, Date.now());
  }

  /**
   * Takes in records from elsewhere, but for those that have changed here since. Says whether all
   * could be stored.
   * @param {{record: Kept, at: number}[]} entries
   */
  merge(entries) {
    const isNewer = (/** @type {(typeof entries)[0]} */ { record, at }) =>
      at > (this.#read(this.#prefix + record.id)?.at ?? 0);
    const stored = entries.filter(isNewer).map(({ record, at }) => this.#write(record, at));
    return stored.every(Boolean);
  }

  /** @param {(record: Kept) => void} watcher It is given each record that another tab keeps. */
  watchOtherTabs(watcher) {
    watchOtherTabs((name) => {
      const kept = name.startsWith(this.#prefix) && this.#read(name);
      if (kept) watcher(kept.record);
    });
  }

  /**
   * @param {string} name
   * @returns {{record: Kept, at: number} | null}
   */
  #read(name) {
    const { version, at, record } = get(name) ?? {};
    if (!record?.id) return null;
    if (version === this.#version) return { at, record };
    return version in this.#upgrades ? { at, record: this.#upgrades[version](record) } : null;
  }

  /**
   * @param {Kept} record
   * @param {number} at
   */
  #write(record, at) {
    return write(this.#prefix + record.id, { version: this.#version, at, record });
  }
}
