"""What the releases' solo game and real-dice page stored and shared: see the two scripts."""

import json
from pathlib import Path

_BROWSERS = json.loads(Path(__file__).with_name("browsers.json").read_text(encoding="utf-8"))

STARTED = _BROWSERS["started"]
SOLO_GAMES = _BROWSERS["solo"]
REAL_DICE = _BROWSERS["real_dice"]
SECOND_RELEASE = json.loads(Path(__file__).with_name("second.json").read_text(encoding="utf-8"))
