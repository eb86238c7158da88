import pytest
from playwright.sync_api import expect

from support.browser import (
    assert_seen,
    button,
    centre,
    die,
    enter,
    listed,
    open_board,
    phone,
    swipe,
    word_box,
)

BIG = "perst/latga/sinel/tersi/odame"

# A keyboard makes the visual viewport smaller, and leaves the layout's as it is.
RAISE_KEYBOARD = """
(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}
"""


@pytest.mark.parametrize("size", [(375, 553), (390, 720), (844, 340), (667, 375), (320, 480)])
def test_the_board_clock_verdict_and_paths_stay_in_view(new_page, size):
    page = new_page(**phone(*size))
    open_board(page, BIG, dice="big")
    board, clock = page.get_by_role("grid"), page.get_by_role("timer")
    button(page, "Start").tap()
    swipe(page, *(centre(die(page, index)) for index in [0, 1, 6, 7]))
    expect(page.get_by_role("status")).to_have_text("peat: 1 point")
    assert_seen(board, clock, word_box(page), page.get_by_role("status"))
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, size[0]]

    page.get_by_role("checkbox", name="Show all words").scroll_into_view_if_needed()
    button(page, "peat").tap()
    assert_seen(board, clock, button(page, "peat"), word_box(page))

    page.get_by_role("checkbox", name="Show all words").check()
    assert_seen(board, page.get_by_text("maximum score"))
    page.get_by_role("checkbox", name="Show all words").uncheck()

    button(page, "Finish the round now").tap()
    missed = listed(page.locator("#missed")).nth(40)
    missed.tap()
    assert_seen(board, clock, missed)


def test_the_board_shrinks_to_stay_above_an_on_screen_keyboard(new_page):
    page = new_page(**phone(390, 720))
    open_board(page)
    board = page.get_by_role("grid")
    whole = board.bounding_box()
    button(page, "Start").tap()
    expect(word_box(page)).not_to_be_focused()

    word_box(page).tap()
    page.evaluate(RAISE_KEYBOARD, 400)
    page.keyboard.type("eat")
    button(page, "Enter").tap()
    expect(word_box(page)).to_be_focused()
    enter(page, "plaster")
    for part in [page.get_by_role("timer"), board, word_box(page), page.get_by_role("status")]:
        box = part.bounding_box()
        assert 0 <= box["y"] <= 400 - box["height"]

    page.evaluate(RAISE_KEYBOARD, 720)
    assert board.bounding_box() == whole
