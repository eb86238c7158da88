import { die } from "../../board/die.js";
import { Tray } from "../../board/tray.js";
import { byId, el, show } from "../../ui/dom.js";
import { openPage } from "../../ui/page.js";
import { languageName } from "../../ui/phrases.js";
import { loadSite, siteUrl } from "../../ui/site.js";

const choices = await openPage();
const tray = new Tray(byId("tray"));
tray.show([
  ["qu", "a", "r", "s"],
  ["l", "i", "e", "n"],
  ["o", "t", "d", "a"],
  ["p", "s", "m", "e"],
]);
tray.drawPath([
  [0, 0],
  [1, 1],
  [1, 2],
  [2, 1],
]);

for (const term of byId("special-dice").querySelectorAll("dt")) {
  const { tiles = "", bonuses } = term.dataset;
  const dice = tiles.split(" ").map((tile, i) => die(tile, bonuses?.split(" ")[i]));
  term.append(el("div", { "aria-hidden": "true" }, ...dice));
}

const { licences, meanings } = await loadSite();
const notices = licences.map((language) => [
  languageName(language, choices),
  `licences/${language}.txt`,
]);
if (meanings) notices.push(["WordNet", "meanings/LICENSE.txt"]);
for (const [index, [title, path]] of notices.entries()) {
  byId("licences").append(index ? ", " : " ", el("a", { href: siteUrl(path) }, title));
}
show({ layout: true, licences: true });
