"""The packed JavaScript package in Chromium: in a plain page, bundled, and in the examples."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import boggle
from support.browser import PHONE, centre, swipe
from support.npm_package import ROOT, bundle_with_webpack, program, succeed, tool
from support.static_host import StaticHost

SCRIPT = """
import { roll, Solver } from "boggle-engine";
import { Solver as InWorker } from "boggle-engine/worker";

async function main() {
  const solvers = [await Solver.load("english"), await InWorker.load("common")];
  solvers.push(await InWorker.load("kids.dawg"));
  const statuses = [];
  for (const solver of solvers) statuses.push((await solver.check("ea/st", "seat")).status);
  return [(await roll({ seed: 7 })).board, ...statuses].join(" ");
}
main().catch(String).then((text) => document.body.append(text));
"""
IMPORT_MAP = """<script type="importmap">{"imports": {
  "boggle-engine": "./node_modules/boggle-engine/index.js",
  "boggle-engine/worker": "./node_modules/boggle-engine/worker.js"
}}</script>"""
PAGE = '<!doctype html>{}<script type="module" src="./main.js"></script><body></body>'


@pytest.fixture
def project(npm_project, tmp_path):
    folder = shutil.copytree(npm_project, tmp_path / "project")
    (folder / "main.js").write_text(SCRIPT)
    (folder / "index.html").write_text(PAGE.format(""))
    (folder / "public").mkdir()
    for place in (folder, folder / "public"):
        shutil.copy(folder / "node_modules/boggle-engine/data/kids.dawg", place)
    return folder


def assert_it_runs(page, url):
    page.goto(url)
    expect(page.locator("body")).to_have_text(
        f"{boggle.roll(seed=7).code} ok ok ok", timeout=30_000
    )


def test_in_a_plain_page(project, page):
    (project / "index.html").write_text(PAGE.format(IMPORT_MAP))
    with StaticHost(project) as host:
        assert_it_runs(page, host.url)


def test_bundled_by_vite(project, page):
    printed = succeed([tool("vite"), "build", "--base=./", "--logLevel=warn"], project)
    assert printed == ""
    with StaticHost(project) as host:
        assert_it_runs(page, f"{host.url}/dist/")


def test_bundled_by_webpack(project, page):
    bundle_with_webpack(project, {})
    shutil.copytree(project / "public", project / "dist", dirs_exist_ok=True)
    (project / "dist" / "index.html").write_text('<body><script src="main.js"></script></body>')
    with StaticHost(project) as host:
        assert_it_runs(page, f"{host.url}/dist/")


def test_bundled_by_esbuild(project, page):
    start = """
        import { init } from "boggle-engine";
        import { init as initWorker } from "boggle-engine/worker";
        import module from "boggle-engine/core.wasm";
        import english from "boggle-engine/data/english.dawg";
        import common from "boggle-engine/data/common.dawg";
        await Promise.all([init({ module, english }), initWorker({ module, common })]);
    """
    (project / "main.js").write_text(start + SCRIPT)
    shutil.copy(project / "index.html", project / "public")
    entries = "main=main.js", "worker-thread=boggle-engine/worker-thread"
    options = "--bundle", "--format=esm", "--loader:.wasm=file", "--loader:.dawg=file"
    succeed([tool("esbuild"), *entries, *options, "--outdir=public"], project)
    with StaticHost(project) as host:
        assert_it_runs(page, f"{host.url}/public/")


def test_in_vites_development_server(project, page):
    tool("vite")
    command = [
        program("node"),
        ROOT / "node_modules/vite/bin/vite.js",
        "--host=127.0.0.1",
        "--port=0",
    ]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, encoding="utf-8") as vite:
        try:
            lines = (re.sub(r"\x1b\[\d+m", "", line) for line in vite.stdout)
            assert_it_runs(page, next(line for line in lines if "Local:" in line).split()[-1])
        finally:
            vite.terminate()


def test_the_example_solves_a_typed_board(project, page):
    shutil.copy(ROOT / "examples" / "solver.html", project)
    with StaticHost(project) as host:
        page.goto(f"{host.url}/solver.html")
        expect(page.get_by_role("status")).to_contain_text("points")
        page.get_by_role("textbox").fill("ea\ns")
        expect(page.get_by_role("status")).to_contain_text("row 2 has 1 tile")
        page.get_by_role("textbox").fill("qi\nte")
        expect(page.get_by_role("listitem").filter(has_text="quiet")).to_have_text("quiet 2")


def test_the_example_game_pays_a_dragged_word_its_own_path(project, new_page):
    example, page = ROOT / "examples" / "game.html", new_page(**PHONE)
    assert len(example.read_text("utf-8").splitlines()) < 100
    shutil.copy(example, project)
    board = boggle.roll(seed="1", q="q", bonuses=["2l", "3l", "3w"])
    word = boggle.solve(board, rules="ruzzle").sorted("points")[0]
    with StaticHost(project) as host:
        page.goto(f"{host.url}/game.html?seed=1")
        expect(page.locator("#score")).to_contain_text("0 points")
        dice = page.locator("#dice div")
        swipe(page, *(centre(dice.nth(4 * row + column)) for row, column in word.path))
        expect(page.locator("#found")).to_have_text(word.text)
        expect(page.locator("#score")).to_contain_text(f"{word.points} points")
