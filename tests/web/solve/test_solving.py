"""The page that solves a typed board."""

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import PHONE, assert_accessible, button, die, drawn_path, listed, tiles


@pytest.fixture
def page(new_page):
    page = new_page(**PHONE)
    page.goto("/solve")
    return page


def letters(page):
    return page.get_by_role("textbox", name="Letters")


def expect_answers(page, board, **options):
    solution = boggle.solve(board, **options)
    total = f"{len(solution):,} words · maximum score {solution.score:,}"
    expect(page.get_by_role("status")).to_have_text(total)
    best = sorted(solution, key=lambda word: (-word.points, -len(word.text)))[:60]
    expect(listed(page)).to_have_text([word.text for word in best])
    return best


def test_answers_come_as_the_board_is_typed_with_the_most_points_first(page):
    letters(page).press_sequentially("perslatgs")
    expect(die(page, 8)).to_have_text("S")
    letters(page).press_sequentially("ineters")
    best = expect_answers(page, "pers/latg/sine/ters")
    expect(listed(page).first).to_be_in_viewport(ratio=1)
    expect(page.locator("#answer-list svg")).to_have_count(60)
    listed(page).nth(40).tap()
    assert drawn_path(page) == [4 * row + column for row, column in best[40].path]
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(page, "Show more words").tap()
    expect(listed(page)).to_have_count(120)


def test_taps_set_bonuses_under_any_rules_and_outlast_a_reload(page):
    page.get_by_role("combobox", name="Rules").select_option("ruzzle")
    letters(page).fill("quit aers lino tdam")
    for index in [0, 5, 5, 5, 5]:
        die(page, index).tap()
    page.reload()
    assert tiles(page)[:2] == ["Q", "U"]
    expect_answers(page, "q{2l}uit/ae{3w}rs/lino/tdam", rules="ruzzle")
    page.get_by_text("Settings").tap()
    page.get_by_role("checkbox", name="No diagonals").check()
    rules = boggle.Rules.named("ruzzle").replace(diagonals=False)
    expect_answers(page, "q{2l}uit/ae{3w}rs/lino/tdam", rules=rules)

    button(page, "Erase").tap()
    expect(listed(page)).to_have_count(0)
    page.goto("/")
    expect(page.get_by_role("timer")).to_have_text("3:00")


def test_a_slip_and_another_alphabet_are_explained(page):
    letters(page).fill("pers lat sine ters")
    expect(page.get_by_text("row 2 has 3 letters, and needs 4")).to_be_visible()
    letters(page).fill("ёлка мост рука вода")
    expect(page.get_by_text("These letters do not look like English")).to_be_visible()
