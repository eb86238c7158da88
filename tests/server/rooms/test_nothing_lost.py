import math
import sqlite3
import threading

import pytest

import boggle
from boggle import Dictionary
from boggle._play.host_config import HostConfig
from boggle._server.rooms import database, frames, live_room
from boggle._server.solvers import Solvers


def test_a_word_is_not_acknowledged_until_it_is_stored(site, monkeypatch):
    ann, _ = site.playing()
    ann.catch_up()
    disk_is_free = threading.Event()
    run = database.Database._run

    async def run_when_free(self, work):
        return await run(self, lambda connection: disk_is_free.wait(20) and work(connection))

    monkeypatch.setattr(database.Database, "_run", run_when_free)
    ann.send_word("plaster")
    with pytest.raises(TimeoutError):
        ann.socket.recv(0.3)
    disk_is_free.set()
    assert ann.receive()["word"]["text"] == "plaster"


def test_a_failed_write_is_never_acknowledged_and_its_resend_counts(site, monkeypatch):
    ann, _ = site.playing()
    ann.write("lit")

    def full_disk(statements, connection):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(database, "_execute_all", full_disk)
        ann.send_word("plaster")
        assert ann.next("word", "farewell")["code"] == "not_stored"

    ann = site.visit(ann.token)
    assert ann.own_list == ["lit"]
    assert ann.write("plaster") == "ok"
    site.end_round(ann)
    assert ann.column("total") == [6, 0]


def test_a_resend_counts_once_and_is_acknowledged_even_after_time(site):
    ann, _ = site.playing()
    assert [ann.write("plaster"), site.visit(ann.token).write("Plaster")] == ["ok", "ok"]
    site.end_round(ann)
    assert ann.write("plaster") == "ok"
    assert (ann.sheets[0], ann.column("total")) == ({"plaster": "ok"}, [5, 0])


@pytest.mark.parametrize("target", [50, None])
def test_a_resend_never_lands_in_a_later_round_or_match(site, target):
    ann, bo = site.playing(target=target)
    first = bo.room["round"]
    site.end_round(ann, bo)
    if target is None:
        ann.act("rematch")
    site.next_round(ann, bo)
    assert bo.write("plaster", round=first) == "too_late"
    assert bo.write("plaster", round=first + 2) == "too_late"
    assert site.visit(bo.token).own_list == []


def test_every_tab_has_the_same_seat_and_list(site):
    ann, _ = site.playing()
    ann.write("plaster")
    tab = site.visit(ann.token)
    assert (tab.seat["seat"], tab.own_list) == (0, ["plaster"])
    tab.write("lit")
    assert ann.next("word")["word"]["text"] == "lit"
    assert tab.column("name") == ["Ann", "Bo"]


def test_a_join_that_is_sent_again_takes_one_seat(site):
    site.create()
    waiting_tab = site.visit()
    assert site.visit(waiting_tab.token).ask("join", name="Ann") is None
    assert waiting_tab.ask("join", name="Ann") is None
    assert (waiting_tab.seat["seat"], waiting_tab.column("name")) == (0, ["Ann"])


def test_the_last_instant_before_the_deadline_counts_and_the_deadline_does_not(site):
    ann, _ = site.playing()
    deadline = ann.room["deadline"]
    site.now = math.nextafter(deadline, 0)
    assert ann.write("plaster") == "ok"
    site.now = deadline
    assert ann.write("lit") == "late"
    site.end_round(ann)
    assert ann.sheets[0] == {"plaster": "ok"}


def test_words_that_race_the_deadline_are_scored_unless_answered_as_late(site, monkeypatch):
    ann, bo = site.playing()
    words = [word.text for word in boggle.solve("pers/latg/sine/ters")][:160]
    add_word = live_room.store.add_word

    def add_as_time_passes(*arguments):
        add_word(*arguments)
        site.now += 2

    monkeypatch.setattr(live_room.store, "add_word", add_as_time_passes)
    for anns, bos in zip(words[:80], words[80:], strict=True):
        ann.send_word(anns)
        bo.send_word(bos)
    for seat, client in enumerate((ann, bo)):
        client.until(phase="results")
        client.catch_up()
        answers = [frame for frame in client.frames if frame["type"] == "word"]
        stored = [frame["word"]["text"] for frame in answers if not frame["late"]]
        late = [frame for frame in answers if frame["late"]]
        assert list(client.sheets[seat]) == stored
        assert len(stored) + len(late) == 80
    assert len(ann.sheets[0]) + len(ann.sheets[1]) == 90


def test_a_clock_set_back_does_not_reopen_a_round_being_scored(site, monkeypatch):
    ann, _ = site.playing()
    may_score = threading.Event()
    score = live_room.score_seats
    monkeypatch.setattr(live_room, "score_seats", lambda *a: may_score.wait(20) and score(*a))
    site.now = ann.room["deadline"]
    ann.until(phase="scoring")
    site.now -= 30
    assert ann.write("plaster") == "late"
    may_score.set()
    assert ann.until(phase="results")["winners"] == [0, 1]


def test_a_round_that_expired_while_the_server_was_down_is_scored_once(site):
    ann, _ = site.playing(target=50)
    ann.write("plaster")
    ann.write("plertg")
    site.stop()
    site.now += 1_000
    site.start()
    ann = site.visit(ann.token)
    ann.until(phase="results")
    ann.act("allow", text="plertg", allowed=True)

    site.restart()
    ann = site.visit(ann.token)
    assert (ann.column("total"), ann.summary["allowed"]) == ([8, 0], ["plertg"])
    site.next_round(ann)
    site.restart()
    ann = site.visit(ann.token)
    assert (ann.column("total"), ann.own_list) == ([8, 0], [])


def test_a_room_whose_dictionary_is_gone_says_so_and_waits_for_it(site):
    with_club = Solvers(HostConfig(own_dictionaries={"club": Dictionary(["plertg"])}))
    site.restart(with_club)
    ann, _ = site.playing(dictionary="club")
    ann.write("plertg")
    site.restart()
    site.now += 1_000
    refusal = site.open(ann.token).next("farewell")
    assert refusal["code"] == "room_unplayable"
    assert "'club'" in refusal["message"]

    site.restart(with_club)
    ann = site.visit(ann.token)
    ann.until(phase="results")
    assert ann.column("total") == [3, 0]


def test_past_rounds_go_only_to_their_players_with_their_own_list_whole(site, monkeypatch):
    monkeypatch.setattr(frames, "MAX_PAST_WORDS", 0)
    ann, bo = site.playing()
    ann.write("plaster")
    bo.write("lit")
    site.end_round(ann, bo)
    assert ann.act("rematch") is None
    site.next_round(ann, bo)
    site.end_round(ann, bo)
    assert ann.act("rematch") is None
    cy = site.join("Cy")
    site.restart()
    past, _ = (frame for frame in site.visit(bo.token).frames if frame["type"] == "past")
    lists = [(p["name"], p["score"], p["words"] and len(p["words"])) for p in past["players"]]
    assert lists == [("Ann", 5, None), ("Bo", 1, 1)]
    assert "past" not in [frame["type"] for frame in site.visit(cy.token).frames]
