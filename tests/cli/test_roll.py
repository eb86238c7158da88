import json

import boggle
from support.processes import run_boggle


def test_in_a_pipe_it_prints_one_code_a_line():
    assert run_boggle("roll", "--seed", "7").stdout == boggle.roll(seed=7).code + "\n"
    done = run_boggle("roll", "--count", 70_000, "--vowels", "4-6", "--seed", "é")
    assert done.stdout.splitlines() == boggle.roll_many(70_000, vowels=(4, 6), seed="é").codes()


def test_json_gives_the_seed_that_repeats_the_roll():
    rolled = json.loads(run_boggle("roll", "--dice", "french", "--json").stdout)
    board = boggle.roll(dice="french", seed=rolled["seed"])
    assert (rolled["board"], rolled["rows"]) == (board.code, list(map(list, board.rows)))


def test_many_boards_as_json():
    for count in (0, 70_000):
        rolled = json.loads(run_boggle("roll", "-n", count, "--seed", "007", "--json").stdout)
        assert rolled == {"seed": "007", "boards": boggle.roll_many(count, seed="007").codes()}
