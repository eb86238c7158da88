"""Roll, solve and score Boggle boards.

>>> import boggle
>>> boggle.solve("pers/latg/sine/ters")["plaster"].points
5
"""

__version__ = "1.0.0"

# A module loads when one of its names is first used, so a program pays only for what it needs.
# __init__.pyi lists the same names for type checkers.
_MODULES = {
    "_board": ["Board"],
    "_boards": ["Boards"],
    "_bulk.best": ["best_board"],
    "_bulk.finding": ["find_board"],
    "_bulk.simulation": ["simulate"],
    "_bulk.summary": ["Summary"],
    "_dice": ["Dice"],
    "_dictionary": ["Dictionary"],
    "_errors": [
        "BoardError",
        "BoggleError",
        "BoggleWarning",
        "DiceError",
        "DictionaryError",
        "GameError",
        "RulesError",
        "SearchLimitError",
    ],
    "_game": ["Game", "Round"],
    "_rolling": ["roll", "roll_many"],
    "_rules": ["Rules"],
    "_scores": ["Scores"],
    "_scoring": ["Entry", "RoundResult", "score_round"],
    "_solution": ["Solution"],
    "_solutions": ["Solutions"],
    "_solver": ["Solver", "kernels", "solve"],
    "_word": ["Verdict", "Word"],
}
_MODULE_OF = {name: module for module, names in _MODULES.items() for name in names}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'boggle' has no attribute {name!r}")
    from importlib import import_module

    value = globals()[name] = getattr(import_module(f"boggle.{_MODULE_OF[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
