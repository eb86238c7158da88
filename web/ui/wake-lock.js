/** @type {WakeLockSentinel | null | undefined} */
let lock;
let isWanted = false;
let isAsking = false;

/**
 * Keeps the screen on while a clock runs: people who play on paper do not touch it.
 * @param {boolean} awake
 */
export function keepScreenAwake(awake) {
  if (awake === isWanted) return;
  isWanted = awake;
  renew();
}

async function renew() {
  if (isWanted && !isAsking && (!lock || lock.released)) {
    isAsking = true;
    // Browsers offer it only on HTTPS and the loopback, and may refuse.
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    isAsking = false;
  }
  if (isWanted) return;
  lock?.release();
  lock = null;
}

// A lock is lost whenever the page is hidden, and Safari gives one only just after a tap.
for (const type of ["visibilitychange", "pointerup", "keydown"]) {
  document.addEventListener(type, renew);
}
