"""The JavaScript package as its users get it: packed from the sources, and installed."""

import json
import shutil
from pathlib import Path

import pytest

from support.processes import run

ROOT = Path(__file__).parents[2]


def program(name, folder=None):
    path = shutil.which(name, path=folder)
    if path is None:
        pytest.skip(f"this test needs `{name}`: install Node, and run `npm install`")
    return path


def tool(name):
    """One of the checkout's development tools."""
    return program(name, ROOT / "node_modules" / ".bin")


def succeed(command, folder, **options):
    """Run a command that must succeed, and give what it prints."""
    done = run(command, cwd=folder, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_package(scratch):
    """Pack a copy of the sources, and give a new project that has only that installed."""
    clone, project = scratch / "clone", scratch / "project"
    for part in ("web/engine", "src/boggle/_data"):
        shutil.copytree(
            ROOT / part, clone / part, ignore=shutil.ignore_patterns("data", "tables.js")
        )
    shutil.copy(ROOT / "LICENSE", clone)
    npm = [program("npm"), "--offline", "--no-audit", "--no-fund", "--no-update-notifier"]
    packed = succeed([*npm, "pack", "./web/engine"], clone).split()[-1]
    project.mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    succeed([*npm, "install", clone / packed], project)
    return project


def run_module(project, code, given=None, flags=()):
    """Run JavaScript in the project, with `given` as a constant, and give the JSON it prints."""
    start = 'import { readFileSync } from "node:fs"; const given = JSON.parse(readFileSync(0));'
    command = [program("node"), *flags, "--input-type=module", "--eval", start + code]
    return json.loads(succeed(command, project, input=json.dumps(given)))


def bundle_with_webpack(project, settings):
    """Bundle `main.js` into `dist/`, with no error and no warning."""
    tool("webpack")
    code = """
        const { createRequire } = await import("node:module");
        createRequire(given.root)("webpack")(given.settings, (error, stats) => {
            console.log(JSON.stringify(String(error ?? stats.toString("errors-warnings"))));
        });
    """
    settings = {"mode": "production", "entry": "./main.js", "performance": False, **settings}
    said = run_module(project, code, {"root": str(ROOT / "package.json"), "settings": settings})
    assert said == "webpack compiled successfully", said
