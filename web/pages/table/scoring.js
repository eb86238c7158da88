/** @import { Board } from "../../ui/engine.js" */
/** @import { Choices, RoundResult, Settings } from "../../ui/types.js" */
/** @import { Match, Round } from "./match.js" */

import { BadInput, scoreLists } from "../../ui/engine.js";
import { missingLanguage } from "../../ui/wording.js";
import { playersOf } from "./match.js";

/**
 * @typedef {object} Sheet
 * @property {RoundResult} result
 * @property {number[]} scores By seat.
 * @property {Set<string>} acceptable Words on the board that the dictionary lacks.
 */

/**
 * Scores a round's lists, or rejects with what the players must put right.
 * @param {Match} match
 * @param {Round} round
 * @param {Board} board
 * @param {Settings} settings
 * @param {Choices} choices
 * @returns {Promise<Sheet>}
 */
export async function scoreRound(match, round, board, settings, choices) {
  if (!choices.languages.some(({ name }) => name === settings.language)) {
    throw new BadInput(`This round is in ${missingLanguage(settings.language)}.`);
  }
  const players = playersOf(match);
  if (!players.length) throw new BadInput("Type in at least one player’s words.");
  const twin = players.find(({ name }, index) => players.findIndex((p) => p.name === name) < index);
  if (twin) throw new BadInput(`Two players are called ${twin.name}. Give one another name.`);

  const lists = Object.fromEntries(
    players.map(({ name, seat }) => [name, round.lists[seat] ?? ""]),
  );
  const result = await scoreLists(board.code, settings, lists, round.accepted);
  const scores = match.names.map(() => 0);
  for (const { seat, name } of players) scores[seat] = result.scores[name];

  // A word is looked for on the board only once it is known or accepted.
  const unknown = textsWith("not_in_dictionary", result);
  const trial = await scoreLists(board.code, settings, { all: unknown }, unknown);
  return { result, scores, acceptable: new Set(textsWith("ok", trial)) };
}

/**
 * Whether a sheet gives the scores that its round has.
 * @param {Sheet} sheet
 * @param {Round} round
 */
export function agrees(sheet, { scores }) {
  return sheet.scores.every((points, seat) => points === (scores?.[seat] ?? 0));
}

/**
 * @param {string} status
 * @param {RoundResult} result
 */
function textsWith(status, { words }) {
  const entries = Object.values(words).flat();
  return entries.filter((word) => word.status === status).map(({ text }) => text);
}
