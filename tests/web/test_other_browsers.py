"""The main flow of each page, in Firefox and in WebKit."""

import pytest

from support.driven import ENTER
from support.firefox import open_firefox
from support.rooms import site, unstarted_site  # noqa: F401
from support.webkit import open_webkit


@pytest.fixture(scope="module", params=[open_firefox, open_webkit], ids=["firefox", "webkit"])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser") / "profile") as browser:
        yield browser


def press(tab, selector, text=""):
    """Click, once the page has stopped ignoring late taps."""
    tab.wait_for("document.getAnimations().length === 0")
    tab.click(selector, text)


def fill(tab, selector, text):
    press(tab, selector)
    tab.type(text)


def test_a_solo_round_runs_out_and_is_kept(tab, server):
    tab.goto(f"{server.url}/?board=pers/latg/sine/ters&time=1")
    for letter in "PEAT":
        press(tab, ".die", letter)
    tab.type(ENTER)
    tab.wait_for_text("peat: 1 point")
    tab.type(f"plaster{ENTER}")
    tab.wait_for_text("plaster: 5 points")
    press(tab, "button", "Start")
    tab.wait_for_text("You entered 2 of")

    press(tab, "#found button", "plaster")
    tab.wait_for("document.querySelectorAll('.die[data-step]').length === 7")
    press(tab, "button", "Play again")
    tab.wait_for_text("You left a result.")
    tab.goto(server.url)
    press(tab, "button", "History")
    tab.wait_for_text("6 of 4,")


def test_a_match_with_real_dice_is_played_to_its_target(tab, server):
    tab.goto(f"{server.url}/table")
    fill(tab, "#target", "10")
    for result in ["Player 1 wins the round", "Player 1 wins the match"]:
        fill(tab, "#board", "pers latg sine ters")
        fill(tab, "[aria-label='Player 1’s list']", "plaster eat")
        fill(tab, "[aria-label='Player 2’s list']", "eat")
        press(tab, "button", "Score the round")
        tab.wait_for_text(result)
        press(tab, "#next-round")
        tab.wait_for_text("has begun.")


def test_a_typed_board_is_solved(tab, server):
    tab.goto(f"{server.url}/solve")
    fill(tab, "#board", "pers latg sine ters")
    press(tab, "#answer-list button", "replastering")
    tab.wait_for("document.querySelectorAll('.die[data-step]').length === 12")
    press(tab, ".die", "G")
    assert tab.wait_for("document.querySelector('[data-bonus]')?.textContent") == "G"


def test_the_rules_show(tab, server):
    tab.goto(f"{server.url}/rules")
    tab.wait_for_text("What counts as a word")
    assert tab.evaluate("document.querySelectorAll('.die[data-step]').length") == 4


def test_a_round_is_played_in_a_room(tab, site):  # noqa: F811
    site.create()
    tab.goto(f"{site.url}/r/TABLE1")
    fill(tab, "#name", f"Ann{ENTER}")
    tab.wait_for_text("Gather your players")
    bo = site.join("Bo")
    press(tab, "button", "Start round")
    bo.until(phase="playing")
    assert bo.write("eat") == "ok"
    tab.wait_for("document.activeElement.ariaLabel === 'Word'")
    tab.type(f"eat{ENTER}plaster{ENTER}")
    tab.wait_for_text("plaster: 5 points")
    site.end_round(bo)
    tab.wait_for_text("Ann wins")
    tab.wait_for_text("5 points in 1 round.")
