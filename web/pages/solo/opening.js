/** @import { Choices } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */

import { roll } from "../../ui/engine.js";
import { openLink } from "../../ui/link.js";
import { tell } from "../../ui/notice.js";
import { ownChoices } from "../../ui/own-settings.js";
import { languageName } from "../../ui/phrases.js";
import { restoredSettings, settingsFrom, settingsKey } from "../../ui/settings.js";
import { siteUrl } from "../../ui/site.js";
import { t } from "../../ui/text.js";
import { newMatch } from "./computer.js";
import { freshRound, inProgress, mayBeOnPaper } from "./round.js";
import { pastRounds, savedGame, vowelsOf } from "./saved.js";
import { firstState, followOtherTab, replace } from "./state.js";

const VISITED = "visited";

/**
 * The state that the page opens with: a link's board, the round that was left, or a new shuffle.
 * @param {Choices} choices
 */
export async function openingState(choices) {
  // This comes first, since older settings may have to be read from the saved game.
  const settings = settingsFrom(choices, ownChoices(choices));
  const saved = savedGame(choices);
  const returning = cameBack() && saved?.inThisTab;
  const kept = saved && playable(saved.round, choices);
  const link = await openLink(choices);

  if (saved && kept) {
    const isOwn = !kept.borrowed && settingsKey(kept.settings) === settingsKey(settings);
    const isWanted = saved.inThisTab ? isOwn || kept.over : isOwn && mayBeOnPaper(kept);
    const resumes = link
      ? sameDeal(link, kept) && (returning || inProgress(kept))
      : returning || inProgress(kept) || isWanted;
    const latest = pastRounds.get(kept.id);
    const state = firstState(choices, { ...saved, round: kept });
    if (resumes) return followOtherTab(state, latest && playable(latest, choices));
  }

  const match = saved?.match ?? newMatch();
  const round = link
    ? freshRound({ ...link, borrowed: true })
    : freshRound({ board: await roll(settings), settings, way: kept?.way }, match);
  const fresh = { round, match, vowels: vowelsOf(round) };
  if (kept && saved.inThisTab)
    return replace(firstState(choices, { ...fresh, round: kept }), round);
  // Another tab may still be playing the round that it saved, so its clock is left alone.
  return firstState(choices, { ...fresh, undo: kept && inProgress(kept) ? kept : null });
}

/**
 * A stored round with settings that are on offer. Null, and a message, if its language is not.
 * @template {Pick<Round, "settings">} Stored
 * @param {Stored} round
 * @param {Choices} choices
 */
export function playable(round, choices) {
  const { language } = round.settings;
  const settings = restoredSettings(choices, round.settings);
  if (settings.language === language) return { ...round, settings };
  tell(t("missing_language", { language: languageName(language, choices) }));
  return null;
}

/**
 * @param {Pick<Round, "board" | "settings">} a
 * @param {Pick<Round, "board" | "settings">} b
 */
export function sameDeal(a, b) {
  return a.board.code === b.board.code && settingsKey(a.settings) === settingsKey(b.settings);
}

/**
 * Whether this is a reload, or a return from another page of the game, and not a new visit. It marks
 * this entry of the browser's history, so ask once.
 */
function cameBack() {
  // An address that is entered again keeps its entry, and is a new visit all the same.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const wasHere = history.state === VISITED && visit?.type !== "navigate";
  history.replaceState(VISITED, "");
  return wasHere || document.referrer.startsWith(siteUrl(""));
}
