"""The functions that change each page's state, which run in Node, with no browser."""

import json
import os
from pathlib import Path

import pytest

from boggle._play.host_config import HostConfig
from boggle._site.description import describe
from support.npm_package import program, succeed

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("file", sorted(path.name for path in FOLDER.glob("*.test.js")))
def test_the_changes_of_a_state(file):
    choices = json.dumps(describe(HostConfig(), has_rooms=True)["choices"])
    printed = succeed([program("node"), file], FOLDER, env=os.environ | {"CHOICES": choices})
    assert "pass 0" not in printed
