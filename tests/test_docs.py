"""The manual's examples run, and print what it says they print."""

import doctest
import importlib
import os
import re
import sys
from pathlib import Path

import pytest
from typer.main import get_command

import boggle
from boggle._cli.app import app
from support.processes import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
LIBRARY = sorted(
    ".".join(file.relative_to(ROOT / "src").with_suffix("").parts)
    for file in ROOT.glob("src/boggle/_*/**/*.py")
    if ">>> " in file.read_text("utf-8")
)


def run_doctest(text, names, title):
    test = doctest.DocTestParser().get_doctest(text, names, title, title, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
    names.update(test.globs)


def run_console(text):
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
        done = run(command, shell=True)
        assert done.returncode in (0, 1), done.stderr
        assert "Traceback" not in done.stderr
        printed = done.stderr + done.stdout
        assert not shown or doctest.OutputChecker().check_output(shown, printed, FLAGS), printed


def anchors_of(page):
    """Name a page's headings as GitHub does."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_a_pages_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page_and_the_commands_page_every_command():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name}) |" not in readme] == []
    table = re.findall(
        r"(?m)^\| `([a-z][a-z-]*)` \|", (ROOT / "docs/command-line.md").read_text("utf-8")
    )
    assert set(table) == set(get_command(app).commands)


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_work(page, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {"__name__": "__main__"}
    for language, block in re.findall(r"(?ms)^```(python|pycon|console)\n(.*?)^```", text):
        if language == "python":
            exec(compile(block, page.name, "exec"), names)
        elif language == "pycon":
            run_doctest(block, names, page.name)
        else:
            run_console(block)


def test_the_examples_in_docstrings_work():
    modules = [boggle, *map(importlib.import_module, LIBRARY)]
    results = [doctest.testmod(module, optionflags=FLAGS) for module in modules]
    assert sum(result.failed for result in results) == 0 < sum(r.attempted for r in results)
