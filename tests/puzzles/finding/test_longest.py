import pytest

import boggle


@pytest.mark.parametrize(("low", "high"), [(8, None), (13, None), (11, 11), (None, 4)])
def test_the_longest_word_has_the_length_that_was_asked_for(low, high):
    board = boggle.find_board(longest=(low, high), seed=1)
    assert (low or 0) <= len(boggle.solve(board).sorted("length")[0].text) <= (high or 99)


def test_a_length_that_no_board_holds_is_named():
    with pytest.raises(boggle.SearchLimitError, match="longest 20 or more"):
        boggle.find_board(longest=(20, None), seed=1)


def test_a_length_that_the_rules_forbid_is_refused_at_once():
    solver = boggle.Solver(rules=boggle.Rules(max_length=5))
    with pytest.raises(boggle.BoggleError, match="max_length 5"):
        boggle.find_board(longest=8, solver=solver)
