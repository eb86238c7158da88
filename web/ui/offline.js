/** The page's side of `offline/service-worker.js`: it chooses the moment for a new version. */

import { siteUrl, VERSION } from "./site.js";
import { locale } from "./text.js";

// Every tab that is in a round holds this lock, shared.
const IN_ROUND = `${siteUrl("")} round`;

/** @type {(() => void) | null} */
let leaveRound = null;
let isStarted = false;
let isTouched = false;

/**
 * Keeps the game on the device, and tells whether a new version must wait. Call it at every change.
 * Over plain HTTP a browser has no service worker, and this does nothing.
 * @param {boolean} inRound
 */
export function setInRound(inRound) {
  if (!navigator.serviceWorker || !navigator.locks) return;
  if (inRound && !leaveRound) {
    const round = new Promise((resolve) => {
      leaveRound = () => resolve(null);
    });
    navigator.locks.request(IN_ROUND, { mode: "shared" }, () => round).catch(ignore);
  } else if (!inRound) {
    leaveRound?.();
    leaveRound = null;
  }
  if (!isStarted) start();
}

function start() {
  isStarted = true;
  for (const type of ["pointerdown", "keydown", "input", "click"]) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => changeIfFree().catch(ignore));
  // A game on a home screen may never be loaded again, only put away and brought back.
  document.addEventListener("visibilitychange", () =>
    (document.hidden ? changeIfFree() : lookForVersion()).catch(ignore),
  );
  changeIfFree().catch(ignore);
  lookForVersion().catch(ignore);
}

/** The browser is offline or refuses storage, and the game goes on as it is. */
function ignore() {}

async function lookForVersion() {
  const script = siteUrl(`service-worker.js?messages=${locale}`);
  const known = await navigator.serviceWorker.getRegistration(script);
  if (known?.active?.scriptURL !== script) {
    await navigator.serviceWorker.register(script);
    return;
  }
  try {
    await known.update();
  } catch {
    // Something else now lives at this address, as is usual for a port on one's own computer.
    if ((await fetch(script, { cache: "no-store" })).status === 404) await known.unregister();
  }
}

/** Loads a version that has arrived, unless a tab is in a round or the player is using this one. */
async function changeIfFree() {
  const { controller } = navigator.serviceWorker;
  if (!controller || leaveRound || (isTouched && !document.hidden)) return;
  await navigator.locks.request(IN_ROUND, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const { port1, port2 } = new MessageChannel();
    controller.postMessage(VERSION, [port2]);
    port1.onmessage = ({ data: isGone }) => isGone && location.reload();
  });
}
