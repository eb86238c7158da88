"""A server in this process, whose clock and board the tests choose, and clients for it."""

import contextlib
import functools
import itertools
import json
import secrets
import socket
import threading

import httpx
import pytest
import uvicorn
from websockets.sync.client import connect

from boggle import Board
from boggle._play.host_config import HostConfig
from boggle._server import rooms
from boggle._server.app import create_app
from boggle._server.rooms import connection
from boggle._server.rooms.registry import RoomRegistry
from boggle._server.solvers import Solvers

PATIENCE = 20


class Client:
    """Speaks to a room as its page does, and keeps every frame."""

    def __init__(self, socket, token):
        self.socket = socket
        self.token = token or secrets.token_hex(16)
        self.frames = []
        self.room = self.seat = self.summary = None
        self.sheets = {}
        self.late = {}
        self._ids = itertools.count()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] in ("room", "seat", "summary"):
            setattr(self, frame["type"], frame)
        elif frame["type"] == "sheet":
            self.sheets[frame["seat"]] = {word["text"]: word["status"] for word in frame["words"]}
        elif frame["type"] == "late":
            self.late[frame["seat"]] = frame["waiting"], frame["accepted"]
        return frame

    def next(self, *kinds):
        while (frame := self.receive())["type"] not in kinds:
            pass
        return frame

    def until(self, **wanted):
        """Read on until the room has these values."""
        while not (self.room and wanted.items() <= self.room.items()):
            self.receive()
        return self.room

    def catch_up(self):
        """Read all that the server has sent, and give the code of any refusal among it."""
        start = len(self.frames)
        self.send("ping")
        self.next("clock")
        return next((f["code"] for f in self.frames[start:] if f["type"] == "error"), None)

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.catch_up()

    def act(self, kind, **fields):
        return self.ask(kind, round=self.room["round"], **fields)

    def hello(self):
        self.send("hello", token=self.token)
        self.next("room")
        self.catch_up()
        return self

    def send_word(self, text, round=None, **more):
        self.send("word", id=next(self._ids), round=round or self.room["round"], text=text, **more)

    def write(self, text, round=None, **more):
        """Send a word, and give its status, "late", or the code of its refusal."""
        self.send_word(text, round, **more)
        while (frame := self.next("word", "error"))["id"] is None:
            pass
        if frame["type"] == "error":
            return frame["code"]
        return "late" if frame["late"] else frame["word"]["status"]

    def column(self, name):
        return [player[name] for player in self.room["players"]]

    @property
    def own_list(self):
        return [word["text"] for word in self.seat["words"]]


class Guests:
    """Makes rooms and clients on the server at `port`."""

    def __init__(self):
        self.port = None
        self._sockets = contextlib.ExitStack()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def request(self, method, path, **options):
        return httpx.request(method, self.url + path, trust_env=False, timeout=PATIENCE, **options)

    def create(self, code="TABLE1", **settings):
        assert self.request("POST", f"/r/{code}", json=settings).json() == {"created": True}

    def open(self, token=None, code="TABLE1", **options):
        url = f"ws://127.0.0.1:{self.port}/r/{code}/socket"
        opening = connect(url, proxy=None, close_timeout=0.1, **options)
        return Client(self._sockets.enter_context(opening), token)

    def visit(self, token=None, code="TABLE1", **options):
        return self.open(token, code, **options).hello()

    def join(self, name, code="TABLE1", **options):
        client = self.visit(code=code, **options)
        assert client.ask("join", name=name) is None
        return client

    def playing(self, code="TABLE1", **settings):
        """Ann, the host, and Bo, in a round that has just begun."""
        self.create(code, **settings)
        ann, bo = self.join("Ann", code), self.join("Bo", code)
        self.next_round(ann, bo)
        return ann, bo

    def next_round(self, host, *others):
        assert host.act("start") is None
        for client in (host, *others):
            client.until(phase="playing")

    def leave(self):
        self._sockets.close()


class Site(Guests):
    """The whole app on a thread. Its clock moves only when `now` is set."""

    def __init__(self, data):
        super().__init__()
        self.data = data
        self.now = 1_800_000_000.0
        self.ticked = threading.Event()
        self._server = None

    def start(self, solvers=None):
        app = create_app(solvers or Solvers(), self.data)
        listener = socket.create_server(("127.0.0.1", self.port or 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A small buffer lets a client that does not read fill it quickly.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16_384)
        self.port = listener.getsockname()[1]
        self._server = uvicorn.Server(
            uvicorn.Config(app, log_config=None, **rooms.UVICORN_SETTINGS)
        )
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def stop(self):
        if self._server:
            # An older Uvicorn that is stopped while it starts skips the app's shutdown.
            while not self._server.started and self._thread.is_alive():
                self._thread.join(0.01)
            self._server.should_exit = True
            self._thread.join()
            self._server = None

    def restart(self, solvers=None):
        self.stop()
        self.start(solvers)

    def let_pass(self, seconds):
        """Move the clock on, and wait until a whole tick has seen it."""
        self.now += seconds
        for _ in range(2):
            self.ticked.clear()
            assert self.ticked.wait(PATIENCE)

    def end_round(self, *clients):
        self.now = clients[0].room["deadline"]
        for client in clients:
            client.until(phase="results")
            client.catch_up()


@pytest.fixture
def guests():
    guests = Guests()
    yield guests
    guests.leave()


@pytest.fixture
def unstarted_site(tmp_path, monkeypatch):
    site = Site(tmp_path / "rooms.db")
    monkeypatch.setattr(rooms, "install", functools.partial(rooms.install, clock=lambda: site.now))
    tick = RoomRegistry._tick
    monkeypatch.setattr(RoomRegistry, "_tick", lambda registry: (tick(registry), site.ticked.set()))
    # A `Client` does not ping, and must not turn away because the machine is slow.
    monkeypatch.setattr(connection, "QUIET_SECONDS", 3_600)
    yield site
    site.leave()
    site.stop()


@pytest.fixture
def site(unstarted_site, monkeypatch):
    """A running server on which every round has the board pers/latg/sine/ters."""
    roll = HostConfig.roll
    # The real roll still runs, since it is what refuses bad dice and vowels.
    monkeypatch.setattr(
        HostConfig, "roll", lambda *given: roll(*given) and Board("pers/latg/sine/ters")
    )
    unstarted_site.start()
    return unstarted_site
