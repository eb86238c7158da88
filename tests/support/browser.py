"""What a player does and sees in Chromium."""

from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def word_box(page):
    return page.get_by_role("textbox", name="Word", exact=True)


def enter(page, *words):
    for word in words:
        word_box(page).fill(word)
        word_box(page).press("Enter")


def tiles(page):
    """The letters on the dice, row by row, once a board shows."""
    expect(page.get_by_role("grid")).to_be_visible()
    return page.get_by_role("gridcell").all_inner_texts()


def drawn_path(page):
    """The dice that the drawn path goes over, in order, by their index on the board."""
    steps = page.get_by_role("gridcell").evaluate_all("dice => dice.map(d => d.dataset.step)")
    return [index for _, index in sorted((int(s), i) for i, s in enumerate(steps) if s)]


def assert_accessible(page):
    """The page passes axe's checks, and does not scroll sideways."""
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def open_board(page, board="pers/latg/sine/ters", **settings):
    """Open the solo game on a known board, by its link."""
    page.goto("/?" + urlencode({"v": 1, "board": board, **settings}))
    expect(page.get_by_role("grid")).to_be_visible()


def die(page, index):
    return page.get_by_role("gridcell").nth(index)


def listed(scope):
    """The words that can be clicked in part of a page, as a locator."""
    return scope.locator("button.word")


def choose_settings(page, choices):
    button(page, "Settings").click()
    for name, option in choices.items():
        page.get_by_role("combobox", name=name).select_option(label=option)
    button(page, "Apply").click()
