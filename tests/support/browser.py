"""What a player does and sees in Chromium."""

from urllib.parse import urlencode

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LINK = "/?v=1&board=pers/latg/sine/ters&dice=new&vowels=any&dictionary=english&min=3&time=30"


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


def phone(width, height):
    """The options of a context with a touch screen of that size."""
    return PHONE | {"viewport": {"width": width, "height": height}}


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *points):
    """Put a finger down at the first point, move it through the others, and lift it."""
    touch = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def dealt(page, action):
    """Do something that brings another board, and give its letters once it shows."""
    tiles(page)
    first_die = page.get_by_role("gridcell").first.element_handle()
    action()
    page.wait_for_function("die => !die.isConnected", arg=first_die)
    return tiles(page)


def stop_clock(page, at=1_800_000_000):
    """From now on, the pages' time moves only when the test moves it."""
    page.clock.install(time=at - 3600)
    page.clock.pause_at(at)


def finish(page, *words):
    """Enter words, end the round, and wait for its score."""
    enter(page, *words)
    button(page, "Finish the round now").click()
    expect(page.locator("#score")).to_be_visible()


def assert_seen(*locators):
    """Each is wholly in the window, and nothing covers its middle."""
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)
        on_top = "(e, {x, y}) => e.contains(document.elementFromPoint(x, y))"
        assert locator.evaluate(on_top, centre(locator)), locator
