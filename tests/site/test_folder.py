"""`boggle site` writes a whole site, and harms nothing that it did not write."""

import json
import re

import pytest

from boggle import BoggleError, languages
from boggle._site.folder import write_site
from support.processes import run_boggle


def files(**contents):
    return {name.replace("_", "/"): text.encode for name, text in contents.items()}


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*"))


def test_the_site_takes_the_options_of_serve_and_names_only_its_own_files(tmp_path):
    done = run_boggle(
        "site", tmp_path / "a" / "b", "--dice", "big", "--min-length", 5, "--no-wordnet"
    )
    assert (done.returncode, done.stdout) == (0, "")
    folder = tmp_path / "a" / "b"
    (description,) = folder.glob("static/*/site.json")
    choices = json.loads(description.read_text())["choices"]
    assert (choices["defaults"]["dice"], choices["defaults"]["min_length"]) == ("big", 5)
    assert choices["rooms"] is False
    assert "SCOWL" in (folder / "licences" / "english.txt").read_text("utf-8")
    assert {path.stem for path in folder.glob("licences/*")} == {*languages()}
    pages = sorted(folder.glob("*.html"))
    assert [page.name for page in pages] == ["index.html", "rules.html", "solve.html", "table.html"]
    for page in pages:
        for link in re.findall(r'(?:href|src)="(?!https://|#)([^"?#]+)', page.read_text("utf-8")):
            assert (folder / link).exists(), (page.name, link)
            assert not link.startswith("/")


def test_a_folder_with_anything_else_in_it_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = run_boggle("site", tmp_path, "--no-wordnet")
    assert done.returncode == 2
    assert "holds index.html, and no site that this command wrote" in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("index.html", "mine")
    ]
    with pytest.raises(BoggleError, match="is a file"):
        write_site(files(a="1"), tmp_path / "index.html")


def test_a_second_run_removes_the_old_site_and_keeps_what_was_added(tmp_path):
    write_site(files(old_deep_a="1", kept_a="1", index="1"), tmp_path)
    (tmp_path / "CNAME").write_text("example.org")
    (tmp_path / "kept" / "mine").write_text("")
    write_site(files(new_a="2", index="2"), tmp_path)
    assert listing(tmp_path) == ["CNAME", "index", "kept", "kept/mine", "new", "new/a"]
    assert (tmp_path / "index").read_text() == "2"


def test_an_edited_record_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "outside").write_text("")
    write_site(files(a="1"), tmp_path / "site")
    (tmp_path / "site" / ".boggle-site").write_text(f"a\n\n../outside\n{tmp_path / 'outside'}\n")
    write_site(files(b="1"), tmp_path / "site")
    assert listing(tmp_path) == ["outside", "site", "site/b"]


def test_a_file_that_cannot_be_made_leaves_the_old_site_whole(tmp_path):
    def fail():
        raise BoggleError("no such words")

    write_site(files(index="1"), tmp_path)
    with pytest.raises(BoggleError):
        write_site({**files(index="2"), "words": fail}, tmp_path)
    assert (listing(tmp_path), (tmp_path / "index").read_text()) == (["index"], "1")
