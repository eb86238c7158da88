import pytest
from playwright.sync_api import expect

from support.browser import LINK, button, choose_settings, dealt, tiles
from support.server import LiveServer


@pytest.fixture
def big(page):
    page.goto("/")
    dealt(page, lambda: choose_settings(page, {"Dice": "Big, 5×5", "Time": "5:00"}))


def assert_game(page, dice, clock):
    expect(page.get_by_role("gridcell")).to_have_count(dice)
    expect(page.get_by_role("timer")).to_have_text(clock)


@pytest.mark.usefixtures("big")
def test_a_link_and_the_board_of_the_day_set_only_their_own_round(page):
    for leave in [lambda: page.goto("/"), button(page, "New board").click]:
        page.goto(LINK)
        assert_game(page, 16, "0:30")
        leave()
        assert_game(page, 25, "5:00")
        button(page, "Board of the day").click()
        assert_game(page, 16, "5:00")
        leave()
        assert_game(page, 25, "5:00")


@pytest.mark.usefixtures("big")
def test_only_what_is_changed_in_a_links_round_becomes_the_players_own(page):
    page.goto(LINK)
    choose_settings(page, {"Dictionary": "Common English"})
    button(page, "New board").click()
    assert_game(page, 25, "5:00")
    button(page, "Settings").click()
    expect(page.get_by_role("combobox", name="Dictionary")).to_have_value("common")


def test_a_choice_outlasts_a_first_visit_by_link_and_an_older_tab(page):
    older = page.context.new_page()
    older.goto("/")
    tiles(older)
    page.goto(LINK)
    choose_settings(page, {"Time": "1:00"})
    older.reload()
    button(older, "Start").click()
    button(older, "New board").click()
    assert_game(older, 16, "1:00")
    newer = page.context.new_page()
    newer.goto("/")
    assert_game(newer, 16, "1:00")


def test_settings_last_until_the_server_is_given_other_defaults(page, tmp_path):
    with LiveServer(tmp_path / "rooms.db") as first:
        page.goto(first.url)
        choose_settings(page, {"Time": "1:00"})
        assert_game(page, 16, "1:00")
        page.goto("about:blank")
    with LiveServer(tmp_path / "rooms.db", "--dice", "big", port=first.port):
        page.goto(first.url)
        assert_game(page, 25, "3:00")


def test_a_choice_that_is_the_usual_one_of_other_dice_lasts(page):
    page.goto("/")
    choices = {"Dice": "Super Big, 6×6", "Shortest word": "3 letters", "Time": "3:00"}
    dealt(page, lambda: choose_settings(page, choices))
    dealt(page, button(page, "New board").click)
    assert_game(page, 36, "3:00")
    button(page, "Settings").click()
    expect(page.get_by_role("combobox", name="Shortest word")).to_have_value("3")
