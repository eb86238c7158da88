/** What the score pad asks of the engine: the typed board, and the scores. */

/** @import { Question } from "../../ui/page.js" */
/** @import { Wording } from "../../ui/text.js" */
/** @import { Board, Choices, RoundResult, Settings } from "../../ui/types.js" */
/** @import { Match, Round } from "./match.js" */
/** @import { Sheet, State } from "./state.js" */

import { BadInput, keepBadInput, scoreLists } from "../../ui/engine.js";
import { languageName } from "../../ui/phrases.js";
import { boardQuestions, readTyped } from "../../ui/typed-board.js";
import { playersOf } from "./match.js";
import { examined, shownRound } from "./state.js";
import { splitWords } from "./written-lists.js";

/**
 * A corrected round is scored even if the players have turned to another meanwhile.
 * @param {State} state
 * @returns {Record<string, Question<State> | null>}
 */
export function questionsOf(state) {
  const { choices, match, shown, request } = state;
  const questions = boardQuestions(state, shownRound(state), [match.id, shown]);
  for (const [index, round] of match.rounds.entries()) {
    const isShown = index === shown;
    const isAsked = isShown && request === "asked";
    if (!isAsked && !(round.scored && (isShown || round.edited))) continue;
    questions[`round ${index}`] = {
      about: [match.id, playersOf(match), round, isShown, isAsked],
      ask: async () => ({ index, ...(await examine(match, round, choices)) }),
      take: examined,
    };
  }
  return questions;
}

/**
 * @param {Match} match
 * @param {Round} round
 * @param {Choices} choices
 */
async function examine(match, round, choices) {
  const reading = await readTyped(round, choices);
  const problem = reading.board && problemWith(match, round, choices);
  if (!reading.board || problem) return { reading, sheet: null, problem };
  const sheet = await scoreRound(match, round, reading.board, reading.settings).catch(keepBadInput);
  if (!(sheet instanceof BadInput)) return { reading, sheet, problem };
  const refusal = { key: "untranslated", values: { reason: sheet.message } };
  return { reading, sheet: null, problem: refusal };
}

/**
 * @param {Match} match
 * @param {Round} round
 * @param {Choices} choices
 * @returns {Wording | null}
 */
function problemWith(match, { settings: { language } }, choices) {
  if (language && !choices.languages.some(({ name }) => name === language)) {
    return { key: "missing_language", values: { language: languageName(language, choices) } };
  }
  const names = playersOf(match).map(({ name }) => name);
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin) return { key: "table.same_name", values: { name: twin } };
  return names.length ? null : { key: "table.no_players" };
}

/**
 * @param {Match} match
 * @param {Round} round
 * @param {Board} board
 * @param {Settings} settings
 * @returns {Promise<Sheet>}
 */
async function scoreRound(match, round, board, settings) {
  const players = playersOf(match);
  const lists = Object.fromEntries(
    players.map(({ name, seat }) => [name, splitWords(round.lists[seat] ?? "")]),
  );
  const result = await scoreLists(board.code, settings, lists, round.accepted);
  const scores = match.names.map(() => 0);
  for (const { seat, name } of players) scores[seat] = result.scores[name];

  // A word is looked for on the board only once it is known or accepted.
  const unknown = textsWith("not_in_dictionary", result);
  const trial = await scoreLists(board.code, settings, { all: unknown }, unknown);
  return { result, scores, acceptable: textsWith("ok", trial) };
}

/**
 * @param {string} status
 * @param {RoundResult} result
 */
function textsWith(status, { words }) {
  const entries = Object.values(words).flat();
  return entries.filter((word) => word.status === status).map(({ text }) => text);
}
