/** The box for a match's target score. */

/**
 * @param {HTMLInputElement} field
 * @returns {number | null} Null if there is none.
 */
export function targetIn(field) {
  return field.valueAsNumber >= 1 ? Math.ceil(field.valueAsNumber) : null;
}

/**
 * What is being typed is left alone, while it means the same.
 * @param {HTMLInputElement} field
 * @param {number | null} target
 */
export function showTarget(field, target) {
  if (targetIn(field) !== target) field.value = String(target ?? "");
}
