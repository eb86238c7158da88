/** @import { WordLists } from "../../ui/word-list.js" */
/** @import { Game } from "./game.js" */
/** @import { Judge, Judgement } from "./judge.js" */
/** @import { Round } from "./round.js" */

import { byId } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { linkTo } from "../../ui/link.js";
import { plural } from "../../ui/wording.js";
import { bestFor, record, streak } from "./records.js";

/**
 * Announces the end of a round at once. The score follows, when the words have been judged.
 * @param {Game} game
 * @param {Judge} judge
 * @param {WordLists} lists
 */
export function setUpResult(game, judge, lists) {
  game.watch(({ id, board, settings, over, left, written }, before) => {
    byId("result").hidden = !over;
    if (over && before?.over && id === before.id) return;
    byId("missed").replaceChildren();
    if (!over) return;
    byId("result-title").textContent = left === 0 ? "Time’s up!" : "Round over";
    byId("result").classList.add("unjudged");
    byId("paper").hidden = written.length > 0;
    byId("play-on").hidden = left === 0;
    byId("to-table", HTMLAnchorElement).href = linkTo("table.html", board.code, settings);
    if (!before) return;
    ignoreLateTaps(byId("layout"));
    byId("result-title").focus({ preventScroll: true });
    // After the rest of the page has taken its new shape.
    queueMicrotask(() => scrollTo(0, 0));
  });

  judge.watch((judgement) => {
    if (!game.round.over) return;
    const { score: points, maximum } = judgement;
    if (!game.round.score) {
      record(game.round, points);
      game.update({ score: { points, maximum } });
    }
    // The dictionary may have changed since the round was scored.
    showScore(judgement, game.round.score ?? { points, maximum });
    byId("standing").textContent = standing(game.round);
    byId("missed").replaceChildren(lists.missed(judgement.missed));
  });

  // The missed words have been on show.
  byId("play-on").addEventListener("click", () => {
    game.update({ over: false, score: null, hinted: true });
  });
}

/**
 * @param {Judgement} judgement
 * @param {NonNullable<Round["score"]>} stored
 */
function showScore({ words, missed }, { points: score, maximum }) {
  const found = words.filter((word) => word.status === "ok").length;
  byId("result").classList.remove("unjudged");
  byId("score").textContent = score.toLocaleString("en");
  byId("maximum").textContent = `of ${plural(maximum, "point")}`;
  byId("share-of-maximum").style.setProperty("--left", String(maximum ? score / maximum : 0));
  byId("found-count").textContent = maximum
    ? `You entered ${found} of the ${plural(found + missed.length, "word")} on this board.`
    : "There was no word to find on this board.";
}

/**
 * Where a round stands among the player's others.
 * @param {Round} round
 */
function standing({ id, settings, hinted, day }) {
  const best = bestFor(settings);
  const remarks = [
    hinted && "Played with hints.",
    best?.round === id && !hinted
      ? "A new best for these settings!"
      : best && `Your best with these settings is ${best.points.toLocaleString("en")}.`,
    day && streak() > 0 && `Your streak is ${plural(streak(), "day")}.`,
  ];
  return remarks.filter(Boolean).join(" ");
}
