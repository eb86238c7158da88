"""JSON from users, with a bound on its depth."""

import json
from typing import Any

from boggle._base.limits import MAX_JSON_DEPTH

_TOO_DEEP = f"JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels"


def parse_json(text: str, decoder: json.JSONDecoder | None = None) -> object:
    """Parse JSON, or raise a `ValueError` that names the cause and the place."""
    try:
        value = json.loads(text) if decoder is None else decoder.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"not valid JSON at {place}: {error.msg}") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    level: list[Any] = [[value]] if text.count("[") + text.count("{") > MAX_JSON_DEPTH else []
    for _ in range(MAX_JSON_DEPTH + 1 if level else 0):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in parts for part in each if isinstance(part, list | dict)]
    if level:
        raise ValueError(_TOO_DEEP)
    return value
