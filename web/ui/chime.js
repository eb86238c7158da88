const NOTES_HZ = [880, 698.46, 523.25];
const NOTE_SECONDS = 0.28;
const RING_SECONDS = 1.2;

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only from a context that was started by something the player did. A drag
// across the dice ends with no click.
for (const type of ["click", "pointerup", "keydown"]) {
  addEventListener(type, () => {
    audio ??= new AudioContext();
    resume(audio);
  });
}

/**
 * Safari refuses while a call or another app has the speaker, and then there is no chime.
 * @param {AudioContext} context
 */
function resume(context) {
  context.resume().catch(() => {});
}

/** Call this when a clock runs. An iPhone's ring switch mutes any other kind of sound. */
export function readyChime() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
}

/** Three falling notes, for the end of a round. */
export function chime() {
  if (!audio) return;
  // A phone suspends it while it sleeps.
  resume(audio);
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = audio.createOscillator();
    const volume = audio.createGain();
    note.type = "triangle";
    note.frequency.value = frequency;
    volume.gain.setValueAtTime(0.4, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  }
}
