import time

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, button, enter, listed, open_board, stop_clock, word_box

COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""

NOON = 1_800_000_000


@pytest.fixture
def timer(page):
    """The timer of a game whose clock moves only when the test moves it."""
    page.add_init_script(COUNT_NOTES)
    stop_clock(page, NOON)
    open_board(page)
    return page.get_by_role("timer")


def test_the_timer_starts_stops_resumes_restarts_and_clears(page, timer):
    for name, after_ten_seconds in [
        ("Start", "2:50"),
        ("Stop", "2:50"),
        ("Start", "2:40"),
        ("Restart", "2:50"),
        ("Clear", "3:00"),
    ]:
        button(page, name).click()
        page.clock.run_for(10_000)
        expect(timer).to_have_text(after_ten_seconds)


def test_the_timer_keeps_true_time_while_its_ticks_are_held_back(page, timer):
    button(page, "Start").click()
    page.clock.fast_forward(100_000)
    expect(timer).to_have_text("1:20")


def test_time_ends_visibly_and_audibly_and_no_word_is_taken_after(page, timer):
    button(page, "Start").click()
    page.clock.fast_forward(179_000)
    expect(timer).to_have_text("0:01")
    assert page.evaluate("notes") == 0
    page.clock.run_for(1_100)
    expect(timer).to_have_text("0:00")
    expect(page.get_by_role("heading", name="Time’s up!")).to_be_focused()
    assert page.title().startswith("Time’s up!")
    assert page.evaluate("notes") == 3
    expect(word_box(page)).to_be_disabled()


def test_a_late_word_is_refused_even_before_the_next_tick(page, timer):
    button(page, "Start").click()
    enter(page, "eat")
    page.clock.set_system_time(NOON + 181)
    enter(page, "plaster")
    expect(page.get_by_text("You entered 1 of")).to_be_visible()
    expect(timer).to_have_text("0:00")


def test_the_words_outlive_a_restart_unless_their_round_is_over(page, timer):
    enter(page, "eat")
    button(page, "Restart").click()
    expect(listed(page)).to_have_text(["eat"])
    page.clock.fast_forward(181_000)
    expect(page.get_by_text("You entered 1 of")).to_be_visible()
    button(page, "Restart").click()
    expect(timer).to_have_text("3:00")
    expect(listed(page)).to_have_count(0)
    expect(word_box(page)).to_be_enabled()


def test_a_reload_resumes_with_the_time_that_is_really_left(page, timer):
    button(page, "Start").click()
    enter(page, "eat")
    page.clock.fast_forward(30_000)
    page.reload()
    expect(timer).to_have_text("2:30")
    page.clock.fast_forward(30_000)
    expect(timer).to_have_text("2:00")
    expect(listed(page)).to_have_text(["eat"])


def test_a_round_that_ran_out_while_the_page_was_closed_shows_its_result(page, timer):
    button(page, "Start").click()
    enter(page, "eat")
    page.goto("/rules")
    page.clock.fast_forward(600_000)
    page.goto("/")
    expect(timer).to_have_text("0:00")
    page.clock.run_for(300)
    expect(page.get_by_text("You entered 1 of")).to_be_visible()


def test_an_untimed_round_goes_on_until_it_is_finished(page, timer):
    open_board(page, time="none")
    expect(timer).to_have_text("Untimed")
    expect(button(page, "Start")).to_be_hidden()
    page.clock.fast_forward(3_600_000)
    enter(page, "eat")
    button(page, "Finish the round now").click()
    expect(page.get_by_role("heading", name="Round over")).to_be_visible()


def test_a_phone_that_slept_past_the_end_shows_the_result_as_it_wakes(page, timer):
    button(page, "Start").click()
    enter(page, "eat")
    # Asleep, the wall clock moves and no timer fires.
    for now, shown in [(NOON + 60, "2:00"), (NOON + 900, "0:00")]:
        page.clock.set_system_time(now)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(timer).to_have_text(shown)
    expect(page.get_by_text("You entered 1 of")).to_be_visible()
    assert page.evaluate("notes") == 3


def test_a_page_that_the_browser_froze_ends_its_round_and_chimes_when_it_thaws(new_page):
    page = new_page(**PHONE)
    page.add_init_script(COUNT_NOTES)
    open_board(page, time=1)
    button(page, "Start").tap()
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    time.sleep(1.2)
    session.send("Page.setWebLifecycleState", {"state": "active"})
    expect(page.get_by_role("heading", name="Time’s up!")).to_be_visible()
    assert page.evaluate("notes") == 3


def test_stop_in_a_second_tab_stops_the_first(page, timer):
    button(page, "Start").click()
    other = page.context.new_page()
    other.goto("/")
    button(other, "Stop").click()
    expect(button(page, "Start")).to_be_enabled()
