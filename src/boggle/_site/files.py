"""Every file of the site, by its path from the root.

Scripts, styles and the engine are under `static/<version>/`, and a dictionary's name ends in its
digest. So a page can never load the files of two versions, whatever a host or a browser keeps.
"""

import base64
import hashlib
import re
from collections.abc import Callable
from functools import partial

from boggle._play.host_config import HostConfig
from boggle._site.assets import SERVICE_WORKER, WEB, as_json, read_assets, without_rooms
from boggle._site.description import describe
from boggle._site.dictionary_files import dictionary_files, digest_of, licence_files
from boggle._site.meanings import PIECES, meaning_files
from boggle._site.wordnet import WordNet

Files = dict[str, Callable[[], bytes]]

# Each page's file, and the other addresses that it has.
ADDRESSES = {"index.html": [""], **{f"{n}.html": [n] for n in ("table", "solve", "rules")}}
ROOM_PAGE = "room.html"

_HOME_SCREEN = b"""  <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="static/offline/icon-192.png">
  """


def site_files(config: HostConfig, wordnet: WordNet | None, *, has_rooms: bool) -> Files:
    """How to get each file. A file comes after all that it names, so write them in this order."""
    named, of_languages = dictionary_files(config)
    dictionaries = {file.path: file.read for file in (*named.values(), *of_languages.values())}
    description = {
        **describe(config, has_rooms=has_rooms),
        "dictionaries": {name: file.describe() for name, file in named.items()},
        "languages": {name: file.describe() for name, file in of_languages.items()},
        "meanings": wordnet and {"pieces": PIECES},
    }
    assets = {**read_assets(), "site.json": as_json(description)}
    offline = without_rooms(assets)
    if not has_rooms:
        assets = offline
    roots, worker = _root_files(has_rooms), (WEB / SERVICE_WORKER).read_bytes()

    version = digest_of(b"\0".join([*assets.values(), *roots.values(), worker]))
    static = f"static/{version}/"
    for_worker = {
        "version": version,
        "pages": {path: page for page, others in ADDRESSES.items() for path in (page, *others)},
        "files": {static + name: _integrity(content) for name, content in offline.items()},
        "dictionaries": list(dictionaries),
        "dictionary": named[config.defaults.dictionary].path,
    }
    contents = {
        **{static + name: content for name, content in assets.items()},
        **{name: re.sub(b'("/?)static/', rb"\1" + static.encode(), t) for name, t in roots.items()},
        "service-worker.js": worker.replace(b'JSON.parse("{}")', as_json(for_worker)),
    }
    meanings = meaning_files(wordnet) if wordnet else {}
    return {
        **{f"meanings/{name}": read for name, read in meanings.items()},
        **licence_files(),
        **dictionaries,
        **{name: partial(bytes, content) for name, content in contents.items()},
    }


def _root_files(has_rooms: bool) -> dict[str, bytes]:
    """The files whose names never change: the pages, and the manifest."""

    def page(folder: str) -> bytes:
        html = (WEB / "pages" / folder / "index.html").read_bytes()
        return html.replace(b"<body>\n", b"<body>\n" + (WEB / "ui" / "loading.html").read_bytes())

    folders = {name: address or "solo" for name, (address,) in ADDRESSES.items()}
    return {
        "manifest.webmanifest": (WEB / "offline" / "manifest.webmanifest").read_bytes(),
        **{n: page(f).replace(b"</head>", _HOME_SCREEN + b"</head>") for n, f in folders.items()},
        **({ROOM_PAGE: page("room")} if has_rooms else {}),
    }


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
