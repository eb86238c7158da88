"""What real clients put on the wire, sent over plain sockets to a server in this process."""

import http.client
import json
import socket
import threading
import time

import pytest
import uvicorn
from websockets.sync.client import connect

import boggle
from boggle._server import limits, listening
from boggle._server.app import create_app
from boggle._server.solvers import Solvers

H2C = (
    b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
    b"HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"
)
SHORT_DEADLINE = 0.3


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    app = create_app(Solvers(), tmp_path_factory.mktemp("protocol") / "games.db")
    config = listening.configure(app)
    # So that only the deadline of a request can close a connection.
    config.timeout_keep_alive = 600
    server = uvicorn.Server(config)
    with listening.listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield listener.getsockname()
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(address):
    with socket.create_connection(address, timeout=15) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield connection


@pytest.fixture
def _short_deadline(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARRIVAL_SECONDS", SHORT_DEADLINE)


def roll_request(seed, headers=b""):
    body = json.dumps({"seed": seed}).encode()
    head = b"POST /api/v1/roll HTTP/1.1\r\nHost: here\r\n%bContent-Length: %d\r\n\r\n"
    return head % (headers, len(body)) + body


def answer(client):
    with http.client.HTTPResponse(client) as response:
        response.begin()
        return json.load(response)


def rest_of(client):
    """All that arrives until the server closes the connection."""
    received = b""
    try:
        while chunk := client.recv(65_536):
            received += chunk
    except ConnectionError:
        pass
    return received


@pytest.mark.parametrize(
    "offer",
    [
        H2C,
        H2C + b"Connection: close\r\n",
        b"Connection: upgrade\r\nUpgrade: TLS/1.2, h2c\r\n",
        H2C + b"Expect: 100-continue\r\n",
    ],
)
def test_a_request_that_offers_an_upgrade_keeps_its_body(client, offer):
    client.sendall(roll_request(7, offer))
    assert answer(client)["board"] == boggle.roll(seed=7).code


def test_the_body_may_come_after_the_offer_or_in_pieces(client):
    request = roll_request(7, H2C)
    end_of_head = request.index(b"\r\n\r\n") + 4
    for cut in [20, end_of_head - 1, end_of_head, end_of_head + 3]:
        client.sendall(request[:cut])
        time.sleep(0.05)
        client.sendall(request[cut:])
        assert answer(client)["seed"] == 7


def test_a_chunked_body_may_follow_the_offer(client):
    head = b"POST /api/v1/roll HTTP/1.1\r\nHost: here\r\n%bTransfer-Encoding: chunked\r\n\r\n" % H2C
    client.sendall(head + b'8\r\n{"seed":\r\n2\r\n7}\r\n0\r\n\r\n')
    assert answer(client)["seed"] == 7


def test_requests_that_are_sent_together_are_answered_in_order(client):
    last = roll_request("last", b"Connection: close\r\n")
    client.sendall(roll_request("first", H2C) + roll_request("second", H2C) + last)
    received = rest_of(client)
    assert received.count(b"200 OK") == 3
    assert received.index(b"first") < received.index(b"second") < received.index(b"last")


@pytest.mark.usefixtures("_short_deadline")
@pytest.mark.parametrize(
    "sent",
    [b"", roll_request(7)[:30], roll_request(7)[:-3], roll_request(7, H2C)[:-3]],
    ids=["nothing", "half a head", "half a body", "half a body after an offer"],
)
def test_a_connection_that_stalls_is_closed(client, sent):
    client.sendall(sent)
    assert rest_of(client) == b""


@pytest.mark.parametrize("sent", [roll_request(7)[:30], roll_request(7)[:-3]])
@pytest.mark.usefixtures("_short_deadline")
def test_a_later_request_has_the_deadline_too(client, sent):
    client.sendall(roll_request(7))
    assert answer(client)["seed"] == 7
    client.sendall(sent)
    assert rest_of(client) == b""


@pytest.mark.usefixtures("_short_deadline")
def test_a_body_that_is_refused_unread_does_not_hold_the_connection(client):
    client.sendall(b"POST /api/v1/roll HTTP/1.1\r\nHost: a\r\nContent-Length: 9999999\r\n\r\n{")
    assert answer(client)["error"]["code"] == "limit_error"
    client.sendall(b" ")
    assert rest_of(client) == b""


@pytest.mark.usefixtures("_short_deadline")
def test_a_trickle_does_not_put_the_deadline_off(client):
    def trickle():
        client.sendall(b"POST /api/v1/roll HTTP/1.1\r\nX-Slow: ")
        for _ in range(300):
            client.sendall(b"x")
            time.sleep(0.05)

    with pytest.raises(ConnectionError):
        trickle()


def test_a_slow_answer_and_a_websocket_outlive_the_deadline(address, monkeypatch):
    def slow_roll(**options):
        time.sleep(2.5)
        return boggle.Board("ea/st")

    monkeypatch.setattr(limits, "MAX_ARRIVAL_SECONDS", 2)
    monkeypatch.setattr(boggle, "roll", slow_roll)
    pages = http.client.HTTPConnection(*address)
    pages.request("POST", "/r/BCDFGH")
    assert json.load(pages.getresponse())["created"]
    with connect(f"ws://127.0.0.1:{address[1]}/r/BCDFGH/socket", proxy=None) as room:
        pages.request("POST", "/api/v1/roll")
        assert json.load(pages.getresponse())["board"] == "ea/st"
        assert room.ping().wait(15)
    pages.close()
