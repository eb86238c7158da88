import sys
from pathlib import Path

import boggle
from support.processes import run

GAME = Path(__file__).parent.parent / "examples" / "terminal_game.py"


def test_a_round_is_played_and_scored():
    solution = boggle.solve(boggle.roll(seed=3))
    best = solution.sorted("length")[0]
    printed = run([sys.executable, GAME, "3"], input=f"{best.text}\nzzzz\n{best.text}\n").stdout
    assert "not in the dictionary" in printed
    assert f"You scored {best.points} of {solution.score}." in printed
