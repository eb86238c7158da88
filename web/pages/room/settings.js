/** The host's changes to the lobby's settings. */

/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { State } from "./state.js" */

import { chosenIn, settingsFrom, without, withPick } from "../../ui/settings.js";

export const USUAL_TARGETS = [50, 100];
export const MAX_TARGET = 1_000_000;
const FIRST_OTHER_TARGET = 25;

/** @param {State} state */
export function shownSettings({ form, room, choices }) {
  return form.asked ?? room?.settings ?? { ...choices.defaults, target: null };
}

/**
 * @param {State} state
 * @param {MenuPick} pick
 * @returns {State}
 */
export function pickSetting(state, pick) {
  const { choices, form } = state;
  const { target, ...settings } = shownSettings(state);
  const before = without(chosenIn(choices, settings, form.chosen), "rules_version");
  const chosen = withPick(choices, before, pick);
  const asked = { ...settingsFrom(choices, chosen), target };
  return { ...state, form: { ...form, chosen, asked, wasPutBack: false } };
}

/**
 * @param {State} state
 * @param {number | "other"} choice A usual target, or 0 for one round.
 */
export function pickMatch(state, choice) {
  const isOther = choice === "other";
  const target = isOther ? (shownSettings(state).target ?? FIRST_OTHER_TARGET) : choice || null;
  return withTarget(state, target, isOther);
}

/**
 * A target that cannot be played is put back, so that the form shows what the room has.
 * @param {State} state
 * @param {number} target
 * @returns {State}
 */
export function typeTarget(state, target) {
  const isValid = Number.isInteger(target) && target >= 1 && target <= MAX_TARGET;
  if (isValid) return withTarget(state, target, true);
  return { ...state, form: { ...state.form, wasPutBack: true } };
}

/**
 * @param {State} state
 * @param {number | null} target
 * @param {boolean} hasOtherTarget
 * @returns {State}
 */
function withTarget(state, target, hasOtherTarget) {
  const { rules_version } = state.choices.defaults;
  const asked = { ...shownSettings(state), target, rules_version };
  return { ...state, form: { ...state.form, asked, hasOtherTarget, wasPutBack: false } };
}
