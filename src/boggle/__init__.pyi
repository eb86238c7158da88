from boggle._board import Board
from boggle._boards import Boards
from boggle._bulk.best import best_board
from boggle._bulk.finding import find_board
from boggle._bulk.simulation import simulate
from boggle._bulk.summary import Summary
from boggle._dice import Dice
from boggle._dictionary import Dictionary
from boggle._errors import (
    BoardError,
    BoggleError,
    BoggleWarning,
    DiceError,
    DictionaryError,
    GameError,
    RulesError,
    SearchLimitError,
)
from boggle._game import Game, Round
from boggle._rolling import roll, roll_many
from boggle._rules import Rules
from boggle._scores import Scores
from boggle._scoring import Entry, RoundResult, score_round
from boggle._solution import Solution
from boggle._solutions import Solutions
from boggle._solver import Solver, kernels, solve
from boggle._word import Verdict, Word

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
    "Verdict",
    "Word",
    "best_board",
    "find_board",
    "kernels",
    "roll",
    "roll_many",
    "score_round",
    "simulate",
    "solve",
]
