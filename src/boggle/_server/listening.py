"""Listening: the socket, the addresses that reach it, and Uvicorn."""

import gc
import ipaddress
import socket

import ifaddr
import uvicorn
from fastapi import FastAPI

from boggle import BoggleError
from boggle._server.arrival import TimedProtocol
from boggle._server.rooms import UVICORN_SETTINGS


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Connections wait in it, so its address can be printed before `run`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    everywhere = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=everywhere)
    except (OSError, TypeError) as error:
        raise BoggleError(
            f"cannot listen on {host} port {port}: {error}; try another --host or --port"
        ) from None
    # Connections inherit this. Without it, a frame that follows another waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def urls(host: str, port: int) -> list[str]:
    """Where a listener is: first for this computer, then for others on its networks."""
    if not ipaddress.ip_address(host).is_unspecified:
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]
    # An adapter's IPv4 addresses are the ones given as plain text.
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    shared = [ipaddress.ip_address(ip) for ip in own if isinstance(ip, str)]
    hosts = ["127.0.0.1", *(ip for ip in shared if not ip.is_loopback and not ip.is_link_local)]
    return [f"http://{host}:{port}" for host in hosts]


def configure(app: FastAPI) -> uvicorn.Config:
    """How Uvicorn must run the app."""
    # Warnings are off, since Uvicorn logs one for each `Upgrade: h2c`, which Java always sends.
    return uvicorn.Config(
        app, http=TimedProtocol, log_level="error", access_log=False, **UVICORN_SETTINGS
    )


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until interrupted."""
    # A solve makes thousands of tuples, and each few hundred would set off a collection.
    gc.freeze()
    gc.set_threshold(20_000)
    uvicorn.Server(configure(app)).run([listener])
