"""Seats, names and the role of host, on phones."""

import pytest
from playwright.sync_api import expect

from boggle._server.rooms import connection
from boggle._server.rooms.limits import HOST_GRACE_SECONDS, QUIET_SECONDS
from support.browser import PHONE, assert_accessible, button
from support.room_page import ask_to_join, heading, join, own_list, start, totals, write


def test_a_player_whose_phone_died_gets_her_seat_back_on_another(site, pair, new_page):
    ann, bo = pair
    start(ann, bo)
    write(bo, "plaster")
    tablet = new_page(**PHONE)
    tablet.goto(bo.url)
    ask_to_join(tablet, "bo")
    expect(tablet.get_by_text("Pick another name")).to_be_visible()
    assert_accessible(tablet)
    button(ann, "Dismiss").tap()
    expect(tablet.get_by_text("The host kept Bo’s seat")).to_be_visible()

    ask_to_join(tablet, "Bo")
    expect(button(ann, "Give seat back")).to_be_visible()
    site.restart()
    expect(ann.get_by_text("Bo is still playing here")).to_be_visible()
    button(ann, "Give seat back").tap()
    expect(heading(ann, "Give away Bo’s seat?")).to_be_visible()
    expect(own_list(bo)).to_have_text(["plaster"])
    button(ann, "Give seat back").tap()
    expect(own_list(tablet)).to_have_text(["plaster"])
    expect(bo.get_by_text("The host gave your seat to another device.")).to_be_visible()
    expect(bo.get_by_role("grid")).to_have_count(0)
    site.now += 180
    expect(totals(tablet)).to_have_text(["5", "0"])


def test_nobody_is_said_to_be_asked_while_the_host_is_away(site, seat, new_page):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann")
    other = new_page()
    other.goto(ann.url)
    ask_to_join(other, "Ann")
    expect(other.get_by_text("the host has been asked")).to_be_visible()
    ann.close()
    expect(other.get_by_text("but is not here now")).to_be_visible()
    expect(other.get_by_text("the host has been asked")).to_be_hidden()


def test_the_host_removes_an_old_seat_and_passes_the_role_on(site, pair, seat):
    ann, bo = pair
    start(ann, bo)
    again = seat(ann.url, "Bo 2", **PHONE)
    write(bo, "plaster")
    write(again, "plaster")
    site.now += 180
    expect(totals(ann)).to_have_text(["0", "0", "0"])
    expect(button(again, "Remove Bo")).to_have_count(0)

    button(ann, "Remove Bo").tap()
    assert_accessible(ann)
    button(ann, "Cancel").tap()
    button(ann, "Remove Bo").tap()
    button(ann, "Remove").tap()
    expect(totals(again)).to_have_text(["5", "0"])
    expect(again.locator("#sheets bdi")).to_have_text(["Bo 2", "Ann"])
    expect(bo.get_by_text("The host removed you from the room.")).to_be_visible()

    button(ann, "Make host: Bo 2").tap()
    button(ann, "Make host").tap()
    expect(button(ann, "Start round")).to_have_count(0)
    start(again, ann)


def test_another_player_has_the_hosts_button_until_the_host_is_back(site, pair):
    ann, bo = pair
    url = ann.url
    ann.goto("about:blank")
    expect(bo.get_by_text("host, away")).to_be_visible()
    site.let_pass(0)
    site.let_pass(HOST_GRACE_SECONDS)
    expect(button(bo, "Start round")).to_be_visible()
    expect(bo.get_by_text("you, acting host")).to_be_visible()
    ann.goto(url)
    expect(button(bo, "Start round")).to_have_count(0)
    start(ann, bo)


def test_a_phone_that_falls_silent_is_away_and_one_that_idles_is_not(
    site, new_page, seat, monkeypatch
):
    site.create()
    ann = new_page(**PHONE)
    ann.clock.install()
    ann.goto(f"{site.url}/r/TABLE1")
    join(ann, "Ann")
    bo = seat(ann.url, "Bo", **PHONE)
    monkeypatch.setattr(connection, "QUIET_SECONDS", QUIET_SECONDS)
    ann.clock.pause_at(ann.evaluate("Date.now()") / 1000 + 1)
    expect(bo.get_by_text("host, away")).to_be_visible(timeout=30_000)
    expect(bo.get_by_text("you", exact=True)).to_be_visible()


def test_a_latecomer_does_not_tie_a_match_that_is_over(site, seat):
    site.create()
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **PHONE)
    start(ann)
    site.now += 180
    expect(heading(ann, "Ann wins")).to_be_visible()
    cy = seat(ann.url, "Cy", **PHONE)
    expect(cy.get_by_text("you, just joined")).to_be_visible()
    expect(heading(cy, "Ann wins")).to_be_visible()


def test_a_bad_name_gets_a_plain_message_on_the_same_connection(site, new_page):
    site.create()
    page = new_page(**PHONE)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(f"{site.url}/r/TABLE1")
    too_long, unseen = "A name has at most 32 characters.", "A name cannot be blank or invisible."
    for name, message in [
        ("é" * 3_000, too_long),
        ("\N{HANGUL FILLER}", unseen),
        ("a" + "\N{GAME DIE}" * 3_000, too_long),
        ("\N{BRAILLE PATTERN BLANK}", unseen),
    ]:
        ask_to_join(page, name)
        expect(page.get_by_text(message)).to_be_visible()
    join(page, "Zoë \N{GAME DIE}")
    assert len(sockets) == 1


@pytest.mark.parametrize("address", ["/", "/r"])
def test_the_code_box_takes_an_invitation_and_explains_what_is_no_code(site, new_page, address):
    site.create("BCD234")
    page = new_page(**PHONE)
    for pasted in (
        f"Come and play: {site.url}/r/BCD234?from=chat.",
        "The code is bcd234!",
        "bcd 234",
    ):
        page.goto(site.url + address)
        box = page.get_by_role("textbox", name="code")
        for text in ("AB/CD", pasted):
            box.fill(text)
            box.press("Enter")
            if text != pasted:
                expect(page.get_by_text("A room code has 6 letters and digits.")).to_be_visible()
        page.wait_for_url(f"{site.url}/r/BCD234")


def test_a_damaged_link_is_mended_or_explained(site, new_page):
    site.create()
    page = new_page(**PHONE)
    for ending in ("table1.", "TABLE1/", "TABLE1)"):
        page.goto(f"{site.url}/r/{ending}")
        expect(heading(page, "Take a seat")).to_be_visible()
        assert page.url == f"{site.url}/r/TABLE1"
    page.goto(f"{site.url}/r/AB%2FCD")
    expect(page.get_by_text("A room code has 6 letters and digits.")).to_be_visible()
