/** Going to a room: one that a code or a link names, or a new one. */

/** @import { Settings } from "../../ui/types.js" */

import { t } from "../../ui/text.js";

// A code has no vowels, so that it spells nothing, and no characters that look alike.
const ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH = 6;
const TIMEOUT_MS = 10_000;

function newCode() {
  const draws = crypto.getRandomValues(new Uint32Array(CODE_LENGTH));
  return Array.from(draws, (draw) => ALPHABET[draw % ALPHABET.length]).join("");
}

/**
 * The room's code in what was typed or pasted: the code itself, a link, or a message with either.
 * @param {string} text
 */
export function codeIn(text) {
  const plain = text.normalize("NFKC").replace(/%2F/gi, "/").toUpperCase();
  const bare = plain.replace(/^\/R\/|[^\p{L}\p{N}]/gu, "");
  const code = `([A-Z0-9]{${CODE_LENGTH}})(?![\\p{L}\\p{N}])`;
  const found =
    plain.match(new RegExp(`/R/${code}`, "u")) ??
    bare.match(new RegExp(`^${code}$`, "u")) ??
    plain.match(new RegExp(`\\b([${ALPHABET}]{${CODE_LENGTH}})\\b`));
  return found?.[1] ?? null;
}

/**
 * Goes to the room that the text names.
 * @param {string} text
 * @param {(problem: string) => void} complain
 */
export function openRoom(text, complain) {
  const code = codeIn(text);
  if (code) location.assign(`/r/${code}`);
  else complain(t("room.no_code"));
}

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
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then((response) => response.json())
      .catch(() => null);
    if (answer?.created === false) continue;
    if (answer?.created) return location.assign(address);
    const reason = answer?.error?.message;
    return complain(reason ? t("untranslated", { reason }) : t("room.no_server"));
  }
}
