/** What the game for one player asks of the engine. */

/** @import { Question } from "../../ui/page.js" */
/** @import { Cell } from "../../ui/types.js" */
/** @import { Round } from "./round.js" */
/** @import { Answers, Judgement, State, ToFind } from "./state.js" */

import { cellsOf } from "../../board/cells.js";
import { maximumScore, roll, scoreLists, solve, tiersOf, wordsAt } from "../../ui/engine.js";
import { computersWords } from "./computer.js";
import { dealt } from "./dealing.js";
import { isCommon } from "./hints.js";
import { roundKey } from "./round.js";
import { wereAnswersShown } from "./saved.js";
import { answered, judged } from "./state.js";

/**
 * The whole list is judged at each change, so words that come before the dictionary lose nothing.
 * Judging the empty list is what starts the download.
 * @param {State} state
 * @returns {Record<string, Question<State> | null>}
 */
export function questionsOf({ round, dealing, showAll, cell }) {
  const key = roundKey(round);
  return {
    board: dealing && {
      about: dealing.id,
      ask: () => roll(dealing.settings, dealing.kind.day ?? undefined),
      take: dealt,
    },
    judgement: {
      about: [key, round.written, round.over],
      ask: () => judge(round),
      take: judged,
    },
    answers:
      showAll || cell
        ? {
            about: [key, round.over, showAll, cell],
            ask: () => answersOf(round, cell),
            take: answered,
          }
        : null,
    toFind:
      round.way === "all"
        ? {
            about: key,
            ask: () => wordsToFind(round),
            take: (now, toFind) => ({ ...now, toFind }),
          }
        : null,
  };
}

/**
 * @param {Round} round
 * @returns {Promise<Judgement>}
 */
async function judge(round) {
  const { board, settings, written, paths, over, match } = round;
  const player = written.map((word, index) => /** @type {const} */ ([word, paths?.[index]]));
  const [{ scores, words, missed }, maximum] = await Promise.all([
    scoreLists(board.code, settings, { player }),
    maximumScore(board.code, settings),
  ]);
  const entryCount = written.length;
  const judgement = { score: scores.player, maximum, entryCount, words: words.player, missed };
  if (!over) return judgement;

  let sheet = null;
  if (match) {
    const all = (await solve(board.code, settings)).words;
    const computer = computersWords(all, await tiersOf(all, settings), round, match.strength);
    sheet = await scoreLists(board.code, settings, { player, computer });
  }
  return { ...judgement, end: { seen: wereAnswersShown(round), sheet } };
}

/**
 * @param {Round} round
 * @param {Cell | null} cell
 * @returns {Promise<Answers>}
 */
async function answersOf({ board, settings }, cell) {
  const atDie = cell && { cell, ...(await wordsAt(board.code, settings, cell)) };
  return { ...(await solve(board.code, settings)), atDie };
}

/**
 * @param {Round} round
 * @returns {Promise<ToFind>}
 */
async function wordsToFind({ board, settings }) {
  const common = (await solve(board.code, settings)).words.filter(isCommon);
  const words = new Set(common.map(({ text }) => text));
  /** @param {Cell} cell */
  async function die(cell) {
    const { starting, passing } = await wordsAt(board.code, settings, cell);
    const texts = [...starting, ...passing].map(({ text }) => text);
    return { cell, words: texts.filter((text) => words.has(text)) };
  }
  return { words: [...words], dice: await Promise.all(cellsOf(board.rows).flat().map(die)) };
}
