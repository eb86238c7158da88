"""The saved dictionaries that the pages download."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from boggle._play.host_config import HostConfig
from boggle._words.builtins import (
    builtin_names,
    builtin_path,
    language_of,
    language_path,
    languages,
    name_in,
)
from boggle._words.dictionary import image_of
from boggle._words.short_lists import common_list_for


@dataclass(frozen=True)
class DictionaryFile:
    """`path` ends in a digest, so a browser's copy stays valid until the words change."""

    path: str
    read: Callable[[], bytes]
    common: str | None  # The built-in that tells its common words from its obscure ones.

    def describe(self) -> dict[str, object]:
        return {"file": self.path, "common": self.common}


def dictionary_files(
    config: HostConfig,
) -> tuple[dict[str, DictionaryFile], dict[str, DictionaryFile]]:
    """The file of each dictionary, and of each language whose name a word file has taken.

    As in `HostConfig.dictionary`, choosing such a language means its built-in words.
    """
    built_in = {
        name: _file(name, Path(builtin_path(name)).read_bytes, name_in(language_of(name), "common"))
        for name in builtin_names()
    }
    own = {
        name: _file("own", partial(bytes, image_of(words)), common_list_for(words))
        for name, words in config.own_dictionaries.items()
    }
    hidden = [name for name, words in config.own_dictionaries.items() if words.language != name]
    return built_in | own, {name: built_in[name] for name in hidden if name in built_in}


def licence_files() -> dict[str, Callable[[], bytes]]:
    """The notices that must go with the built-in words."""
    return {f"licences/{name}.txt": partial(_notices, name) for name in languages()}


def _notices(language: str) -> bytes:
    names = (
        ["SCOWL-COPYRIGHT.txt"] if language == "english" else ["LICENSE.txt", "TIERS-LICENSE.txt"]
    )
    return b"\n\n".join(Path(language_path(language, name)).read_bytes() for name in names)


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _file(name: str, read: Callable[[], bytes], common: str | None) -> DictionaryFile:
    return DictionaryFile(f"dictionaries/{name}-{digest_of(read())}.dawg", read, common)
