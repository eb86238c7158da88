"""Debian's WebKit, the engine of Safari, over the WebDriver protocol and on a screen of its own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

from support.driven import PATIENCE_SECONDS, DrivenBrowser


class WebKit(DrivenBrowser):
    def __init__(self, client):
        self._client = client
        self._session = ""
        self._session = "/" + self._send("", capabilities={})["sessionId"]
        self._send("/window/rect", width=1200, height=900)

    def goto(self, url):
        self._send("/url", url=url)

    def quit(self):
        self._client.delete(f"/session{self._session}")

    def _run(self, script):
        return self._send("/execute/sync", script=f"return {script}", args=[])

    def _act(self, sources):
        self._send("/actions", actions=sources)

    def _send(self, command, **parameters):
        answer = self._client.post(f"/session{self._session}{command}", json=parameters)
        assert answer.status_code == 200, answer.text
        return answer.json()["value"]


@contextmanager
def open_webkit(home):
    """WebKit's own small browser, which keeps its files in a new folder."""
    if not all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])):
        pytest.skip("this test needs Debian's `webkit2gtk-driver` and `xvfb`")
    home.mkdir()
    with ExitStack() as stack:

        def start(command, **options):
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.terminate)
            return process

        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
        display = start(command, stdout=subprocess.PIPE, text=True).stdout.readline().strip()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        settings = {"DISPLAY": f":{display}", "HOME": str(home), "LANG": "en_US.UTF-8"}
        # Without a graphics card, drawing in software is the quicker way.
        settings |= {"PATH": os.environ["PATH"], "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        start(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"], env=settings)

        url = f"http://127.0.0.1:{port}"
        client = httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False)
        stack.enter_context(client)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.ConnectError):
                client.get("/status")
                break
            time.sleep(0.05)
        browser = WebKit(client)
        stack.callback(browser.quit)
        yield browser
