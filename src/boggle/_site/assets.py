"""The scripts, styles and images in `web/`, and the engine with its data."""

import json
import posixpath
import re
import zlib
from pathlib import Path

import boggle
from boggle._base.data import json_data
from boggle._language.messages import catalogue, locales

# The build copies `web/` into the package, which an editable install spreads over two folders.
WEB = next(web for folder in boggle.__path__ if (web := Path(folder, "_web")).is_dir())

SERVICE_WORKER = "offline/service-worker.js"

_SUFFIXES = {".css", ".js", ".png", ".svg", ".wasm"}
_ENGINE_TABLES = ("dice", "languages", "rules")
_ROOM_FOLDER = "pages/room/"
_IMPORT = re.compile(rb'from "(\.[^"]+)";')
# Comments are dropped: they are a third of the scripts, and a static host may not compress them.
_COMMENT_LINES = re.compile(rb"(?m)^ *(?://.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n")


def read_assets() -> dict[str, bytes]:
    """Each file by its path in `web/`, in order."""
    paths = {p.relative_to(WEB).as_posix(): p for p in WEB.rglob("*") if p.suffix in _SUFFIXES}
    del paths[SERVICE_WORKER], paths["engine/worker-node.js"]
    tables = {name: json_data(f"{name}.json") for name in _ENGINE_TABLES}
    assets = {name: _read(path) for name, path in paths.items()}
    assets["engine/tables.js"] = b"export default %s;\n" % as_json(tables)
    for locale in locales():
        assets[f"messages/{locale}.json"] = as_json(catalogue(locale))
    return dict(sorted(assets.items()))


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def without_rooms(assets: dict[str, bytes]) -> dict[str, bytes]:
    """All but the files that only a room's page loads."""
    needed = [name for name in assets if not name.startswith(_ROOM_FOLDER)]
    for name in needed:  # The loop also visits the imports that it appends.
        for path in _IMPORT.findall(assets[name]):
            imported = posixpath.normpath(f"{name}/../{path.decode()}")
            if imported not in needed:
                needed.append(imported)
    return {name: assets[name] for name in needed}


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    if path.suffix == ".js":
        return _COMMENT_LINES.sub(b"", content)
    # `engine/runtime.js` inflates the module.
    return zlib.compress(content) if path.suffix == ".wasm" else content
