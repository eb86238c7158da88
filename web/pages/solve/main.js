/** The page that solves a typed board: what each control changes, and what the engine is asked. */

/** @import { Question } from "../../ui/page.js" */
/** @import { MenuPick } from "../../ui/settings.js" */
/** @import { Board, Bonus, Settings } from "../../ui/types.js" */
/** @import { Answers, State } from "./state.js" */

import { Tray } from "../../board/tray.js";
import { byId, onClicks, show } from "../../ui/dom.js";
import { BadInput, keepBadInput, readBoard, solve } from "../../ui/engine.js";
import { forgetLink, openLink } from "../../ui/link.js";
import { setInRound } from "../../ui/offline.js";
import { ownChoices } from "../../ui/own-settings.js";
import { openPage, Page } from "../../ui/page.js";
import { markSeen } from "../../ui/seen.js";
import { SettingsFields } from "../../ui/settings-fields.js";
import { read, writeForTab } from "../../ui/storage.js";
import { asTyped, boardQuestions } from "../../ui/typed-board.js";
import { WordLists } from "../../ui/word-list.js";
import { draw } from "./draw.js";
import * as solver from "./state.js";

const NAME = "boggle.solve";
const VERSION = 1;

const choices = await openPage();
const page = new Page(solver.firstState(choices, await openingBoard()), (state, before) => {
  const { board, confirmed, settings, tapped, answers } = state;
  // These settings are for somebody else's game, so they are kept apart from the player's own.
  if (before) writeForTab(NAME, { version: VERSION, board, confirmed, settings, tapped });
  if (answers !== before?.answers && answers && "board" in answers) markSeen(answers.board);
  page.ask(questionsOf(state));
  draw(view, state);
});

const tray = new Tray(byId("tray"));
/** @param {MenuPick} pick */
const onPick = (pick) => page.change(solver.pickSetting, pick);
const fields = [
  new SettingsFields(byId("rules-field"), choices, onPick, ["rules"]),
  new SettingsFields(byId("settings-fields"), choices, onPick, [
    "language",
    "dictionary",
    "min_length",
    "diagonals",
  ]),
];
const view = { tray, fields, lists: new WordLists(tray) };

const letters = byId("board", HTMLTextAreaElement);
letters.addEventListener("input", () => page.change(solver.type, letters.value));
onClicks({
  "confirm-shape": () => page.change((state) => ({ ...state, confirmed: state.board })),
  more: () => page.change((state) => ({ ...state, wordsShown: 2 * state.wordsShown })),
  erase() {
    page.change(solver.type, "");
    letters.focus();
  },
});
tray.grid.addEventListener("click", tapDie);
tray.grid.addEventListener(
  "keydown",
  (event) => [" ", "Enter"].includes(event.key) && tapDie(event),
);

page.open();
show({ layout: true });
setInRound(false);
if (!letters.value) letters.focus();

/** @param {Event} event */
function tapDie(event) {
  const cell = tray.cellOf(event);
  if (!cell) return;
  event.preventDefault();
  page.change(solver.tapDie, cell);
  tray.focus(cell);
}

/** A link's board, or this tab's, or else none, with the settings that were last used here. */
async function openingBoard() {
  const link = await openLink(choices);
  forgetLink();
  if (link) return { ...asTyped(link, choices), tapped: [] };
  const settings = read(NAME, VERSION)?.settings ?? ownChoices(choices);
  return {
    board: "",
    confirmed: "",
    settings,
    tapped: [],
    ...read(NAME, VERSION, "sessionStorage"),
  };
}

/**
 * @param {State} state
 * @returns {Record<string, Question<State> | null>}
 */
function questionsOf(state) {
  const { board, settings } = state.reading ?? {};
  const bonuses = solver.bonusesOf(state);
  return {
    ...boardQuestions(state, state),
    answers: {
      about: [board?.rows, bonuses, settings],
      ask: async () => (board && settings ? answersOf(board, bonuses, settings) : null),
      take: (now, answers) => ({ ...now, answers }),
    },
  };
}

/**
 * @param {Board} typed
 * @param {Bonus[]} bonuses
 * @param {Settings} settings
 * @returns {Promise<Answers>}
 */
async function answersOf({ rows }, bonuses, settings) {
  const board = await readBoard(rows, settings, { q: "q", bonuses });
  const solution = await solve(board.code, settings).catch(keepBadInput);
  if (solution instanceof BadInput) return { refusal: solution.message };
  return { board, score: solution.score, words: solver.bestFirst(solution.words) };
}
