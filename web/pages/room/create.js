/** @import { Settings } from "../../ui/types.js" */

import { t } from "../../ui/text.js";
import { newCode } from "./code.js";

const PATIENCE_MS = 10_000;

/**
 * Makes a room and goes to its page.
 * The page picks the code, so that a proxy can route even this first request by it.
 * @param {Settings} settings
 * @param {(problem: string) => void} complain
 */
export async function createRoom(settings, complain) {
  for (;;) {
    const address = `/r/${newCode()}`;
    const answer = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(settings),
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
      .then((response) => response.json())
      .catch(() => null);
    if (answer?.created === false) continue;
    if (answer?.created) return location.assign(address);
    const reason = answer?.error?.message;
    return complain(reason ? t("untranslated", { reason }) : t("room.no_server"));
  }
}
