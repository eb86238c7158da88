import re

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import (
    button,
    dealt,
    drawn_path,
    enter,
    finish,
    listed,
    open_board,
    stop_clock,
)
from support.real_dice import BOARD, score

DAY_MS = 86_400_000


def past(page, text):
    """A round's entry in the history, which this opens."""
    button(page, "History").click()
    return page.get_by_role("dialog").get_by_role("listitem").filter(has_text=text)


def test_any_round_can_be_reopened_or_replayed(page):
    open_board(page, "ea/st")
    finish(page, "sea", "east")
    open_board(page, "qi/te")
    enter(page, "quit")
    dealt(page, button(page, "New board").click)

    tab = page.context.new_page()
    tab.goto("/")
    button(past(tab, "2 of"), "Reopen").click()
    expect(tab.locator("#score")).to_have_text("2")
    button(past(tab, "Unfinished"), "Reopen").click()
    expect(listed(tab)).to_have_text(["quit"])
    assert dealt(tab, button(past(tab, "2 of"), "Replay").click) == list("EAST")
    expect(listed(tab)).to_have_count(0)
    expect(past(tab, "Reopen")).to_have_count(2)


def test_a_round_with_others_reopens_as_its_score_sheet(page):
    page.goto("/table")
    page.get_by_role("textbox", name="Letters on the board").fill("pers latg sine ters")
    page.get_by_role("textbox", name="Player 1’s list").fill("eat plaster")
    page.get_by_role("textbox", name="Player 2’s list").fill("eat")
    button(page, "Score the round").click()
    expect(button(page, "plaster")).to_be_visible()
    page.goto("/")
    button(past(page, "Player 1 wins"), "Reopen").click()
    expect(page.get_by_role("heading", name="Player 1 5 points")).to_be_visible()
    button(page, "All rounds").click()
    assert "".join(dealt(page, button(page, "Replay").click)) == "PERSLATGSINETERS"


def test_each_setting_has_its_best_score(page):
    for board, time, words, remark in [
        ("pers/latg/sine/ters", 60, ["plaster"], "A new best for these settings!"),
        ("ea/st", 60, ["eat"], "Your best with these settings is 5."),
        ("ae/st", 120, ["eat"], "A new best for these settings!"),
    ]:
        page.goto("/rules")
        open_board(page, board, time=time)
        finish(page, *words)
        expect(page.get_by_text(remark)).to_be_visible()
    button(page, "History").click()
    bests = page.locator(".bests li")
    expect(bests).to_have_text([re.compile("2:001 point$"), re.compile("1:005 points$")])


def test_a_streak_counts_days_in_a_row_and_ends_at_a_gap(page):
    stop_clock(page)
    page.goto("/")
    for days_later, streak in [(0, "1 day"), (1, "2 days"), (2, "1 day")]:
        page.clock.fast_forward(days_later * DAY_MS)
        dealt(page, button(page, "Board of the day").click)
        finish(page, "eat")
        expect(page.get_by_text(f"Your streak is {streak}.")).to_be_visible()


def test_hints_go_from_counts_to_one_path_and_follow_what_is_found(page):
    open_board(page, "ea/st", dictionary="common")
    enter(page, "sea")
    left = [word for word in boggle.solve("ea/st", dictionary="common") if word.text != "sea"]

    def counts(kinds):
        return [f"{kind}{kinds.count(kind)}" for kind in sorted(set(kinds))]

    by_length = counts([len(word.text) for word in left])
    button(page, "Hint").click()
    expect(page.locator(".counts > div")).to_have_text(by_length)
    button(page, "Hint").click()
    by_letter = counts([word.text[0].upper() for word in left])
    expect(page.locator(".counts > div")).to_have_text(by_length + by_letter)
    assert drawn_path(page) == []
    button(page, "Hint").click()
    expect(page.get_by_text("A word of 4 letters begins at the E in row 1")).to_be_visible()
    assert drawn_path(page) == [0]
    button(page, "Hint").click()
    assert drawn_path(page) == [0, 1, 2, 3]
    enter(page, "east")
    expect(page.get_by_text("Follow the path")).to_be_hidden()
    assert drawn_path(page) == []


@pytest.mark.parametrize(("role", "name"), [("button", "Hint"), ("checkbox", "Show all words")])
def test_a_round_with_help_is_marked_and_sets_no_best_score(page, role, name):
    open_board(page, "ea/st")
    enter(page, "sea")
    page.get_by_role(role, name=name).click()
    expect(page.get_by_text("With hints")).to_be_visible()
    page.reload()
    finish(page)
    expect(page.locator("#standing")).to_have_text("Played with hints.")
    expect(past(page, "with hints")).to_have_count(1)
    expect(page.get_by_role("heading", name="Best scores")).to_be_hidden()


@pytest.mark.parametrize("way", ["restart", "replay", "link", "solve"])
def test_a_board_whose_answers_were_seen_sets_no_best_score(page, way):
    if way == "solve":
        page.goto("/solve?board=ea/st")
        expect(listed(page).first).to_be_visible()
    open_board(page, "ea/st")
    if way == "link":
        page.get_by_role("checkbox", name="Show all words").check()
        expect(listed(page).first).to_be_visible()
        open_board(page, "ea/st", time=60)
    elif way != "solve":
        finish(page, "zzz")
        button(past(page, "0 of") if way == "replay" else page, way.title()).click()
        expect(page.locator("#score")).to_be_hidden()
    finish(page, "east")
    expect(page.locator("#standing")).to_contain_text("sets no best score")
    button(page, "History").click()
    expect(page.get_by_role("heading", name="Best scores")).to_be_hidden()


def test_a_history_goes_to_another_device_as_a_file(page, new_page, tmp_path):
    open_board(page, "ea/st")
    finish(page, "sea", "east")
    page.goto("/table")
    score(page, BOARD, "plaster", "pears")
    page.goto("/#history")
    with page.expect_download() as download:
        button(page, "Export history").click()
    text = download.value.path().read_text("utf-8")

    other = new_page()
    open_board(other, "qi/te")
    finish(other, "quit")
    button(other, "History").click()
    for content, news, rounds in [
        (text.replace('"written":[', '"written":[7,'), "damaged at “solo.0.record.written.0”", 1),
        ("\ufeff" + text, "2 rounds are in your history", 3),
        (text, "2 rounds are in your history", 3),
    ]:
        (tmp_path / "history.json").write_text(content, encoding="utf-8")
        with other.expect_file_chooser() as chooser:
            button(other, "Import history").click()
        chooser.value.set_files(tmp_path / "history.json")
        expect(other.get_by_text(news)).to_be_visible()
        expect(button(other, "Reopen")).to_have_count(rounds)
    expect(other.locator(".bests b")).to_have_text(["2 points"])
    other.goto("/table")
    other.get_by_text("Earlier matches").click()
    expect(button(other, "Player 1 5, Player 2 2")).to_be_visible()
