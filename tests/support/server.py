"""`boggle serve` in a process of its own, on the loopback."""

import re
import subprocess
import sys


class LiveServer:
    """A running server at `url`. Give `port` to bring one back where another was."""

    def __init__(self, data_path, *options, port=0):
        command = ["serve", "--port", str(port), "--data", str(data_path), *map(str, options)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "boggle", *command], stdout=subprocess.PIPE, text=True
        )
        line = self.process.stdout.readline()
        address = re.search(r"http://127\.0\.0\.1:(\d+)", line)
        if address is None:
            self.kill()
            raise RuntimeError(f"boggle serve printed no address: {line!r}")
        self.url = address[0]
        self.port = int(address[1])

    def kill(self):
        """End it as `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            self.kill()


def refusal(response, status=400):
    """The code and message of an answer that must be an error in the API's one format."""
    assert response.status_code == status, response.text
    assert list(response.json()) == ["error"]
    return response.json()["error"]["code"], response.json()["error"]["message"]
