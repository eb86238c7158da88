import json

import pytest
from playwright.sync_api import expect

from support.browser import button, enter, listed, open_board, tiles

# What the first release saves in a browser. It must always open.
VERSION_1 = {
    "version": 1,
    "board": {"code": "qi/te", "rows": [["qu", "i"], ["t", "e"]], "vowels": 2, "day": None},
    "settings": {
        "dice": "new",
        "vowels": None,
        "dictionary": "english",
        "min_length": 3,
        "seconds": 180,
    },
    "written": ["quiet", "zebra"],
    "endsAt": None,
    "left": 75,
    "over": False,
}


def open_with_saved(page, text):
    page.goto("/rules")
    page.evaluate("text => localStorage.setItem('boggle.solo', text)", text)
    page.goto("/")


@pytest.fixture
def offline(page):
    """A game with no connection, in which nothing is retried unasked."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    open_board(page)
    page.context.set_offline(True)


def test_a_game_saved_by_version_1_opens(page):
    open_with_saved(page, json.dumps(VERSION_1))
    assert tiles(page) == ["Qu", "I", "T", "E"]
    expect(page.get_by_role("timer")).to_have_text("1:15")
    expect(listed(page)).to_have_text(["quiet"])


@pytest.mark.parametrize("text", ["{", '{"version": 1}', json.dumps({**VERSION_1, "version": 2})])
def test_a_saved_game_that_cannot_be_read_gives_a_fresh_board(page, text):
    open_with_saved(page, text)
    assert len(tiles(page)) == 16


def test_each_of_two_tabs_resumes_its_own_game(page):
    other = page.context.new_page()
    for tab, board, word in [(page, "ea/st", "sea"), (other, "qi/te", "quit")]:
        open_board(tab, board)
        enter(tab, word)
    page.goto("/")
    assert tiles(page) == list("EAST")
    expect(listed(page)).to_have_text(["sea"])


def test_a_link_does_not_cost_the_round_in_progress(page):
    open_board(page, "ea/st")
    enter(page, "sea")
    open_board(page, "qi/te")
    button(page, "Undo").click()
    expect(listed(page)).to_have_text(["sea"])


@pytest.mark.usefixtures("offline")
def test_words_entered_with_no_connection_count_after_a_retry(page):
    enter(page, "plaster", "zebra", "eat")
    expect(page.get_by_role("alert")).to_contain_text("connection to the server is lost")
    waiting = page.get_by_role("list", name="Waiting to be checked").get_by_role("listitem")
    expect(waiting).to_have_text(["plaster", "zebra", "eat"])
    page.context.set_offline(False)
    button(page, "Retry").click()
    expect(listed(page)).to_have_text(["eat", "plaster"])
    expect(waiting).to_have_count(0)
    expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.usefixtures("offline")
def test_a_word_entered_in_time_counts_when_the_connection_returns_late(page):
    button(page, "Start").click()
    enter(page, "plaster")
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("heading", name="Time’s up!")).to_be_visible()
    expect(button(page, "Retry")).to_be_visible()
    page.context.set_offline(False)
    page.clock.run_for(6_000)
    expect(page.locator("#score")).to_have_text("5")


@pytest.mark.usefixtures("offline")
def test_unchecked_words_outlive_a_reload(page):
    enter(page, "plaster")
    page.context.set_offline(False)
    page.reload()
    expect(listed(page)).to_have_text(["plaster"])


@pytest.mark.usefixtures("offline")
def test_a_new_board_that_did_not_come_can_be_asked_for_again(page):
    page.get_by_role("slider").fill("12")
    expect(button(page, "Retry")).to_be_visible()
    expect(page.get_by_role("slider")).to_have_value("5")
    page.context.set_offline(False)
    button(page, "Retry").click()
    expect(page.get_by_role("slider")).to_have_value("12")
