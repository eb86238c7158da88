import type { Runtime } from "./runtime.js";

/** Packing writes `tables.js` from the data files that the package shares with Python's. */
declare const tables: Omit<Runtime, "core">;
export default tables;
