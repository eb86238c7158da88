"""Rooms in Chromium, each player in a context of their own."""

import re

from playwright.sync_api import expect

import boggle
from boggle._play.host_config import HostConfig
from boggle._server.rooms import connection
from support import sloshy
from support.browser import (
    PHONE,
    assert_accessible,
    button,
    centre,
    die,
    drawn_path,
    enter,
    swipe,
    tiles,
    word_box,
)
from support.room_page import heading, join, own_list, start, totals, write
from support.server import LiveServer


def test_three_players_play_a_match_to_a_target_and_a_rematch(site, new_page, seat):
    ann = new_page()
    ann.goto(site.url)
    button(ann, "Create room").click()
    ann.wait_for_url(re.compile(r"/r/[A-Z0-9]{6}$"))
    assert_accessible(join(ann, "Ann"))
    bo = seat(ann.url, "Bo", color_scheme="dark", **PHONE)
    cy = new_page()
    cy.goto(f"{site.url}/r")
    cy.get_by_label("Room code").fill(ann.locator("#code").inner_text().lower())
    button(cy, "Open room").click()
    everyone = [ann, bo, join(cy, "Cy")]

    ann.get_by_label("Time", exact=True).select_option("60")
    ann.get_by_label("Match").select_option("other")
    ann.get_by_label("Target score").fill("20")
    ann.get_by_label("Target score").press("Tab")
    expect(bo.get_by_label("Target score")).to_have_value("20")
    expect(bo.get_by_label("Time", exact=True)).to_be_disabled()
    expect(button(bo, "Start round")).to_have_count(0)
    expect(bo.get_by_role("grid")).to_have_count(0)
    assert_accessible(bo)

    start(*everyone)
    assert ["".join(tiles(page)) for page in everyone] == ["PERSLATGSINETERS"] * 3
    expect(cy.get_by_role("timer")).to_have_text(re.compile(r"1:00|0:5\d"))
    write(ann, "plaster", "lit")
    write(bo, "lit", "plertg")
    write(cy, "plasters")
    assert "plaster" not in bo.content()
    assert_accessible(bo)
    site.now += 60
    expect(totals(bo)).to_have_text(["11", "5", "0"])
    expect(word_box(bo)).to_have_count(0)
    expect(bo.locator("#sheets s")).to_have_text(["lit", "lit", "plertg"])
    expect(bo.locator("#missed .word").first).to_be_visible()
    button(bo, "plaster").click()
    assert drawn_path(bo) == [
        4 * row + col for row, col in boggle.solve("pers/latg/sine/ters")["plaster"].path
    ]

    expect(button(bo, "Accept plertg")).to_have_count(0)
    button(ann, "Accept plertg").click()
    expect(totals(cy)).to_have_text(["11", "5", "3"])
    assert_accessible(ann)
    assert_accessible(bo)

    start(*everyone)
    expect(own_list(ann)).to_have_count(0)
    write(cy, "plasters")
    site.now += 60
    for page in everyone:
        expect(heading(page, "Cy wins")).to_be_visible()
        expect(totals(page)).to_have_text(["22", "5", "3"])
    button(ann, "Rematch").click()
    expect(heading(cy, "Ready to play")).to_be_visible()
    start(*everyone)
    expect(heading(bo, "Round 1")).to_be_visible()


def test_a_reload_and_a_second_tab_keep_the_seat_and_the_list(pair):
    ann, bo = pair
    start(ann, bo)
    write(bo, "plaster")
    bo.reload()
    expect(own_list(bo)).to_have_text(["plaster"])
    tab = bo.context.new_page()
    tab.goto(bo.url)
    write(tab, "lit", "plaster")
    expect(tab.get_by_text("plaster: already entered")).to_be_visible()
    expect(own_list(bo)).to_have_text(["lit", "plaster"])
    expect(ann.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)


def test_unsent_words_outlive_the_tab_and_stay_out_of_a_later_round(site, pair):
    ann, bo = pair
    start(ann, bo)
    site.stop()
    enter(ann, "plaster")
    enter(bo, "plasters")
    url, anns, bos = ann.url, ann.context, bo.context
    ann.close()
    bo.close()
    site.start()

    ann = anns.new_page()
    ann.goto(url)
    expect(button(ann, "plaster")).to_be_visible()
    site.now += 180
    start(ann)
    bo = bos.new_page()
    bo.goto(url)
    expect(bo.get_by_text("Not confirmed before the round ended: plasters")).to_be_visible()
    expect(own_list(bo)).to_have_count(0)
    expect(totals(bo)).to_have_text(["5", "0"])


def test_a_page_that_wakes_with_a_dead_socket_resends_its_words(site, new_page):
    site.create()
    page = new_page()
    page.clock.install()
    sockets = []
    page.route_web_socket(
        "**/socket", lambda route: sockets.append((route, route.connect_to_server()))
    )
    page.goto(f"{site.url}/r/TABLE1")
    start(join(page, "Ann"))
    sockets[0][0].on_message(lambda message: None)
    enter(page, "plaster")
    expect(page.get_by_role("list", name="Not sent yet")).to_have_text("plaster")
    page.clock.run_for(14_000)
    expect(button(page, "plaster")).to_be_visible()


def test_a_round_goes_on_after_the_server_is_killed(guests, seat, tmp_path):
    data = tmp_path / "rooms.db"
    with LiveServer(data) as server:
        guests.port = server.port
        guests.create(seconds=None)
        ann = seat(f"{server.url}/r/TABLE1", "Ann")
        start(ann)
        board = tiles(ann)
        write(ann, "xbefore")
    expect(ann.get_by_text("The connection to the server is lost")).to_be_visible()
    enter(ann, "xduring")
    with LiveServer(data, port=server.port):
        expect(ann.get_by_text("The connection to the server is lost")).to_have_count(0)
        write(ann, "xafter")
        assert tiles(ann) == board
        button(ann, "End round").click()
        expect(ann.locator("#sheets .word")).to_have_text(["xbefore", "xduring", "xafter"])


def test_a_long_backlog_is_sent_without_tripping_the_rate_limit(site, pair, monkeypatch):
    monkeypatch.setattr(connection, "MESSAGE_BURST", 90)
    ann, bo = pair
    start(ann, bo)
    site.stop()
    word_box(bo).evaluate(
        "(box, words) => words.forEach(w => { box.value = w; box.form.requestSubmit(); })",
        [f"word{number}" for number in range(150)],
    )
    frames = []
    bo.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    site.start()
    expect(bo.locator("#own-words s")).to_have_count(150, timeout=20_000)
    assert len(frames) >= 150
    assert not [frame for frame in frames if "too_fast" in frame]


def test_the_timer_follows_the_server_and_takes_no_word_after_time(site, new_page):
    site.create(seconds=3)
    page = new_page()
    page.clock.set_fixed_time("2001-01-01")
    page.goto(f"{site.url}/r/TABLE1")
    start(join(page, "Ann"))
    expect(page.get_by_role("timer")).to_have_text("0:03")
    site.stop()
    page.clock.set_fixed_time("2001-01-02")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(word_box(page)).to_be_disabled()


def test_names_and_words_stay_text(site, seat):
    markup = "<img src=x onerror=boom()>"
    site.create()
    ann, bo = (seat(f"{site.url}/r/TABLE1", name) for name in (markup, "__proto__"))
    start(ann, bo)
    write(ann, markup, "plaster")
    site.now += 180
    expect(heading(bo, f"{markup} wins")).to_be_visible()
    expect(bo.locator("#sheets bdi")).to_have_text([markup, "__proto__"])
    expect(bo.locator("#sheets .word")).to_have_text(["plaster", markup])
    expect(bo.locator("img")).to_have_count(1)


def test_an_unknown_room_says_so_and_offers_a_new_one(site, page):
    page.goto(f"{site.url}/r/NOSUCH")
    expect(page.get_by_text("There is no room NOSUCH")).to_be_visible()
    assert_accessible(page)
    button(page, "Create room").click()
    join(page, "Ann")


def test_a_dragged_word_is_sent_with_its_path(site, seat, monkeypatch):
    monkeypatch.setattr(HostConfig, "roll", lambda *given: boggle.Board(sloshy.BOARD))
    site.create(rules="ruzzle")
    ann = seat(f"{site.url}/r/TABLE1", "Ann", **PHONE)
    start(ann)
    dice = [die(ann, 4 * row + column) for row, column in sloshy.THROUGH_THE_3W]
    dice[0].click(trial=True)
    swipe(ann, *map(centre, dice))
    expect(ann.locator("#own-count")).to_have_text("1 word, up to 46 points")
