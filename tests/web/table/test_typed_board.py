"""Copying real dice into the page."""

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import assert_accessible, button
from support.real_dice import BOARD, choose, expect_heading, expect_row, field, score, type_round

BIG = "persa latgb sinec tersd abcde"
SUPER_BIG = "persaa latgbb sinecc tersdd abcdee abcdef"


@pytest.fixture(autouse=True)
def _table(page):
    page.goto("/table")


def expect_dice(page, *rows):
    """A space is a place with no die."""
    dice = [tile.strip() for row in rows for tile in row]
    expect(page.get_by_role("gridcell")).to_have_text(dice)


def slips(page):
    marks = page.get_by_role("gridcell").evaluate_all("dice => dice.map(d => d.ariaInvalid)")
    return [index for index, mark in enumerate(marks) if mark]


def test_the_board_is_drawn_as_it_is_typed_with_no_complaint(page):
    for typed, rows in [
        ("p", ["P   ", *["    "] * 3]),
        ("pers", ["PERS", *["    "] * 3]),
        ("pers la", ["PERS", "LA  ", *["    "] * 2]),
        ("perslatgs", ["PERS", "LATG", "S   ", "    "]),
        ("p e r s\nl a", ["PERS", "LA  ", *["    "] * 2]),
        ("persa latg", ["PERSA", "LATG ", *["     "] * 3]),
        ("pers [a|", ["PERS", "[A/ ", *["    "] * 2]),
        ("pers quite", [[*"PERS"], ["Qu", *"ITE"], *["    "] * 2]),
    ]:
        type_round(page, typed)
        expect_dice(page, *rows)
        expect(field(page, "Letters on the board")).to_have_attribute("aria-invalid", "false")


@pytest.mark.parametrize(
    "typed",
    ["qars lien\notda psme", "qars, lien, otda, psme", "QARSLIENOTDAPSME", "qars/lien otda/psme"],
)
def test_rows_may_be_parted_in_any_way(page, typed):
    type_round(page, typed)
    expect_dice(page, ["Qu", *"ARS"], "LIEN", "OTDA", "PSME")


def test_a_slip_is_named_and_marked_on_the_dice(page):
    field(page, "Player 1’s list").fill("lien")
    for typed, message, marked in [
        ("qars lien otda", "1 row may be missing", [12, 13, 14, 15]),
        ("qars lie otda psme", "row 2 has 3 letters, and needs 4", [7]),
        ("qars lien otdaa psme", "row 3 has 5 letters, and needs 4", [14]),
        ("qars lien otda psme psme", "1 row too many", [16, 17, 18, 19]),
        ("qarslienotdapsm", "row 4 has 3 letters", [15]),
        ("qars", "3 rows may be missing", list(range(4, 16))),
        ("qars li3n otda psme", "row 2, tile 3", [6]),
        ("word " * 200, "more letters than any tray holds", []),
    ]:
        type_round(page, typed)
        button(page, "Score the round").click()
        expect(page.get_by_text(message)).to_be_visible()
        expect(field(page, "Letters on the board")).to_be_focused()
        assert slips(page) == marked


def test_a_board_of_an_odd_shape_is_scored_once_it_is_confirmed(page):
    type_round(page, "qars lien otda", "lien")
    button(page, "Score the round").click()
    expect(button(page, "It is a 3×4 board")).to_be_visible()
    assert_accessible(page)
    button(page, "It is a 3×4 board").click()
    button(page, "Score the round").click()
    expect(page.get_by_text("3×4, Standard rules")).to_be_visible()


def test_a_board_is_scored_by_the_rules_of_its_size(page):
    lists = "eat tea ate plastering", "pears"
    for board, rules, points in [
        (BIG, "5×5, Big rules: 4+ letters", 11),
        (SUPER_BIG, "6×6, Super Big rules: 4+ letters", 20),
        (BOARD, "4×4, Standard rules: 3+ letters", 14),
    ]:
        score(page, board, *lists)
        expect(page.get_by_text(rules)).to_be_visible()
        expect_row(page, "Total", points, 2)
        button(page, "Edit the lists").click()


def test_a_house_rule_holds_for_any_size_and_for_the_next_round(page):
    type_round(page, BIG)
    expect(page.get_by_text("Big, 5×5 · Full English · 4+ letters")).to_be_visible()
    choose(page, Shortest_word="3")
    score(page, BIG, "eat tea ate", "pears")
    expect_heading(page, "Player 1 wins")
    button(page, "Next round").click()
    score(page, SUPER_BIG, "eat")
    expect(page.get_by_text("Super Big rules: 3+ letters")).to_be_visible()


def test_a_q_is_plain_with_dice_that_have_one(page):
    choose(page, Dice="french")
    score(page, "quit aers lino tdam", "quit", "tiu")
    expect_dice(page, "QUIT", "AERS", "LINO", "TDAM")
    expect_row(page, "Total", 1, 0)


def test_a_typed_board_may_have_special_tiles_and_bonuses(page):
    choose(page, Rules="ruzzle")
    board = "p{2l}?rs latg{3w} sin[-ing] [re-]ers"
    score(page, board, "pert tin", "pert")
    solution = boggle.solve(board.replace(" ", "/"), rules="ruzzle")
    pert, tin = solution["pert"].points, solution["tin"].points
    expect_row(page, "Total", pert + tin, pert)
    expect(page.get_by_text("Ruzzle rules: 2+ letters, shared words count")).to_be_visible()


def test_a_chosen_shortest_word_outlasts_a_change_of_time_on_a_larger_board(page):
    choose(page, Shortest_word="4")
    type_round(page, BIG)
    expect(page.get_by_text("Big, 5×5 · Full English")).to_be_visible()
    choose(page, Time="60")
    score(page, BOARD, "eat")
    expect(page.get_by_text("4×4, Standard rules: 4+ letters")).to_be_visible()


def test_a_correction_to_a_rounds_rules_is_for_that_round_alone(page):
    score(page, BOARD, "eat")
    button(page, "Edit the lists").click()
    choose(page, Shortest_word="5")
    expect_row(page, "Total", 0)
    button(page, "Score the round").click()
    button(page, "Next round").click()
    score(page, BOARD, "„eat“ sin! slat/late")
    expect_row(page, "Round 2", 4)


def test_letters_of_another_language_get_a_hint(page):
    score(page, "ёлка мост рука вода", "мост")
    expect(page.get_by_text("These letters do not look like English")).to_be_visible()
