import { Tray } from "../../board/tray.js";
import { byId } from "../../ui/dom.js";
import { Downloads } from "../../ui/downloads.js";
import { loadChoices } from "../../ui/engine.js";
import { Notice } from "../../ui/notice.js";
import { setInRound } from "../../ui/offline.js";
import { diceLook } from "../../ui/settings.js";
import { WordEntry } from "../../ui/word-entry.js";
import { WordLists } from "../../ui/word-list.js";
import { setUpAnswers } from "./answers.js";
import { setUpClock } from "./clock.js";
import { Dealer } from "./dealer.js";
import { setUpSettings, setUpSharing } from "./dialogs.js";
import { setUpHints } from "./hints.js";
import { setUpHistory } from "./history-dialog.js";
import { Judge } from "./judge.js";
import { setUpNotepad } from "./notepad.js";
import { openGame } from "./opening.js";
import { setUpResult } from "./result.js";
import { inProgress } from "./round.js";
import { setUpRooms } from "./together.js";
import { setUpUndo } from "./undo.js";
import { setUpVowelSlider } from "./vowel-slider.js";

const notice = new Notice();
const downloads = new Downloads(notice);
// What the engine refuses, such as a board with too many words.
addEventListener("unhandledrejection", ({ reason }) => notice.show(reason.message));

const choices = await downloads.ask(loadChoices);
const game = await openGame(choices, downloads, notice);
game.endIfDue();

const tray = new Tray(byId("tray"));
const lists = new WordLists(tray);
const entry = new WordEntry(byId("entry"), tray, (word, path) => game.write(word, path));
game.watch((round, before) => {
  const { board, settings, endsAt } = round;
  tray.show(board.rows, board.bonuses, diceLook(choices, settings));
  setInRound(inProgress(round));
  // A message about how the round came to be must not cover its play.
  if (before && endsAt !== null && before.endsAt === null) notice.withdraw("OK");
});

const judge = new Judge(game, downloads);
const dealer = new Dealer(game, choices, downloads);
setUpClock(game, entry);
setUpNotepad(game, judge, entry, lists);
setUpResult(game, judge, lists);
setUpHints(game, judge, tray);
setUpAnswers(game, tray, entry, lists, downloads);
setUpVowelSlider(game, choices, dealer);
setUpUndo(game, notice);
setUpSettings(game, choices, dealer);
setUpSharing(game);
if (choices.rooms) setUpRooms(dealer, notice);

// Shown only now, so that no control can be used before it works.
for (const id of ["layout", "open-settings", "open-history"]) byId(id).hidden = false;
entry.focus();
setUpHistory(game, choices, notice);
