/** @import { RoundResult } from "../../ui/types.js" */
/** @import { Draw } from "./draw.js" */
/** @import { Round, Score } from "./round.js" */
/** @import { State } from "./state.js" */

import { byId, redraw, setTexts, show } from "../../ui/dom.js";
import { ignoreLateTaps } from "../../ui/late-taps.js";
import { linkTo } from "../../ui/link.js";
import { wordsThatCount } from "../../ui/notepad.js";
import { clockText, dotted } from "../../ui/phrases.js";
import { scoreSheet } from "../../ui/score-sheet.js";
import { numberText, t } from "../../ui/text.js";
import { standing } from "./computer.js";
import { isCommon } from "./hints.js";
import { bestFor, streak } from "./records.js";
import { secondsTaken } from "./round.js";

/**
 * Announces the end of a round at once. The score follows, when the words have been judged.
 * @type {Draw}
 */
export function drawResult({ lists }, state, before) {
  const { round, judgement } = state;
  const { id, board, settings, over, left, written, score, match } = round;
  const end = over && score ? judgement?.end : null;
  const missed = end && (end.sheet ?? judgement)?.missed;
  redraw(byId("missed"), missed && id, () => (missed ? [lists.missed(missed)] : []));
  redraw(byId("sheet"), end && id, () => (end?.sheet ? [scoreSheet(named(end.sheet), lists)] : []));
  show({ result: over });
  if (!over) return;

  const goesOn = match && !standing(match, score).isOver && match.target !== null;
  setTexts({ "result-title": title(state), "play-again": t(goesOn ? "next_round" : "solo.again") });
  show({ paper: written.length === 0 && !match, "play-on": left !== 0 });
  byId("to-table", HTMLAnchorElement).href = linkTo("table.html", board.code, settings);
  byId("result").classList.toggle("unjudged", !end);
  if (end && score && judgement) {
    const { points, maximum } = score;
    const found = wordsThatCount(judgement.words).length;
    const count = found + judgement.missed.length;
    byId("share-of-maximum").style.setProperty("--filled", String(maximum ? points / maximum : 0));
    setTexts({
      score: numberText(points),
      maximum: t("solo.of_points", { count: maximum }),
      "found-count": maximum ? t("solo.entered", { found, count }) : t("solo.no_words"),
      totals: matchText(round),
      standing: remarks(round, score).filter(Boolean).join(" "),
    });
  }

  if (!before || (before.round.over && before.round.id === id)) return;
  ignoreLateTaps(byId("layout"));
  byId("result-title").focus({ preventScroll: true });
  // The scroll must wait until the rest of the page has been drawn.
  queueMicrotask(() => scrollTo(0, 0));
}

/** @param {State} state */
function title({ round, judgement }) {
  const foundAll = round.way === "all" && judgement && !judgement.missed.some(isCommon);
  if (foundAll) return t("all.done");
  return t(round.left === 0 ? "time_is_up" : "solo.round_over");
}

/**
 * Where a round stands among the player's others.
 * @param {Round} round
 * @param {Score} score
 */
function remarks(round, score) {
  const { id, settings, hinted, day, match, way = "alone" } = round;
  const best = way === "alone" ? bestFor(settings) : undefined;
  const isBest = best?.round === id && !hinted;
  return [
    match && t(`computer.${outcome(round)}`),
    way === "all" && t("all.time", { time: clockText(secondsTaken(round)) }),
    hinted && t("solo.played_with_hints"),
    !hinted && score.seen && t("solo.answers_seen"),
    best && (isBest ? t("solo.new_best") : t("solo.your_best", { points: best.points })),
    day && streak() > 0 && t("solo.your_streak", { count: streak() }),
  ];
}

/**
 * Who won a scored round against the computer, or the match that it ended.
 * @param {Round} round
 */
export function outcome({ match, score }) {
  const now = match?.target ? standing(match, score) : null;
  const [player = 0, computer = 0] = now?.isOver ? now.totals : [score?.points, score?.computer];
  const who = player === computer ? "tied" : player > computer ? "won" : "lost";
  return /** @type {const} */ (`${who}_${now?.isOver ? "match" : "round"}`);
}

/**
 * "Round 2 · You 12, the computer 9 · First to 50 points."
 * @param {Round} round
 */
export function matchText({ match, score }) {
  if (!match?.target) return "";
  const [player, computer] = standing(match, score).totals;
  return dotted(
    t("round", { number: match.number }),
    t("computer.totals", { player, computer }),
    t("first_to", { count: match.target }),
  );
}

/**
 * @param {RoundResult} sheet
 * @returns {RoundResult}
 */
function named({ scores, words, winners, missed }) {
  const [you, it] = [t("computer.you"), t("computer.name")];
  return {
    scores: { [you]: scores.player, [it]: scores.computer },
    words: { [you]: words.player, [it]: words.computer },
    winners: winners.map((name) => (name === "player" ? you : it)),
    missed,
  };
}
