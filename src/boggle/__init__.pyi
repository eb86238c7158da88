from boggle._base.errors import (
    BoardError,
    BoggleError,
    BoggleWarning,
    DiceError,
    DictionaryError,
    GameError,
    RulesError,
    SearchLimitError,
)
from boggle._board.board import Board
from boggle._board.boards import Boards
from boggle._dice.dice import Dice
from boggle._dice.rolling import roll, roll_many
from boggle._play.game import Game, Round
from boggle._play.scoring import Entry, RoundResult, score_round
from boggle._puzzles.best.best_board import best_board
from boggle._puzzles.best.best_board import boards_reaching as boards_reaching
from boggle._puzzles.dice_making import make_dice
from boggle._puzzles.finding.find_board import find_board
from boggle._rules.rules import Rules
from boggle._simulation.simulation import simulate
from boggle._simulation.summary import Summary
from boggle._solving.scores import Scores
from boggle._solving.solution import Solution
from boggle._solving.solutions import Solutions
from boggle._solving.solver import Solver, kernels, solve
from boggle._solving.word import Trace, Verdict, Word
from boggle._words.builtins import languages
from boggle._words.dictionary import Dictionary

__version__: str

__all__ = [
    "Board",
    "BoardError",
    "Boards",
    "BoggleError",
    "BoggleWarning",
    "Dice",
    "DiceError",
    "Dictionary",
    "DictionaryError",
    "Entry",
    "Game",
    "GameError",
    "Round",
    "RoundResult",
    "Rules",
    "RulesError",
    "Scores",
    "SearchLimitError",
    "Solution",
    "Solutions",
    "Solver",
    "Summary",
    "Trace",
    "Verdict",
    "Word",
    "best_board",
    "boards_reaching",
    "find_board",
    "kernels",
    "languages",
    "make_dice",
    "roll",
    "roll_many",
    "score_round",
    "simulate",
    "solve",
]
