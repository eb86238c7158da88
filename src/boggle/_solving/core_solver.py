"""Setting up the core's solver."""

from boggle import _core
from boggle._board.board import read_board
from boggle._language.spelling import Q, Spelling
from boggle._rules.rules import Rules, for_the_core
from boggle._words.dictionary import Dictionary, graph_of


def core_solver(
    dictionary: Dictionary, rules: Rules, spelling: Spelling, q: Q = "qu", kernel: int = 0
) -> _core.Solver:
    """Make one that reads boards by `spelling` and `q`. `kernel` is an index into `kernels()`."""
    return _core.Solver(
        graph_of(dictionary),
        for_the_core(rules),
        kernel,
        spelling.core,
        spelling.lowers_ascii_plainly,
        q == "q",
        lambda source: read_board(source, spelling, q).code,
    )
