"""public_surface.txt lists what is public. Changing a line needs a step in CHANGELOG.md."""

import inspect
from pathlib import Path

import httpx
import typer

import boggle
from boggle._cli.app import app
from boggle._server.errors import CODES
from support.npm_package import run_module
from support.server import LiveServer

PINNED = Path(__file__).with_name("public_surface.txt")
MADE_ONLY_BY_THE_LIBRARY = {"Boards", "Round", "RoundResult", "Solution", "Solutions", "Summary"}


def signature(function):
    def shown(parameter):
        default = parameter.default
        if callable(default) and default is not parameter.empty:
            default = default.__name__
        return parameter.replace(annotation=parameter.empty, default=default)

    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([shown(p) for p in parameters if p.name != "self"]))


def own_members(cls):
    return [name for name in vars(cls) if not name.startswith("_")]


def python_surface():
    for name in boggle.__all__:
        value = getattr(boggle, name)
        if not isinstance(value, type):
            yield name + signature(value)
            continue
        if issubclass(value, Exception):
            yield f"{name} is a {value.__base__.__name__}"
        else:
            yield name + ("" if name in MADE_ONLY_BY_THE_LIBRARY else signature(value))
        for member in own_members(value):
            attribute = getattr(value, member)
            yield f"{name}.{member}{signature(attribute) if callable(attribute) else ''}"


def command_surface():
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            yield from (f"boggle {name} {flag}" for flag in parameter.opts if flag[0] == "-")


def http_surface(description):
    def fields(content):
        name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
        return description["components"]["schemas"][name]["properties"]

    yield from (f"http error {status} {code}" for status, code in CODES)
    for route, methods in description["paths"].items():
        for method, operation in methods.items():
            takes, gives = operation["requestBody"], operation["responses"]["200"]
            yield from (f"{method} {route} takes {field}" for field in fields(takes["content"]))
            yield from (f"{method} {route} gives {field}" for field in fields(gives["content"]))


# A call that is given an unknown option lists those that it takes.
JAVASCRIPT_SURFACE = """
    const lines = [];
    for (const entry of ["boggle-engine", "boggle-engine/worker"]) {
        const exports = await import(entry);
        const solver = await exports.Solver.fromWords([]);
        const owners = { "": exports, "Solver.": exports.Solver, "solver.": solver };
        const inherent = ["constructor", "length", "name", "prototype"];
        for (const [prefix, owner] of Object.entries(owners)) {
            const names = Object.getOwnPropertyNames(owner === solver ? solver.__proto__ : owner);
            for (const name of names.filter((name) => !inherent.includes(name))) {
                lines.push(`${entry} ${prefix}${name}`);
                if (/^([A-Z]|q$|rules$|has|tier|dispose$|splitRows$)/.test(name)) continue;
                const call = async () => owner[name](...(given[name] ?? ["a"]), { unknown: 1 });
                const { message } = await call().catch((error) => error);
                const options = message.split("choose from ")[1].split(", ");
                lines.push(...options.map((option) => `${entry} ${prefix}${name} takes ${option}`));
            }
        }
    }
    console.log(JSON.stringify(lines));
"""
BEFORE_THE_OPTIONS = {
    "check": ["a", "a"],
    "fromWords": [[]],
    "init": [],
    "paths": ["a", "a"],
    "roll": [],
    "scoreMany": [[]],
    "scoreRound": ["a", {}],
    "startingAt": ["a", [0, 0]],
    "through": ["a", [0, 0]],
    "trace": ["a", []],
}


def pinned(*, in_javascript):
    lines = PINNED.read_text().splitlines()
    return {line for line in lines if line.startswith("boggle-engine") == in_javascript}


def test_the_javascript_surface_is_as_pinned(npm_project):
    surface = run_module(npm_project, JAVASCRIPT_SURFACE, BEFORE_THE_OPTIONS)
    assert set(surface) == pinned(in_javascript=True)


def test_the_public_surface_is_as_pinned(tmp_path):
    with LiveServer(tmp_path / "games.db") as server:
        description = httpx.get(f"{server.url}/openapi.json", trust_env=False).json()
    surface = {*python_surface(), *command_surface(), *http_surface(description)}
    assert surface == pinned(in_javascript=False)


def test_type_checkers_see_the_same_names():
    stub = {}
    exec(Path(boggle.__file__).with_suffix(".pyi").read_text(), stub)
    assert {name: stub[name] for name in stub["__all__"]} == {
        name: getattr(boggle, name) for name in boggle.__all__
    }


def test_every_public_name_has_a_docstring():
    for name in boggle.__all__:
        value = getattr(boggle, name)
        members = [getattr(value, m) for m in own_members(value)] if isinstance(value, type) else []
        for item in [value, *members]:
            if callable(item) or isinstance(item, property):
                assert item.__doc__, (name, item)
