import { byId, setTexts } from "../../ui/dom.js";

/** @param {number} count */
export function showVowels(count) {
  byId("vowels", HTMLInputElement).value = String(count);
  setTexts({ "vowel-count": String(count) });
}

/**
 * The slider that rolls this round's dice with so many vowels. A browser moves it under any finger
 * that lands on it, so a touch counts only when it ends without having become a scroll.
 * @param {(count: number) => void} deal
 * @param {() => number} onBoard How many vowels the board has now.
 */
export function watchVowelSlider(deal, onBoard) {
  const slider = byId("vowels", HTMLInputElement);
  /** @type {"resting" | "moved" | "scrolling" | null} */
  let finger = null;

  slider.addEventListener("pointerdown", ({ pointerType }) => {
    finger = pointerType === "touch" ? "resting" : null;
  });
  slider.addEventListener("pointercancel", () => {
    finger &&= "scrolling";
    showVowels(onBoard());
  });
  slider.addEventListener("input", () => {
    if (finger === null) deal(slider.valueAsNumber);
    else if (finger === "scrolling") showVowels(onBoard());
    else {
      finger = "moved";
      showVowels(slider.valueAsNumber);
    }
  });
  for (const type of ["touchend", "touchcancel"]) {
    slider.addEventListener(type, () => {
      if (finger === "moved" && type === "touchend") deal(slider.valueAsNumber);
      else showVowels(onBoard());
      finger = null;
    });
  }
}
