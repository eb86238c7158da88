"""A match with real dice, played in a hurry on a phone."""

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, button, choose_settings, listed
from support.real_dice import BOARD, choose, expect_heading, expect_row, field, score, type_round

NOON = 1_800_000_000


@pytest.fixture
def page(new_page):
    page = new_page(**{**PHONE, "viewport": {"width": 390, "height": 720}})
    page.goto("/table")
    field(page, "Player 1’s name").fill("Ann")
    field(page, "Player 2’s name").fill("Bo")
    return page


def target(page):
    return page.get_by_role("spinbutton", name="Target score")


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_totals_run_to_a_target_and_an_earlier_round_can_be_corrected(page):
    target(page).fill("10")
    score(page, BOARD, "plaster", "pears")
    expect_heading(page, "Ann wins the round")
    button(page, "Next round").tap()
    score(page, BOARD, "plaster", "rating pears eat")
    expect_heading(page, "Ann wins the match")
    expect_row(page, "Round 2", 5, 6)
    expect_row(page, "Total", 10, 8)
    assert_accessible(page)

    button(page, "Round 1").tap()
    button(page, "Edit the lists").tap()
    field(page, "Player 2’s list").fill("pears rating")
    expect_row(page, "Total", 10, 11)
    button(page, "Round 2").tap()
    page.reload()
    expect_heading(page, "Bo wins the match")

    target(page).fill("20")
    expect_heading(page, "Bo wins the round")
    expect(button(page, "Next round")).to_be_visible()


def test_a_correction_with_a_slip_takes_its_round_out_of_the_totals_until_it_is_mended(page):
    score(page, BOARD, "plaster", "pears")
    button(page, "Edit the lists").tap()
    type_round(page, BOARD[:-1])
    expect_row(page, "Round 1", "–", "–")
    expect(page.get_by_text("row 4 has 3 letters")).to_be_visible()
    type_round(page, BOARD)
    expect_row(page, "Total", 5, 2)


def test_a_latecomer_and_a_new_name_keep_the_totals_by_seat(page):
    score(page, BOARD, "plaster", "pears")
    button(page, "Next round").tap()
    button(page, "Add a player").tap()
    field(page, "Player 1’s name").fill("__proto__")
    score(page, BOARD, "", "", "plaster")
    expect(page.get_by_role("columnheader")).to_have_text(["__proto__", "Bo", "Player 3"])
    expect_row(page, "Total", 5, 2, 5)


@pytest.mark.parametrize("step", ["Next round", "New match"])
def test_a_step_on_can_be_undone_after_a_reload(page, step):
    score(page, BOARD, "plaster", "pears")
    button(page, step).tap()
    expect(field(page, "Player 1’s list")).to_be_empty()
    page.reload()
    button(page, "Undo").tap()
    expect_heading(page, "Ann wins")
    expect(listed(page).first).to_have_text("plaster")


def test_an_earlier_match_can_be_reopened(page):
    score(page, BOARD, "plaster", "pears")
    button(page, "New match").tap()
    score(page, "ea/st", "", "eat")
    page.get_by_text("Earlier matches").tap()
    button(page, "Ann 5, Bo 2").tap()
    expect_row(page, "Total", 5, 2)
    expect(button(page, "Bo 1, Ann 0")).to_be_visible()


def test_a_second_tap_on_score_does_not_reach_what_appears_under_it(page):
    type_round(page, BOARD, "plaster", "pears")
    # The worst case: the tap comes just where Next round does, and as soon as it does.
    page.evaluate("""() => new MutationObserver(() => {
        const next = document.getElementById("next-round");
        const { x, y, width, height } = next.getBoundingClientRect();
        if (width) window.hit ??= document.elementFromPoint(x + width / 2, y + height / 2).tagName;
    }).observe(document.body, { subtree: true, attributes: true })""")
    page.touchscreen.tap(*centre(button(page, "Score the round")))
    expect_heading(page, "Ann wins")
    assert page.evaluate("hit") == "HTML"


def test_the_timer_runs_over_a_reload_and_a_sleep_and_ends_with_a_chime(page):
    page.add_init_script("""
        window.notes = 0;
        OscillatorNode.prototype.start = () => window.notes++;
        OscillatorNode.prototype.stop = () => {};
    """)
    page.clock.install(time=NOON - 3600)
    page.clock.pause_at(NOON)
    page.reload()
    timer = page.get_by_role("timer")
    for name, after_ten_seconds in [("Start", "2:50"), ("Stop", "2:50"), ("Reset", "3:00")]:
        button(page, name).tap()
        page.clock.run_for(10_000)
        expect(timer).to_have_text(after_ten_seconds)

    button(page, "Start").tap()
    page.clock.fast_forward(60_000)
    page.reload()
    expect(timer).to_have_text("2:00")
    expect(button(page, "Reset")).to_be_disabled()
    field(page, "Player 1’s list").tap()
    expect(timer).to_be_in_viewport()
    page.clock.fast_forward(500_000)
    expect(timer).to_have_text("0:00")
    expect(page.get_by_text("Time’s up!")).to_be_in_viewport()
    assert page.evaluate("notes") == 3


def test_the_players_own_settings_hold_here_and_are_changed_from_here(page):
    page.goto("/")
    choose_settings(page, {"Dice": "Big, 5×5", "Time": "5:00"})
    page.goto("/table")
    expect(page.get_by_role("timer")).to_have_text("5:00")
    choose(page, Time="60")
    page.goto("/")
    button(page, "New board").tap()
    expect(page.get_by_role("timer")).to_have_text("1:00")


def test_two_tabs_keep_one_match(page):
    score(page, BOARD, "plaster", "pears")
    other = page.context.new_page()
    other.goto("/table")
    button(other, "Next round").tap()
    score(other, BOARD, "eat", "")
    expect_row(page, "Total", 6, 2)
    target(page).fill("50")
    other.reload()
    expect_row(other, "Total", 6, 2)


def test_a_scored_round_is_in_the_front_pages_history(page):
    score(page, BOARD, "plaster", "pears")
    page.goto("/#history")
    expect(page.get_by_text("Real dice, round 1")).to_be_visible()


@pytest.mark.parametrize("size", [(375, 553), (844, 340)])
def test_a_words_path_is_in_view_on_a_small_screen(page, size):
    page.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
    score(page, BOARD, "plaster", "pears")
    expect(page.get_by_role("heading", name="Ann wins")).to_be_in_viewport(ratio=1)
    button(page, "pears").tap()
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(button(page, "pears")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_a_correction_can_end_the_match_in_an_earlier_round(page):
    target(page).fill("10")
    score(page, BOARD, "plaster", "pears")
    button(page, "Next round").tap()
    score(page, BOARD, "", "plasters")
    expect_heading(page, "Bo wins the match")
    button(page, "Round 1").tap()
    button(page, "Edit the lists").tap()
    type_round(page, BOARD[:-1], "plasters")
    expect(page.get_by_text("Round 1 has a slip in it")).to_be_visible()
    expect(page.get_by_text("wins the match")).to_have_count(0)
    type_round(page, BOARD)
    expect(page.get_by_text("Ann wins the match")).to_be_visible()
    expect(page.get_by_text("won in round 1")).to_be_visible()


@pytest.mark.parametrize(
    "names", [[*"ABCDEFGH"], ["Maximiliane", "Bartholomew", "Anastasia-Marie", "Christopher"]]
)
def test_every_name_fits_the_totals_on_a_small_phone(page, names):
    page.set_viewport_size({"width": 320, "height": 720})
    for seat, name in enumerate(names, 1):
        if seat > 2:
            button(page, "Add a player").tap()
        field(page, f"Player {seat}’s name").fill(name)
    score(page, BOARD, "plasters")
    page.get_by_role("table").scroll_into_view_if_needed()
    for name in page.get_by_role("columnheader").locator("bdi").all():
        expect(name).to_be_in_viewport(ratio=0.99)
        assert min(name.bounding_box()[side] for side in ("width", "height")) < 30
