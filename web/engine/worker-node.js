/** `worker.js`, with Node's threads. */

// @ts-expect-error The package needs no other type of Node's.
// biome-ignore lint/style/useNodejsImportProtocol: webpack knows a Worker only by this name.
import { Worker } from "worker_threads";
import { platform } from "./thread.js";

platform.start = async (receive, fail) => {
  // Flags such as `--eval` are the caller's, and a worker refuses them.
  const worker = new Worker(new URL("./worker-thread.js", import.meta.url), { execArgv: [] });
  return worker.on("message", receive).on("error", fail);
};

export * from "./worker.js";
