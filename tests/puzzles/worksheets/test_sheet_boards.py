import statistics
from collections import Counter

import pytest

import boggle
from boggle._puzzles.finding.board_request import BoardRequest
from boggle._puzzles.worksheets.boards import SheetMaker
from boggle._words.short_lists import unfit_for_kids
from support.naive import all_paths

THEME = ["snow", "sled", "winter", "frost", "icicle", "mitten", "skate", "brrr", "cold"]


def sheets(count, theme=(), dictionary="kids", dice="new", **order):
    request = BoardRequest(solver=boggle.Solver(dictionary), dice=boggle.Dice.named(dice), **order)
    return list(SheetMaker(request, theme, 1).sheets(count))


def texts(words):
    return [word.text for word in words]


@pytest.mark.parametrize(
    "order",
    [
        {},
        {"theme": THEME},
        {"dice": "big"},
        {"layout": ".**./****/*e**/.**."},
        {"dictionary": "english"},
        {"dictionary": boggle.Dictionary.builtin("kids").edited(remove=["apple"])},
    ],
)
def test_nothing_that_kids_leaves_out_can_be_traced(order):
    left_out = unfit_for_kids()
    assert {"porn", "horny", "ass"} <= left_out
    for sheet in sheets(4, **order):
        assert list(all_paths(sheet.board.rows, left_out)) == []


def test_boards_for_kids_are_not_barren():
    counts = boggle.Solver("kids").score_many([sheet.board for sheet in sheets(12)]).word_count
    assert min(counts) >= 25
    assert statistics.median(counts) >= 50


def test_a_themes_words_take_turns_and_each_has_its_path():
    made = sheets(6, THEME, "common", containing=["ice"])
    uses = Counter(text for sheet in made for text in texts(sheet.hidden))
    assert uses.pop("ice") == 6
    assert set(uses) == set(THEME)
    assert max(uses.values()) <= 3
    for sheet in made:
        assert len(sheet.hidden) == 4
        assert all(word.path in sheet.board.paths(word.text) for word in sheet.hidden)
        traced = all_paths(sheet.board.rows, [*THEME, "ice"])
        assert sorted(texts([*sheet.hidden, *sheet.by_chance])) == list(traced)


def test_fewer_words_are_hidden_where_three_do_not_fit():
    made = sheets(3, ["snow", "heat", "quick"], layout="**/**")
    assert sorted(texts(sheet.hidden) for sheet in made) == [["heat"], ["quick"], ["snow"]]


def test_a_word_that_cannot_be_hidden_is_named_once_and_left_out():
    with pytest.warns(boggle.BoggleWarning) as caught:
        made = sheets(2, ["jazz", "school", "animal"])
    (warning,) = caught
    assert "'jazz': these dice cannot spell it" in str(warning.message)
    assert [texts(sheet.hidden) for sheet in made] == [["animal", "school"]] * 2


@pytest.mark.usefixtures("short_search")
def test_a_failure_is_blamed_on_its_own_cause():
    with pytest.raises(boggle.SearchLimitError, match=r"^no board was found with word_count"):
        sheets(1, THEME, word_count=9000)
    with pytest.warns(match="jazz"), pytest.raises(boggle.SearchLimitError, match="none of the"):
        sheets(1, ["jazz"])
    with pytest.raises(boggle.SearchLimitError, match="give --allow-rude"):
        sheets(1, layout="as/s*")
