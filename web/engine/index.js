export { readBoard, splitRows } from "./boards.js";
export { roll } from "./dice.js";
export { BoggleError } from "./errors.js";
export { init } from "./runtime.js";
export { Solver } from "./solver.js";
