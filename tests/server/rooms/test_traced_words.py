"""Words that come with a path."""

import sqlite3
from contextlib import closing

import pytest

from boggle import Board
from boggle._play.host_config import HostConfig
from support.sloshy import BOARD, THROUGH_THE_3W


@pytest.fixture
def players(site, monkeypatch):
    monkeypatch.setattr(HostConfig, "roll", lambda *given: Board(BOARD))
    return site.playing(rules="ruzzle")


def test_a_traced_word_earns_its_own_path_after_a_restart(site, players):
    ann, bo = players
    assert (ann.write("sloshy", path=THROUGH_THE_3W), bo.write("sloshy")) == ("ok", "ok")
    site.restart()
    ann = site.visit(ann.token)
    [word] = ann.seat["words"]
    assert (word["points"], word["path"]) == (46, list(map(list, THROUGH_THE_3W)))
    site.end_round(ann)
    assert ann.column("score") == [46, 82]


def test_a_path_that_does_not_spell_the_word_is_refused_and_not_stored(players):
    ann, _ = players
    for path in (THROUGH_THE_3W[::-1], [], [[9, 10**20]]):
        assert ann.write("sloshy", path=path) == "bad_path"
    for path in ("a1", [[0]], [[0, 0]] * 65):
        assert ann.act("word", id=1, text="sloshy", path=path) == "bad_message"
    assert ann.write("sloshy", path=THROUGH_THE_3W) == "ok"


def test_the_words_of_a_version_2_database_earn_their_best(site, players):
    ann, _ = players
    ann.write("sloshy")
    site.stop()
    with closing(sqlite3.connect(site.data)) as database:
        database.executescript(
            "ALTER TABLE words DROP path; DROP TABLE past_rounds; PRAGMA user_version = 2"
        )
    site.start()
    ann = site.visit(ann.token)
    assert ann.write("slosh", path=THROUGH_THE_3W[:-1]) == "ok"
    site.end_round(ann)
    assert ann.column("score") == [82 + 29, 0]
