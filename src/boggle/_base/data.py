"""The files that ship in `_data`."""

import json
import os
from functools import cache
from typing import Any


def data_path(file_name: str) -> str:
    return os.path.join(os.path.dirname(os.path.dirname(__file__)), "_data", file_name)


@cache
def json_data(file_name: str) -> Any:
    """Return what a JSON file holds. Callers share it, so none may change it."""
    with open(data_path(file_name), "rb") as file:
        return json.load(file)
