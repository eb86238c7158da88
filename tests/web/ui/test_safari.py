"""Stand-ins, in Chromium, for what Safari and older browsers do."""

import pytest
from playwright.sync_api import expect

from support.browser import button, enter, finish, listed, open_board, stop_clock


def test_a_browser_that_cannot_read_the_scripts_still_shows_a_message(page):
    page.route("**/ui/meanings.js", lambda route: route.fulfill(body="", content_type="text/plain"))
    page.goto("/")
    expect(page.get_by_text("Safari or iOS 16.4")).to_be_visible()


@pytest.mark.parametrize(
    "lack", ["WebAssembly.validate = () => false", "delete globalThis.DecompressionStream"]
)
def test_a_browser_without_what_the_engine_needs_is_told_so(page, lack):
    page.add_init_script(lack)
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("needs a newer browser")


def test_storage_is_asked_to_last_and_a_full_one_is_reported(page):
    page.add_init_script("navigator.storage.persist = async () => { window.asked = true; }")
    open_board(page)
    enter(page, "eat")
    assert page.evaluate("window.asked")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException(); }; }")
    finish(page, "plaster")
    expect(page.get_by_role("alert")).to_contain_text("could not save")
    button(page, "History").click()
    expect(page.get_by_role("dialog")).to_contain_text("6 of 4,")


def test_a_refused_sound_is_no_error_and_the_ring_switch_is_passed(page):
    page.add_init_script("""
        AudioContext.prototype.resume = () => Promise.reject(new Error("no sound"));
        navigator.audioSession = { type: "auto" };
    """)
    stop_clock(page)
    open_board(page)
    button(page, "Start").click()
    page.clock.fast_forward(181_000)
    expect(page.get_by_role("heading", name="Time’s up!")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    assert page.evaluate("navigator.audioSession.type") == "playback"


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(page):
    page.add_init_script("""
        window.locks = [];
        navigator.wakeLock.request = async () => {
          if (!window.mayLock) throw new DOMException("no recent tap");
          locks.push({ released: false, release() { this.released = true; } });
          return locks.at(-1);
        };
    """)
    open_board(page)
    button(page, "Start").click()
    page.evaluate("window.mayLock = true")
    enter(page, "eat", "tea")
    expect(listed(page)).to_have_count(2)
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    button(page, "Stop").click()
    assert page.evaluate("locks.map((lock) => lock.released)") == [True]
