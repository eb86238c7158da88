"""A client of the HTTP API: rolls a board, and scores the words that you type.

Start `boggle serve`, then run: python examples/http_client.py [URL] [SEED]
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def post(server: str, route: str, **body: object) -> Any:
    """Call a route, and leave with the server's own message if it refuses."""
    headers = {"Content-Type": "application/json"}
    request = Request(f"{server}/api/v1/{route}", json.dumps(body).encode(), headers)
    try:
        with urlopen(request, timeout=10) as response:
            return json.load(response)
    except HTTPError as error:
        sys.exit(json.load(error)["error"]["message"])
    except URLError as error:
        sys.exit(f"cannot reach {server}: {error.reason}")


def main(server: str = "http://127.0.0.1:8000", seed: str | None = None) -> None:
    """Play one untimed round."""
    roll = post(server, "roll", seed=seed)
    for row in roll["rows"]:
        print(*(tile.capitalize().ljust(2) for tile in row))

    print("Your words, on one line:")
    lists = {"you": sys.stdin.readline().split()}
    result = post(server, "score-round", board=roll["board"], lists=lists)
    for word in result["words"]["you"]:
        print(f"{word['text']}: {word['points']} ({word['status']})")

    maximum = post(server, "solve", board=roll["board"])["score"]
    print(f"You scored {result['scores']['you']} of {maximum}.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
