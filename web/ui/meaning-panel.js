/** @import { Meaning } from "./meanings.js" */

import { el } from "./dom.js";
import { meaningOf } from "./meanings.js";
import { titled } from "./phrases.js";
import { t } from "./text.js";

const MAX_SENSES = 3;

/**
 * What a word means, where this site has meanings, and a link to look it up. Kids get no link,
 * because Wiktionary gives the rude senses too.
 * @param {string} word
 * @param {string} language
 * @param {boolean} forKids
 */
export function meaningPanel(word, language, forKids) {
  const panel = el("div", { class: "meaning", "aria-live": "polite" });
  if (!forKids) panel.append(wiktionaryLink(word, language));
  if (language === "english") {
    meaningOf(word, forKids).then((found) => {
      const senses = mostVaried(found).map(({ lemma, part, definition }) =>
        el("p", { lang: "en" }, el("b", {}, lemma), " ", el("i", {}, part), " ", definition),
      );
      if (senses.length) panel.prepend(...senses, `${t("meaning.source")} `);
    });
  }
  return panel;
}

/**
 * @param {string} word
 * @param {string} language
 */
function wiktionaryLink(word, language) {
  // Other languages' words are folded, and only a search finds "été" by "ete".
  const address =
    language === "english"
      ? `wiki/${encodeURIComponent(word)}#English`
      : `w/index.php?search=${encodeURIComponent(word)}#${titled(language)}`;
  return el(
    "a",
    { href: `https://en.wiktionary.org/${address}`, target: "_blank", rel: "noreferrer" },
    t("meaning.look_up", { word }),
  );
}

/**
 * A few meanings, with each lemma's first ahead of any second: "saw" is also a form of "see".
 * @param {Meaning[]} meanings
 */
function mostVaried(meanings) {
  const firsts = meanings.filter(
    ({ lemma }, index) => meanings.findIndex((other) => other.lemma === lemma) === index,
  );
  return [...new Set([...firsts, ...meanings])].slice(0, MAX_SENSES);
}
