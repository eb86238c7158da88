"""`language` in the API, and a server that is given a language, words or dice of its own."""

from contextlib import contextmanager

import pytest
from fastapi.testclient import TestClient

import boggle
from boggle._cli.host_options import HostOptions
from boggle._server.app import create_app
from boggle._server.solvers import Solvers
from boggle._words import builtins
from support.server import refusal


@pytest.fixture
def serving(tmp_path):
    """A client of what `boggle serve` makes of its options. `files` are written first."""

    @contextmanager
    def serve(files=(), **options):
        for name, text in dict(files).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        paths = {
            option: str(tmp_path / value) for option, value in options.items() if value in files
        }
        app = create_app(
            Solvers(HostOptions(**options | paths).read_config()), tmp_path / "games.db"
        )
        with TestClient(app, base_url="http://testserver/api/v1") as client:
            yield client

    return serve


def words(client, board, **fields):
    answer = client.post("/solve", json={"board": board, **fields})
    assert answer.status_code == 200, answer.text
    return [word["text"] for word in answer.json()["words"]]


def rolled(client, **fields):
    return client.post("/roll", json={"seed": 7, **fields}).json()["board"]


@pytest.mark.needs("languages")
def test_a_language_gives_its_words_spelling_and_dice(api):
    assert "niño" in words(api, "NI/ÑO", language="spanish")
    body = {"board": "sch/xnö", "language": "german", "word": "SCHÖN"}
    assert api.post("/check", json=body).json()["status"] == "ok"
    assert api.post("/check", json=body | {"word": "schon"}).json()["status"] == "not_on_board"
    assert rolled(api, language="russian") == boggle.roll(dice="russian", seed=7).code


def test_named_words_take_the_place_of_the_languages(api):
    assert words(api, "ea/st", language="german", dictionary="english") == words(api, "ea/st")


@pytest.mark.needs("languages")
def test_the_servers_language_is_the_default_and_english_stays_on_offer(serving):
    with serving(language="german") as client:
        assert "schön" in words(client, "sch/xnö")
        assert rolled(client) == boggle.roll(dice="german", seed=7).code
        assert "east" in words(client, "ea/st", language="english")
        assert rolled(client, language="english") == boggle.roll(seed=7).code


def test_a_language_that_is_not_installed_says_what_to_install(serving, monkeypatch):
    monkeypatch.setattr(builtins, "_installed_folder", lambda language: None)
    with serving() as client:
        for field in ["language", "dictionary"]:
            code, message = refusal(client.post("/solve", json={"board": "ea/st", field: "german"}))
            assert code == "dictionary_error"
            assert "pip install ./languages" in message
    with pytest.raises(boggle.DictionaryError, match=r"pip install \./languages"):
        HostOptions(language="german").read_config()


@pytest.mark.needs("languages")
def test_a_word_file_keeps_its_name_but_does_not_stand_for_the_language(serving):
    with serving({"french.txt": "tase\n"}, dictionary="french.txt") as client:
        assert words(client, "ea/st") == words(client, "ea/st", dictionary="french") == ["tase"]
        assert words(client, "ea/st", dictionary="french", language="french") == ["tase"]
        assert "tas" in words(client, "ea/st", language="french")
        assert "east" in words(client, "ea/st", language="english")


def test_a_language_gives_a_word_file_its_spelling(serving):
    with serving({"mine.txt": "kapı\n"}, dictionary="mine.txt") as client:
        assert words(client, "KA/PI") == []
        assert words(client, "KA/PI", dictionary="mine", language="turkish") == ["kapı"]


def test_a_server_may_have_a_language_with_only_its_own_words_and_dice(serving):
    files = {"mine.txt": "kapı\n", "zar.txt": "\ufeffK,K\r\nA,A\r\nP,P\r\nI,I\r\n"}
    with serving(files, language="turkish", dictionary="mine.txt", dice="zar.txt") as client:
        board = rolled(client)
        assert sorted(board) == sorted("ka/pı")
        assert rolled(client, dice="zar") == rolled(client, language="turkish") == board
        assert words(client, "KA/PI") == words(client, board, language="turkish") == ["kapı"]


def test_a_dice_file_never_takes_a_built_in_name_and_is_never_a_path(serving, tmp_path):
    with serving({"big.txt": "aa\nbb\ncc\ndd\n"}, dice="big.txt") as client:
        assert sorted(rolled(client, dice="custom")) == sorted("ab/cd")
        assert rolled(client, dice="big") == boggle.roll(dice="big", seed=7).code
        code, message = refusal(client.post("/roll", json={"dice": str(tmp_path / "big.txt")}))
        assert code == "dice_error"
        assert "custom" in message


@pytest.mark.needs("languages")
@pytest.mark.parametrize(
    ("options", "fields", "name"),
    [
        ({}, {"language": "german", "dictionary": "common"}, "german_common"),
        ({"language": "german"}, {"dictionary": "kids"}, "german_kids"),
        ({"language": "german", "dictionary": "kids"}, {}, "german_kids"),
        ({"language": "german"}, {"language": "english", "dictionary": "kids"}, "kids"),
    ],
)
def test_common_and_kids_are_the_languages(serving, options, fields, name):
    with serving(**options) as client:
        answer = client.post("/solve", json={"board": "pers/latg/sine/ters", **fields}).json()
    assert answer == boggle.solve("pers/latg/sine/ters", dictionary=name).to_dict()


@pytest.mark.parametrize("fields", [{"dice": "new"}, {"language": "english"}])
def test_a_rolled_qu_reads_back_on_a_server_whose_dice_have_a_bare_q(serving, fields):
    with serving(dice="french") as client:
        code = client.post("/roll", json={"seed": 0, **fields}).json()["board"]
        assert code == "tjio/xefr/nsrg/h[qu]pi"
        assert words(client, code) == [word.text for word in boggle.solve(boggle.roll(seed=0))]
