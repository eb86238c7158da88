/** The language of the page's own text: the one that the player chose, or else the browser's. */

/** @import { Key } from "./text.js" */

import { el } from "./dom.js";
import { tell } from "./notice.js";
import { nameOfLocale } from "./phrases.js";
import { loadJson, VERSION } from "./site.js";
import { read, write } from "./storage.js";
import { locale, t, useMessages } from "./text.js";

const LOCALES = ["ca", "da", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "ru", "uk"];
const NAME = "boggle.translation";
const FORMAT = 1;
// `data-text="KEY"` gives an element its text, and these give it attributes.
const ATTRIBUTES = { label: "aria-label", placeholder: "placeholder", alt: "alt" };

/** Downloads the one catalogue that is wanted, and gives the page's HTML its text. */
export async function translatePage() {
  const wanted = [read(NAME, FORMAT)?.locale, ...navigator.languages.map(withoutRegion)];
  const code = wanted.find((each) => LOCALES.includes(each)) ?? "en";
  useMessages(code, await catalogue(code));
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("*")) {
    if (!(element instanceof HTMLElement)) continue;
    const keys = /** @type {Record<string, Key>} */ (element.dataset);
    if (keys.text) element.textContent = t(keys.text);
    for (const [name, attribute] of Object.entries(ATTRIBUTES)) {
      if (keys[name]) element.setAttribute(attribute, t(keys[name]));
    }
  }
}

/** The foot of every page, where the player chooses another translation. */
export function translationFooter() {
  const options = LOCALES.map((code) =>
    el("option", { value: code, lang: code }, nameOfLocale(code, code)),
  );
  const menu = el("select", { id: "translation" }, ...options);
  menu.value = locale;
  menu.addEventListener("change", async () => {
    const code = menu.value;
    try {
      // A page whose catalogue is out of reach would come back blank.
      await catalogue(code);
      if (write(NAME, { version: FORMAT, locale: code })) return location.reload();
    } catch {
      tell(t("download.translation"));
    }
    menu.value = locale;
  });
  return el(
    "footer",
    {},
    el("div", { class: "row" }, el("label", { for: menu.id }, t("translation.label")), menu),
    el("p", { class: "hint" }, t("translation.model_made")),
  );
}

/** @param {string} tag As `pt-BR`. */
function withoutRegion(tag) {
  return tag.split("-")[0].toLowerCase();
}

/** @param {string} code */
function catalogue(code) {
  return loadJson(`static/${VERSION}/messages/${code}.json`);
}
