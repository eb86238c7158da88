"""Roll, solve and score Boggle boards.

>>> import boggle
>>> boggle.solve("pers/latg/sine/ters")["plaster"].points
5
"""

from importlib import import_module as _import_module

from boggle._base.importing import importing as _importing

__version__ = "2.0.0"

# A module loads when one of its names is first used, so a program pays only for what it needs.
# __init__.pyi lists the same names for type checkers.
_MODULES = {
    "_board.board": ["Board"],
    "_board.boards": ["Boards"],
    "_puzzles.best.best_board": ["best_board", "boards_reaching"],
    "_puzzles.dice_making": ["make_dice"],
    "_puzzles.finding.find_board": ["find_board"],
    "_simulation.simulation": ["simulate"],
    "_simulation.summary": ["Summary"],
    "_dice.dice": ["Dice"],
    "_words.builtins": ["languages"],
    "_words.dictionary": ["Dictionary"],
    "_base.errors": [
        "BoardError",
        "BoggleError",
        "BoggleWarning",
        "DiceError",
        "DictionaryError",
        "GameError",
        "RulesError",
        "SearchLimitError",
    ],
    "_play.game": ["Game", "Round"],
    "_dice.rolling": ["roll", "roll_many"],
    "_rules.rules": ["Rules"],
    "_solving.scores": ["Scores"],
    "_play.scoring": ["Entry", "RoundResult", "score_round"],
    "_solving.solution": ["Solution"],
    "_solving.solutions": ["Solutions"],
    "_solving.solver": ["Solver", "kernels", "solve"],
    "_solving.word": ["Trace", "Verdict", "Word"],
}
_MODULE_OF = {name: module for module, names in _MODULES.items() for name in names}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'boggle' has no attribute {name!r}")
    with _importing:
        value = globals()[name] = getattr(_import_module(f"boggle.{_MODULE_OF[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
