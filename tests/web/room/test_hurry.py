"""Slips of a hurried hand, and words that are written offline."""

import pytest
from playwright.sync_api import expect

from support.browser import (
    PHONE,
    assert_accessible,
    assert_seen,
    button,
    centre,
    die,
    drawn_path,
    enter,
    phone,
    word_box,
)
from support.room_page import heading, start, totals, write

# Presses whatever is on top of a button, in the first frame in which that button shows.
PRESS_AS_IT_APPEARS = """(id) => {
  const target = document.getElementById(id);
  window.pressed = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (target.hidden) return;
      observer.disconnect();
      const { x, y, width, height } = target.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      hit.click();
      resolve(hit.id);
    }).observe(target, { attributes: true });
  });
}"""


@pytest.mark.parametrize(("target", "control"), [(50, "start"), (None, "rematch")])
def test_a_tap_that_was_meant_for_a_die_misses_the_hosts_button(site, seat, target, control):
    site.create(target=target)
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **PHONE)
    start(ann)
    write(ann, "plaster")
    ann.evaluate(PRESS_AS_IT_APPEARS, control)
    site.now += 180
    assert ann.evaluate("pressed") != control
    expect(totals(ann)).to_have_text(["5"])


def test_a_double_tap_on_rematch_stops_at_the_settings_and_keeps_the_results(site, seat):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **PHONE)
    start(ann)
    write(ann, "plaster")
    site.now += 180
    button(ann, "Rematch").tap(trial=True)
    ann.evaluate(PRESS_AS_IT_APPEARS, "start")
    ann.touchscreen.tap(**centre(button(ann, "Rematch")))
    assert ann.evaluate("pressed") != "start"
    expect(heading(ann, "Settings")).to_be_visible()

    ann.reload()
    ann.get_by_text("Last round’s results").tap()
    expect(heading(ann, "Ann 5 points")).to_be_visible()
    button(ann, "plaster").tap()
    assert len(drawn_path(ann)) == len("plaster")
    assert_accessible(ann)


def test_each_players_history_has_the_round_as_the_host_last_ruled(site, pair):
    ann, bo = pair
    start(ann, bo)
    write(bo, "plertg", "perlat")
    site.now += 180
    expect(button(ann, "Accept plertg")).to_be_visible()
    expect(button(ann, "Accept perlat")).to_have_count(0)
    button(ann, "Accept plertg").tap()
    expect(totals(ann)).to_have_text(["3", "0"])
    start(ann, bo)
    bo.get_by_text("Last round’s results").tap()
    expect(heading(bo, "Bo 3 points")).to_be_visible()
    expect(bo.get_by_text("Totals: Bo 3, Ann 0")).to_be_visible()
    bo.goto(f"{site.url}/#history")
    expect(bo.get_by_text("Room TABLE1, round 1")).to_have_count(1)


def test_the_host_can_accept_words_that_were_written_offline(site, pair):
    ann, bo = pair
    start(ann, bo)
    bo.context.set_offline(True)
    site.restart()
    expect(bo.get_by_text("the host must accept them")).to_be_visible()
    enter(bo, "plaster", "lit")
    site.now += 180
    expect(ann.get_by_text("Bo is away. Words written offline")).to_be_visible()

    bo.context.set_offline(False)
    expect(bo.locator("#late-words .word")).to_have_text(["plaster", "lit"])
    expect(totals(bo)).to_have_text(["0", "0"])
    expect(button(bo, "Accept late words from Bo")).to_have_count(0)
    assert_accessible(ann)
    button(ann, "Accept late words from Bo").tap()
    expect(totals(bo)).to_have_text(["6", "0"])
    button(ann, "Undo late words from Bo").tap()
    expect(totals(bo)).to_have_text(["0", "0"])


@pytest.mark.parametrize(("width", "height"), [(375, 553), (844, 340)])
def test_the_board_clock_and_verdict_fit_a_small_screen(site, seat, width, height):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **phone(width, height))
    start(ann)
    for index in (0, 4, 5, 6):
        die(ann, index).tap()
    button(ann, "Enter").tap()
    verdict = ann.get_by_text("plat: 1 point")
    for part in (verdict, ann.get_by_role("grid"), ann.get_by_role("timer"), word_box(ann)):
        expect(part).to_be_in_viewport(ratio=1)
    site.now += 180
    button(ann.locator("#sheets"), "plat").tap()
    expect(ann.get_by_role("grid")).to_be_in_viewport(ratio=1)


def test_a_second_tap_on_accept_or_undo_rules_on_no_other_word(site, seat):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **PHONE)
    start(ann)
    write(ann, "plertg", "srep", "gtal")
    site.now += 180
    # Whatever is under the finger at the moment that the words move.
    second_tap = """() => { window.hit = new Promise((resolve) => new MutationObserver(() => {
        const { x, y } = document.querySelector("#sheets button.link").getBoundingClientRect();
        resolve(document.elementFromPoint(x + 5, y + 5)?.tagName);
    }).observe(document.getElementById("sheets"), { childList: true })); }"""
    for name in ["Accept plertg", "Undo plertg"]:
        ann.evaluate(second_tap)
        button(ann, name).tap()
        assert ann.evaluate("hit") not in ("BUTTON", None)


def test_a_player_who_was_offline_as_the_host_went_on_gets_the_results(site, pair):
    ann, bo = pair
    start(ann, bo)
    write(bo, "plaster")
    url = bo.url
    bo.goto("about:blank")
    site.now += 180
    start(ann)
    site.restart()
    bo.goto(url)
    bo.get_by_text("Last round’s results").tap()
    expect(heading(bo, "Bo 5 points")).to_be_visible()


def test_being_offline_hides_nothing_on_a_small_screen(site, seat):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **phone(375, 553))
    start(ann)
    site.stop()
    expect(ann.get_by_text("The connection to the server is lost")).to_be_in_viewport()
    assert_seen(ann.get_by_role("grid"), word_box(ann), button(ann, "Enter"))
