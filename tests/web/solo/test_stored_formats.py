"""What a release left in people's browsers and mail must always open."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from support.browser import button, dealt, listed, stop_clock, tiles
from support.real_dice import expect_row
from support.released_pages import SECOND_RELEASE, SOLO_GAMES, STARTED


def open_with(page, storage):
    stop_clock(page, STARTED + 45)
    page.goto("/rules")
    page.evaluate("storage => Object.assign(localStorage, storage)", storage)
    page.goto("/")


@pytest.mark.parametrize(
    ("name", "clock", "words", "text"),
    [
        ("running", "4:15", ["eat", "plaster"], "Did not count 1"),
        ("paused", "1:15", ["quiet"], "Any number"),
        ("finished", "3:00", ["plaster"], "Round over"),
        ("daily", "2:15", [], "Board of the day, "),
        ("big", "5:00", [], "by chance"),
        ("french_dice", "Untimed", [], "by chance"),
    ],
)
def test_a_saved_game_opens_whole_and_stays_so(page, name, clock, words, text):
    open_with(page, SOLO_GAMES[name]["storage"])
    for _ in ["migrated", "saved again"]:
        assert " ".join(tiles(page)) == SOLO_GAMES[name]["tiles"]
        expect(page.get_by_role("timer")).to_have_text(clock)
        expect(listed(page.locator("#found"))).to_have_text(words)
        expect(page.get_by_text(text)).to_be_visible()
        page.reload()


def test_the_settings_in_a_saved_game_become_the_players_own(page):
    open_with(page, SOLO_GAMES["big"]["storage"])
    tiles(page)
    tab = page.context.new_page()
    tab.goto("/")
    assert len(tiles(tab)) == 25
    expect(tab.get_by_role("timer")).to_have_text("5:00")


def test_a_shared_link_opens_with_its_board_and_settings(page):
    for game in SOLO_GAMES.values():
        page.goto(game["link"])
        assert " ".join(tiles(page)) == game["tiles"]
        settings = json.loads(game["storage"]["boggle.solo"])["settings"]
        button(page, "Settings").click()
        for name in ["dice", "dictionary", "min_length", "seconds"]:
            expect(page.locator(f"#setting-{name}")).to_have_value(str(settings[name] or "null"))
        expect(page.locator("#setting-language")).to_have_value("english")
        expect(page.get_by_role("alert", include_hidden=True)).not_to_contain_text("link")


def test_the_board_of_a_day_is_the_one_that_the_release_dealt(page):
    daily = SOLO_GAMES["daily"]
    day = json.loads(daily["storage"]["boggle.solo"])["board"]["day"]
    stop_clock(page, datetime.fromisoformat(f"{day}T23:59Z").timestamp())
    page.goto("/")
    assert " ".join(dealt(page, button(page, "Board of the day").click)) == daily["tiles"]


@pytest.mark.parametrize("text", ["{", '{"version": 1}', '{"version": 2, "round": 7}'])
def test_storage_that_cannot_be_read_gives_a_fresh_board(page, text):
    keys = ["solo", "settings", "records", "solo.history.a"]
    open_with(page, {f"boggle.{key}": text for key in keys})
    assert len(tiles(page)) == 16
    button(page, "History").click()
    expect(page.get_by_text("The rounds that you play are kept here")).to_be_visible()


def test_all_that_the_second_release_stored_opens_whole(page):
    open_with(page, SECOND_RELEASE["storage"])
    expect(listed(page)).to_have_text(["quiet"])
    assert len(dealt(page, button(page, "New board").click)) == 25
    expect(page.get_by_role("timer")).to_have_text("5:00")
    button(page, "History").click()
    expect(page.locator(".bests")).to_contain_text("1,800 points")
    expect(page.get_by_text("Real dice, round 1")).to_have_count(2)

    page.goto("/table")
    button(page, "Undo").click()
    expect(page.get_by_text("5×5, Big rules: 4+ letters")).to_be_visible()
    page.get_by_text("Earlier matches").click()
    button(page, "Zoë 6, Player 2 2").click()
    expect(page.get_by_text("4×4, Standard rules: 3+ letters")).to_be_visible()
    expect_row(page, "Total", 6, 2)
    expect(page.get_by_label("Target score")).to_have_value("50")

    page.goto(SECOND_RELEASE["link"])
    assert tiles(page) == ["Qu", "I", "T", "E"]


@pytest.mark.needs("languages")
def test_a_player_from_before_the_translations_keeps_the_language_of_the_words(new_page):
    page = new_page(locale="ru")
    open_with(page, SOLO_GAMES["finished"]["storage"])
    assert "".join(dealt(page, page.locator("#new-board").click)).isascii()
