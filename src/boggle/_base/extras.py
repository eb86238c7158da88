"""Imports of the optional dependencies."""

import importlib
from types import ModuleType

from boggle._base.importing import importing


class MissingExtraError(ImportError):
    """An optional dependency is not installed; the message says how to get it."""


def require(module: str, extra: str) -> ModuleType:
    """Import a module that the named extra provides."""
    try:
        with importing:
            return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f'this needs {module}, from the "{extra}" extra: pip install "boggle-engine[{extra}]"'
        ) from error
