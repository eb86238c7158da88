/** Where the package's own files are: beside it, unless `init` was told otherwise. */

/** @import { Files, FileSource } from "./types.js" */

import { givenOptions } from "./arguments.js";

/** A bundler finds the files by these very expressions. */
const BESIDE = {
  module: () => new URL("./core.wasm", import.meta.url),
  english: () => new URL("./data/english.dawg", import.meta.url),
  common: () => new URL("./data/common.dawg", import.meta.url),
  kids: () => new URL("./data/kids.dawg", import.meta.url),
};

export const ADVICE =
  'call init({ module, english }) or init({ folder }) from "boggle-engine" to say where its files are';

/** @type {Files} */
let given = {};

/** @param {Files | undefined} files */
export function checkedFiles(files) {
  return givenOptions(files, ["folder", "module", "english", "common", "kids"]);
}

/** @param {Files | undefined} files */
export function useFiles(files) {
  given = { ...given, ...checkedFiles(files) };
}

/**
 * @param {unknown} name
 * @returns {name is "english" | "common" | "kids"}
 */
export function isBuiltIn(name) {
  return name === "english" || name === "common" || name === "kids";
}

/**
 * @param {keyof typeof BESIDE} name
 * @returns {FileSource | WebAssembly.Module}
 */
export function sourceOf(name) {
  const path = name === "module" ? "core.wasm" : `data/${name}.dawg`;
  return (
    given[name] ?? (given.folder ? `${given.folder}`.replace(/\/?$/, `/${path}`) : BESIDE[name]())
  );
}
