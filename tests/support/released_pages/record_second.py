"""Have the second release write `second.json`, by playing in its own pages.

cd tests && python -m support.released_pages.record_second PATH/TO/THE/RELEASE/bin/python
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from support.browser import button, choose_settings, dealt, enter, finish, open_board, stop_clock
from support.real_dice import BOARD, field, score
from support.server import LiveServer


def play(page):
    stop_clock(page)
    open_board(page, rules="word_hunt")
    finish(page, "plaster")
    dealt(page, lambda: choose_settings(page, {"Dice": "Big, 5×5", "Time": "5:00"}))

    page.goto("/table")
    field(page, "Player 1’s name").fill("Zoë")
    page.get_by_label("Target score").fill("50")
    score(page, BOARD, "plaster eat", "pears")
    button(page, "New match").click()
    score(page, "persa latgb sinec tersd abcde", "plaster eat", "pears")
    button(page, "Next round").click()

    open_board(page, "qi/te", time=60)
    enter(page, "quiet")
    button(page, "Share").click()
    link = urlsplit(page.get_by_role("textbox", name="Link").input_value())
    return {"link": f"/?{link.query}", "storage": page.evaluate("({ ...localStorage })")}


def main():
    sys.executable = sys.argv[1]
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder, "rooms.db")) as server,
        sync_playwright() as playwright,
    ):
        chromium = shutil.which("chromium-headless-shell")
        kept = play(
            playwright.chromium.launch(executable_path=chromium).new_page(base_url=server.url)
        )
    text = json.dumps(kept, indent=2, ensure_ascii=False)
    Path(__file__).with_name("second.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
