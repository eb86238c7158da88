/** @import { DiceLook, Language } from "../ui/types.js" */

import { el } from "../ui/dom.js";
import { t } from "../ui/text.js";

const MEASURED_PX = 100;

const ruler = document.createElement("canvas").getContext("2d");

/**
 * A tile as its die shows it: "A", "Qu", "A/B", "-ing", and nothing for a blank face.
 * @param {string} tile
 * @param {Language} [language]
 */
export function tileLabel(tile, language) {
  if (tile === ".") return "";
  /** @param {string} spelling */
  function capitalized(spelling) {
    for (const [small, capital] of Object.entries(language?.capitals ?? {})) {
      if (spelling.startsWith(small)) return capital + spelling.slice(small.length);
    }
    // A tile that is still being typed may have an empty spelling.
    const [first = "", ...rest] = spelling;
    const capital = first.toUpperCase();
    // The capital of ß is SS, which would read as two letters.
    return (capital.toLowerCase() === first ? capital : first) + rest.join("");
  }
  return tile.split("|").map(capitalized).join("/");
}

/**
 * @param {string} tile
 * @param {string} [bonus] As "2l" or "3w".
 * @param {DiceLook} [look]
 */
export function die(tile, bonus, { language, letterPoints } = {}) {
  const label = tileLabel(tile, language);
  const kind = label === "?" ? "wild" : label ? "letters" : "blank";
  const element = el(
    "div",
    { class: `die ${kind}`, role: "gridcell", tabindex: "-1" },
    el("span", { dir: "auto" }, label),
  );
  const facts = [kind === "letters" ? label : t(`die.${kind}`)];
  if (bonus) {
    element.dataset.bonus = bonus.toUpperCase();
    facts.push(t(bonus.endsWith("w") ? "die.word_bonus" : "die.letter_bonus", { times: bonus[0] }));
  }
  if (letterPoints && /^[\p{L}\p{M}]+$/u.test(tile)) {
    const ofLetters = [...tile].reduce((sum, letter) => sum + (letterPoints[letter] ?? 0), 0);
    const value = letterPoints[tile] ?? ofLetters;
    element.firstElementChild?.setAttribute("data-value", String(value));
    facts.push(t("die.worth", { value }));
  }
  if (facts.join() !== label) element.setAttribute("aria-label", facts.join(", "));
  element.style.setProperty("--ems", String(Math.max(widthInEms(label), 1)));
  return element;
}

export function emptyPlace() {
  const attributes = { role: "gridcell", tabindex: "-1", "aria-label": t("die.missing") };
  return el("div", { class: "die missing", ...attributes }, el("span"));
}

/**
 * The width is measured, since a count of letters says little: Щ is three times as wide as I.
 * @param {string} label
 */
function widthInEms(label) {
  if (!ruler) return label.length;
  ruler.font = `800 ${MEASURED_PX}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(label).width / MEASURED_PX;
}
