import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

import boggle


def transcript(site, code, anns_words):
    """Every frame that Bo, a visitor and a latecomer get until the round ends."""
    ann, bo = site.playing(code)
    visitor = site.visit(code=code)
    for anns, bos in zip(anns_words, ["plaster", "lit", "zzz"], strict=True):
        if anns:
            ann.write(anns)
        bo.write(bos)
    others = [bo, visitor, site.join("Cy", code), site.visit(bo.token, code)]
    for client in others:
        client.catch_up()
    return [client.frames for client in others]


def test_no_frame_depends_on_what_another_player_writes(site):
    silent = transcript(site, "TABLE1", [None] * 3)
    assert transcript(site, "TABLE2", ["plaster", "lit", "zzz"]) == silent
    assert transcript(site, "TABLE3", ["plasters", "perlat", "sine"]) == silent


def test_no_frame_holds_an_answer_a_token_or_an_unknown_field(site):
    ann, bo = site.playing()
    ann.write("plasters")
    bo.write("lit")
    bo.catch_up()
    fields = {key for frame in bo.frames for key in frame}
    assert fields == {
        *("type", "now", "seat", "round", "words", "id", "word", "phase", "settings", "host"),
        *("round_number", "rows", "deadline", "players", "winners"),
        *("absent_host", "board", "bonuses", "late", "why", "wording"),
    }
    sent = json.dumps(bo.frames)
    answers = {word.text for word in boggle.solve("pers/latg/sine/ters")} - fields
    assert [text for text in answers if f'"{text}"' in sent] == ["lit"]
    assert ann.token not in sent


def test_the_board_is_covered_until_the_start_and_then_the_same_for_all(unstarted_site):
    site = unstarted_site
    site.start()
    boards = set()
    for code in ("TABLE1", "TABLE2"):
        ann, bo = site.playing(code)
        lobby = [f for f in ann.frames + bo.frames if f.get("phase") == "lobby"]
        assert {frame["rows"] for frame in lobby} == {None}
        assert ann.room == bo.room
        boards.add(str(ann.room["rows"]))
    assert len(boards) == 2


def test_a_visitor_sees_neither_the_board_nor_the_lists(site):
    ann, _ = site.playing()
    visitor = site.visit()
    ann.write("plaster")
    assert visitor.write("lit") == "not_joined"
    site.end_round(ann, visitor)
    assert {frame.get("rows") for frame in visitor.frames} == {None}
    assert "plaster" not in json.dumps(visitor.frames)


@pytest.mark.parametrize(
    "name", ["Ann", " ann ", "Ann\u3164", "A\ufe0fnn", "\N{FULLWIDTH LATIN CAPITAL LETTER A}NN"]
)
def test_a_name_does_not_take_a_seat(site, name):
    ann, _ = site.playing()
    ann.write("plaster")
    ann.socket.close()
    stranger = site.visit()
    assert stranger.ask("join", name=name) == "name_taken"
    assert (stranger.seat["seat"], stranger.own_list) == (None, [])


def test_a_token_is_good_for_one_room_and_one_seat(site):
    ann, bo = site.playing()
    site.create("TABLE2")
    assert site.visit(ann.token, "TABLE2").seat["seat"] is None
    assert bo.ask("hello", token=ann.token) == "bad_message"
    assert site.open().ask("join", name="Cy") == "bad_message"
    assert site.open().ask("hello", token="short") == "bad_message"


def test_only_the_host_can_do_the_hosts_actions(site):
    ann, bo = site.playing(target=50)
    bo.write("plertg")
    site.end_round(ann, bo)
    for client, refusal in ((bo, "not_host"), (site.visit(), "not_joined")):
        assert client.act("allow", text="plertg", allowed=True) == refusal
        assert client.ask("configure", settings=bo.room["settings"]) == refusal
        assert [client.act(a) for a in ("start", "finish", "rematch")] == [refusal] * 3
    assert site.visit(ann.token).room == ann.room


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", "//["])
def test_another_sites_page_is_refused(site, origin):
    site.create()
    with pytest.raises(InvalidStatus, match="403"):
        site.open(origin=origin)
    assert site.request("POST", "/r/TABLE2", headers={"Origin": origin}).status_code == 400
    assert site.visit(origin=site.url).room["phase"] == "lobby"


def test_the_database_holds_names_as_text_and_no_token(site):
    name = "'); DROP TABLE players; --"
    site.create()
    token = site.join(name).token
    site.restart()
    assert site.visit(token).column("name") == [name]
    site.stop()
    with closing(sqlite3.connect(site.data)) as database:
        assert token not in "".join(database.iterdump())
