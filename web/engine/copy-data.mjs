// Copies in the files that the package shares with Python's, so that git holds each of them once.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const SHARED = ["english.dawg", "common.dawg", "kids.dawg", "SCOWL-COPYRIGHT.txt"];
const shared = new URL("../../src/boggle/_data/", import.meta.url);
const data = new URL("data/", import.meta.url);

mkdirSync(data, { recursive: true });
for (const name of SHARED) copyFileSync(new URL(name, shared), new URL(name, data));
// As a module, the tables go wherever a bundler takes the code.
const tables = ["dice", "languages", "rules"].map((name) => [
  name,
  JSON.parse(readFileSync(new URL(`${name}.json`, shared), "utf8")),
]);
// In ASCII, they survive a minifier, and a page that names no encoding.
const json = JSON.stringify(Object.fromEntries(tables)).replace(
  /[^ -~]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
writeFileSync(
  new URL("tables.js", import.meta.url),
  `export default JSON.parse(${JSON.stringify(json)});\n`,
);
copyFileSync(new URL("../../LICENSE", import.meta.url), new URL("LICENSE", import.meta.url));
