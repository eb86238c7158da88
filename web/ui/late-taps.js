const IGNORE_MS = 800;
// Further taps prolong the time up to this limit, since a hand may still be spelling a word.
const MAX_IGNORE_MS = 2500;

/**
 * Call this when the page changes under a player's hand. For a moment, taps and clicks pass
 * through `scope`, since they were meant for what was there before. The keyboard still works.
 * @param {HTMLElement} [scope] The whole page, unless only a part has changed.
 */
export function ignoreLateTaps(scope = document.body) {
  const ignoring = scope.animate({ pointerEvents: ["none", "none"] }, IGNORE_MS);
  const listening = new AbortController();
  ignoring.addEventListener("finish", () => listening.abort());

  // A press that began while taps were ignored must not become a click when it is released.
  function prolong() {
    const duration = Number(ignoring.currentTime) + IGNORE_MS;
    if (duration <= MAX_IGNORE_MS) ignoring.effect?.updateTiming({ duration });
  }
  addEventListener("pointerdown", prolong, { capture: true, signal: listening.signal });
}
