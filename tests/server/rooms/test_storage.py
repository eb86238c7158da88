import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from boggle import BoggleError
from boggle._server.rooms import opening, schema

VERSION_1 = Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8")
ANN, BO = "a" * 32, "b" * 32


def run(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


@pytest.fixture
def data(unstarted_site):
    run(unstarted_site.data, VERSION_1)
    return unstarted_site.data


def crash_after(path, script):
    """Run a script in a process that dies, so that its log is left beside the file."""
    program = "import os, sqlite3, sys; d = sqlite3.connect(sys.argv[1]); "
    program += "d.executescript(sys.argv[2]); os._exit(0)"
    subprocess.run([sys.executable, "-c", program, path, script], check=True)


def files_beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def assert_refused_and_unchanged(path, cause):
    before = files_beside(path)
    with pytest.raises(BoggleError, match=cause) as refusal:
        opening.open_database(path)
    assert str(path) in str(refusal.value)
    assert files_beside(path) == before


def test_a_version_1_room_plays_on(unstarted_site, data):
    site = unstarted_site
    site.start()
    bo = site.visit(BO, "MIDWAY")
    assert (bo.column("name"), bo.column("total")) == (["Ann", "Bø"], [5, 1])
    assert (bo.room["deadline"], bo.own_list) == (site.now + 180, ["lit", "line"])
    assert bo.write("plasters") == "ok"
    site.end_round(bo)
    assert (bo.column("total"), bo.sheets[0]) == ([10, 13], {"lit": "shared", "plaster": "ok"})


def test_version_1_results_and_lobbies_open(unstarted_site, data):
    unstarted_site.start()
    ann = unstarted_site.visit(ANN, "SCORED")
    assert (ann.sheets, ann.summary["allowed"]) == ({0: {"plertg": "ok"}, 1: {}}, ["plertg"])
    assert (ann.column("total"), ann.room["winners"]) == ([3, 0], [0])
    assert unstarted_site.join("Cy", "LOBBY0").room["settings"]["dice"] == "big"


def test_a_version_2_match_plays_on_and_its_results_open(unstarted_site):
    site = unstarted_site
    run(site.data, Path(__file__).with_name("version_2.sql").read_text(encoding="utf-8"))
    site.now = 1_798_752_240
    site.start()
    bo = site.visit(BO, "MIDWAY")
    assert (bo.column("total"), bo.own_list) == ([10, 1], ["petty", "teeth"])
    site.end_round(bo)
    assert (bo.column("total"), bo.sheets[0]) == ([13, 3], {"teepee": "ok", "petty": "shared"})
    ann = site.visit(ANN, "SCORED")
    assert (ann.column("total"), ann.sheets[1]) == ([11, 2], {"anconal": "shared", "errhd": "ok"})


def test_an_older_database_is_migrated_once(data, monkeypatch):
    steps = [*schema.MIGRATIONS, "ALTER TABLE players ADD colour TEXT DEFAULT 'red'"]
    monkeypatch.setattr(opening, "MIGRATIONS", steps)
    for _ in range(2):
        opening.open_database(data).close()
    assert query(data, "PRAGMA user_version") == [(len(steps),)]
    assert query(data, "SELECT colour FROM players") == [("red",)] * 4


def test_a_failed_migration_leaves_the_old_version_whole(data, monkeypatch):
    monkeypatch.setattr(opening, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM words", "NO SQL"])
    with pytest.raises(BoggleError, match="cannot be used"):
        opening.open_database(data)
    assert query(data, "PRAGMA user_version") == [(1,)]
    assert query(data, "SELECT count(*) FROM words") == [(5,)]


def test_a_newer_database_is_refused(data):
    run(data, "PRAGMA user_version = 99")
    assert_refused_and_unchanged(data, "newer release")


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"x",
        lambda good: b"my shopping list\n" * 100,
        lambda good: good[: len(good) // 2],
        lambda good: good[:4096] + b"\xff" * 4096 + good[8192:],
    ],
    ids=["one byte", "text", "cut short", "a bad page"],
)
def test_a_corrupt_database_is_refused(data, damage):
    data.write_bytes(damage(data.read_bytes()))
    assert_refused_and_unchanged(data, "corrupt")


def test_another_programs_database_is_refused(tmp_path):
    run(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    assert_refused_and_unchanged(tmp_path / "other.db", "another program")


@pytest.mark.parametrize("locking", ["NORMAL", "EXCLUSIVE"])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 7", "another program"),
        ("PRAGMA user_version = 0", "cannot be used"),
        ("PRAGMA user_version = -1", "corrupt"),
    ],
)
def test_a_refused_database_keeps_its_pending_wal(data, locking, change, cause):
    crash_after(data, f"PRAGMA locking_mode = {locking}; PRAGMA journal_mode = WAL; {change}")
    assert files_beside(data)["rooms.db-wal"]
    assert_refused_and_unchanged(data, cause)


def test_a_refused_database_keeps_its_hot_journal(tmp_path):
    other = tmp_path / "other.db"
    crash_after(
        other,
        "CREATE TABLE recipes (text); PRAGMA cache_size = 1;"
        "BEGIN; INSERT INTO recipes VALUES (zeroblob(500000))",
    )
    assert files_beside(other)["other.db-journal"]
    assert_refused_and_unchanged(other, "another program")


def test_a_database_that_is_written_while_it_is_judged_is_locked_and_not_corrupt(data, monkeypatch):
    copy = shutil.copyfile
    with closing(opening.open_database(data)) as server:

        def copy_then_write(original, target):
            copy(original, target)
            server.execute("UPDATE rooms SET used = used + 1")

        monkeypatch.setattr(shutil, "copyfile", copy_then_write)
        with pytest.raises(BoggleError, match="locked"):
            opening.open_database(data)


def test_a_commit_is_flushed_through_the_drives_cache(data):
    with closing(opening.open_database(data)) as database:
        assert database.execute("PRAGMA fullfsync").fetchone()[0] == 1
        assert database.execute("PRAGMA synchronous").fetchone()[0] == 2


def test_a_database_that_another_server_holds_is_refused(data):
    with closing(opening.open_database(data)):
        assert_refused_and_unchanged(data, "locked")
    opening.open_database(data).close()


def test_a_directory_is_refused_and_a_missing_one_is_made(tmp_path):
    with pytest.raises(BoggleError, match="cannot be opened"):
        opening.open_database(tmp_path)
    opening.open_database(tmp_path / "new föl?der" / "rooms.db").close()
    assert query(tmp_path / "new föl?der" / "rooms.db", "SELECT * FROM rooms") == []


def test_one_unreadable_room_is_left_alone_and_the_others_open(unstarted_site, data):
    run(data, "UPDATE rooms SET settings = 'torn' WHERE code = 'MIDWAY'")
    site = unstarted_site
    site.start()
    assert site.open(BO, "MIDWAY").next("farewell")["code"] == "room_unreadable"
    assert site.visit(BO, "SCORED").seat["seat"] == 1
    site.stop()
    assert query(data, "SELECT settings FROM rooms WHERE code = 'MIDWAY'") == [("torn",)]
