import re
import signal
import socket
import subprocess
import sys

import httpx
import ifaddr
import pytest

import boggle
from boggle._play.host_config import HostConfig
from boggle._play.settings import Settings
from boggle._server import listening
from boggle._server.solvers import Solvers
from support.server import LiveServer, refusal

ORIGIN = "http://front-end.test"


@pytest.fixture(scope="module")
def custom(tmp_path_factory):
    """A client of a server that was given a word file, dice, a shortest word and an origin."""
    folder = tmp_path_factory.mktemp("custom")
    (folder / "mine.txt").write_text("at\ntase\nstraße\n", encoding="utf-8")
    options = ["--dictionary", folder / "mine.txt", "--dice", "big", "--min-length", 2]
    with (
        LiveServer(folder / "games.db", *options, "--cors", f"{ORIGIN}/") as running,
        httpx.Client(base_url=running.url, trust_env=False) as client,
    ):
        yield client


def words(client, **body):
    return [word["text"] for word in client.post("/api/v1/solve", json=body).json()["words"]]


def test_the_options_are_the_defaults_of_the_api_and_the_game(custom):
    assert words(custom, board="ea/st") == ["at", "tase"]
    assert words(custom, board="str/eßa", dictionary="mine", rules="big") == ["straße"]
    assert "east" in words(custom, board="ea/st", dictionary="english")
    assert len(custom.post("/api/v1/roll").json()["rows"]) == 5
    static = re.search(r"static/\w+", custom.get("/").text)[0]
    assert custom.get(f"/{static}/site.json").json()["choices"]["defaults"] == {
        "language": "english",
        "rules": None,
        "dice": "big",
        "vowels": None,
        "dictionary": "mine",
        "min_length": 2,
        "seconds": 180,
        "diagonals": True,
        "rules_version": 2,
    }


def test_a_word_file_is_known_by_its_name_alone(custom):
    answer = custom.post("/api/v1/solve", json={"board": "ea/st", "dictionary": "mine.txt"})
    assert refusal(answer)[1].count("one of: mine, english, common")


def test_only_an_english_word_file_has_obscure_words():
    english = boggle.Dictionary.builtin("common").edited(add=["tase"], remove=["eat"])
    solvers = Solvers(
        HostConfig(
            own_dictionaries={"english2": english, "mine": boggle.Dictionary(["straße", "see"])}
        )
    )
    assert "tase" not in solvers.common_words(Settings(dictionary="english2"))
    assert solvers.common_words(Settings(dictionary="mine")) is None


def test_cors_lets_only_the_named_origin_read_answers_and_errors(custom):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-any"}
    preflight = custom.options("/api/v1/solve", headers={"Origin": ORIGIN, **asking})
    refused = custom.post("/api/v1/solve", headers={"Origin": ORIGIN})
    stranger = custom.post("/api/v1/roll", headers={"Origin": "http://other.test"})
    assert (preflight.status_code, refused.status_code) == (200, 400)
    assert preflight.headers["access-control-allow-origin"] == ORIGIN
    assert refused.headers["access-control-allow-origin"] == ORIGIN
    assert "access-control-allow-origin" not in stranger.headers


def failure(data, *options):
    """The message of a server that must refuse to start, before it prints an address."""
    command = [sys.executable, "-m", "boggle", "serve", "--port", "0", "--data", data, *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1
    return result.stderr


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}" in failure(tmp_path / "games.db", "--port", port)


def test_bad_options_are_one_line(tmp_path):
    assert "nowhere.txt" in failure(tmp_path / "games.db", "--dictionary", "nowhere.txt")
    assert "standard" in failure(tmp_path / "games.db", "--rules", "mine")


def test_a_database_that_cannot_be_used_is_one_line_and_left_alone(tmp_path):
    data = tmp_path / "games.db"
    data.write_text("a shopping list\n" * 100)
    assert "games.db" in failure(data)
    assert data.read_text() == "a shopping list\n" * 100


def test_ctrl_c_ends_it_with_130(tmp_path):
    with LiveServer(tmp_path / "games.db") as running:
        assert httpx.get(running.url, trust_env=False).status_code == 200
        running.process.send_signal(signal.SIGINT)
        running.process.communicate(timeout=30)
        assert running.process.returncode == 130


def test_listening_everywhere_names_the_addresses_that_phones_can_use(monkeypatch):
    addresses = ["127.0.0.1", "169.254.3.4", "192.168.1.20", ("fe80::1", 0, 2)]
    adapter = ifaddr.Adapter("en0", "en0", [ifaddr.IP(ip, 24, "en0") for ip in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert listening.urls("0.0.0.0", 80) == ["http://127.0.0.1:80", "http://192.168.1.20:80"]
    assert listening.urls("127.0.0.1", 80) == ["http://127.0.0.1:80"]
    assert listening.urls("::1", 80) == ["http://[::1]:80"]
