"""Each part uses only those above it: see docs/architecture.md."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from support.processes import run_python

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "boggle"
LIBRARY = [
    *("_base", "_language", "_board", "_words", "_rules", "_dice", "_solving", "_play"),
    *("_batch_files", "_simulation", "_puzzles"),
]
FRONT_ENDS = ["_site", "_server", "_cli"]
LAYERS = [*LIBRARY, *FRONT_ENDS]
TERMINAL = ["typer", "rich"]
HTTP = ["fastapi", "starlette", "uvicorn", "pydantic"]
CORE = ["base", "words", "board", "kernel", "search", "proof", "engine"]


def nodes(file):
    return ast.walk(ast.parse(file.read_text("utf-8")))


def imports(file):
    """Yield every dotted name that a file imports, late or for types alone as well."""
    for node in nodes(file):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{file} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def files_of(layer):
    files = list(PACKAGE.glob(f"{layer}/**/*.py"))
    assert files
    return files


def forbidden_to(layer):
    below = [f"boggle.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]]
    if layer in LIBRARY:
        return [*below, *TERMINAL, *HTTP]
    unneeded = {"_site": [*TERMINAL, *HTTP], "_server": TERMINAL}
    return [*below, "boggle._core", *unneeded.get(layer, [])]


def test_every_package_has_a_place():
    assert {file.parent.name for file in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_package_imports_only_from_those_above_it(layer):
    found = [(file.name, name) for file in files_of(layer) for name in imports(file)]
    prefixes = tuple(f"{name}." for name in forbidden_to(layer))
    assert [(file, name) for file, name in found if f"{name}.".startswith(prefixes)] == []


def test_no_modules_import_each_other_in_a_circle():
    modules = {
        ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): file
        for layer in LAYERS
        for file in files_of(layer)
    }
    needs = {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(file)}
        for module, file in modules.items()
    }
    assert set(TopologicalSorter(needs).static_order()) >= set(modules)


@pytest.mark.parametrize("layer", LIBRARY)
def test_an_import_in_a_function_holds_off_a_fork(layer):
    def imports_under(file, is_parent):
        inner = (node for parent in filter(is_parent, file) for node in ast.walk(parent))
        return {node.lineno for node in inner if isinstance(node, ast.Import | ast.ImportFrom)}

    for path in files_of(layer):
        file = list(nodes(path))
        late = imports_under(file, lambda node: isinstance(node, ast.FunctionDef))
        safe = imports_under(
            file, lambda n: isinstance(n, ast.With) and ast.unparse(n.items[0]) == "importing"
        )
        assert late == safe, path


@pytest.mark.parametrize("layer", FRONT_ENDS)
def test_a_front_end_touches_no_objects_private_parts(layer):
    found = [
        f"{file.name}: {ast.unparse(node)}"
        for file in files_of(layer)
        for node in nodes(file)
        if isinstance(node, ast.Attribute)
        and re.match("_[a-z]", node.attr)
        and ast.unparse(node.value) not in ("self", "cls", "os")
    ]
    assert found == []


def includes(folder):
    """List each file of a folder of cpp/ with each of the project's headers that it includes."""
    files = list(ROOT.glob(f"cpp/{folder}/**/*.?pp"))
    assert files
    pattern = r'(?m)^#include "(\w+/.*)"'
    return [(f.name, name) for f in files for name in re.findall(pattern, f.read_text("utf-8"))]


@pytest.mark.parametrize("folder", CORE)
def test_the_core_includes_only_from_the_folders_above_and_its_door(folder):
    allowed = {"boggle", *CORE[: CORE.index(folder) + 1]}
    assert [each for each in includes(folder) if each[1].partition("/")[0] not in allowed] == []
    if folder != "engine":
        assert "boggle/solver.hpp" not in [name for _, name in includes(folder)]


@pytest.mark.parametrize("folder", ["include", "bindings", "tests"])
def test_hosts_see_only_the_door(folder):
    allowed = ("boggle/", "base/utf8.hpp") if folder == "bindings" else ("boggle/",)
    assert [each for each in includes(folder) if not each[1].startswith(allowed)] == []


def test_the_core_knows_nothing_of_python():
    core = [file for file in ROOT.glob("cpp/**/*.?pp") if file.parent.name != "python"]
    pattern = "(?i)#include.*(python|pybind)"
    assert [file.name for file in core if re.search(pattern, file.read_text("utf-8"))] == []


def test_importing_boggle_loads_no_dependency():
    loaded = run_python("import boggle, sys; boggle.solve(boggle.roll()); print(*sys.modules)")
    assert {"chardet", "numpy", "pyarrow", "dask", *TERMINAL, *HTTP}.isdisjoint(loaded.split())
