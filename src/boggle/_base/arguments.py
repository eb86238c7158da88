"""Checks of arguments' types, shared by the public calls."""

import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from boggle._base.errors import BoggleError, quoted

T = TypeVar("T")
_MOST_WORKERS = 1024


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def as_int(value: object, name: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an integer", value)
    return operator.index(value)


def as_int_pair(value: object, name: str, wanted: str) -> tuple[int, int]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise wrong_type(name, wanted, value)
    return as_int(value[0], f"each part of {name}"), as_int(value[1], f"each part of {name}")


def as_bool(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def as_str(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return value


def as_collection(values: Iterable[T], name: str) -> Iterable[T]:
    """Refuse a lone text, which would iterate as its characters."""
    lone: Any = values
    if isinstance(lone, str | bytes | bytearray) or not isinstance(values, Iterable):
        raise wrong_type(name, "a collection, such as a list", values)
    return values


def look_up(table: Mapping[str, T], name: str, kind: str, error: type[BoggleError]) -> T:
    if as_str(name, f"the name of {kind}") not in table:
        raise error(f"{quoted(name)} is not the name of {kind}: choose from {', '.join(table)}")
    return table[name]


def worker_count(workers: int) -> int:
    """Turn a `workers` option into a number of threads."""
    if (count := as_int(workers, "workers")) == -1:
        if hasattr(os, "sched_getaffinity"):
            return len(os.sched_getaffinity(0))
        return os.cpu_count() or 1
    if count < 1:
        raise BoggleError(f"workers must be 1 or more, or -1 for every core, not {count}")
    return min(count, _MOST_WORKERS)
