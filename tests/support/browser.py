"""What a player does and sees in Chromium."""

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
