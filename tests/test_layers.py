"""Each layer imports only from those beneath it: see docs/architecture.md."""

import ast
import re
from pathlib import Path

import pytest

from support.processes import run_python

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "boggle"
TERMINAL = ["typer", "rich"]
HTTP = ["fastapi", "starlette", "uvicorn", "pydantic"]
FORBIDDEN_IMPORTS = {
    "_[a-z]*.py": ["boggle._bulk", "boggle._cli", "boggle._web", *TERMINAL, *HTTP],
    "_bulk/**/*.py": ["boggle._cli", "boggle._web", *TERMINAL, *HTTP],
    "_web/**/*.py": ["boggle._core", "boggle._cli", *TERMINAL],
    "_cli/**/*.py": ["boggle._core"],
}


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(("layer", "forbidden"), FORBIDDEN_IMPORTS.items())
def test_python_layers(layer, forbidden):
    found = [(file.name, name) for file in PACKAGE.glob(layer) for name in imports(file)]
    prefixes = tuple(f"{name}." for name in forbidden)
    assert found
    assert [(file, name) for file, name in found if f"{name}.".startswith(prefixes)] == []


def test_the_search_core_knows_nothing_of_python():
    core = [file for file in ROOT.glob("cpp/**/*.?pp") if file.parent.name != "python"]
    assert core
    assert [f.name for f in core if re.search("(?i)#include.*(python|pybind)", f.read_text())] == []


def test_importing_boggle_loads_no_dependency():
    loaded = run_python("import boggle, sys; boggle.solve(boggle.roll()); print(*sys.modules)")
    assert {"numpy", "pyarrow", "dask", *TERMINAL, *HTTP}.isdisjoint(loaded.split())
