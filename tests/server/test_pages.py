"""`boggle serve` sends the site's files."""

import mimetypes
from pathlib import PurePosixPath

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from boggle._play.host_config import HostConfig
from boggle._server import pages
from boggle._site.files import site_files


@pytest.fixture(scope="module")
def files():
    return site_files(HostConfig(), None, has_rooms=True)


@pytest.fixture
def client(files):
    app = FastAPI()
    pages.install(app, files)
    return TestClient(app)


def test_each_file_has_its_media_type_whatever_the_system_says(client, files, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    types = {}
    for name in files.keys() - {"room.html"}:
        response = client.get(f"/{name}")
        assert response.content == files[name]()
        types[PurePosixPath(name).suffix] = response.headers["Content-Type"].partition(";")[0]
    assert (types[".js"], types[".css"]) == ("text/javascript", "text/css")
    assert types[".wasm"] == "application/wasm"


def test_only_a_file_that_is_named_by_its_content_may_be_kept(client, files):
    script = next(name for name in files if name.endswith("/ui/engine.js"))
    assert "immutable" in client.get(f"/{script}").headers["Cache-Control"]
    for path in ("/", "/table", "/table.html", "/rules", "/service-worker.js"):
        assert client.get(path).headers["Cache-Control"] == "no-cache"
    plain = client.get(f"/{script}", headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    assert client.get("/static/0123456789ab/ui/engine.js").status_code == 404


def test_other_options_are_another_version(files):
    def version(of):
        return {name.split("/")[1] for name in of if name.startswith("static/")}

    assert version(files) == version(site_files(HostConfig(), None, has_rooms=True))
    assert version(files) != version(site_files(HostConfig(dice="big"), None, has_rooms=True))
