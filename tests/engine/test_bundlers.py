"""The package, bundled for Node and run where it is not installed."""

import shutil

import pytest

from support.npm_package import bundle_with_webpack, program, succeed, tool

IMPORTS = """
import { init, Solver } from "ENTRY";
import module from "boggle-engine/core.wasm";
import english from "boggle-engine/data/english.dawg";
"""
SOLVE = """
async function main() {
  START;
  return (await (await Solver.load()).check("ea/st", "seat")).status;
}
main().catch((error) => error.message).then(console.log);
"""
PLAIN = 'import { init, Solver } from "ENTRY";'


@pytest.fixture
def project(npm_project, tmp_path):
    return shutil.copytree(npm_project, tmp_path / "project")


def write(project, imports, start="", entry="boggle-engine"):
    (project / "main.js").write_text(
        imports.replace("ENTRY", entry) + SOLVE.replace("START", start)
    )


def run_elsewhere(project, name):
    place = shutil.move(project / "dist", project.with_name("elsewhere"))
    (place / "package.json").write_text('{"type": "module"}')
    return succeed([program("node"), name], place).strip()


def esbuild(project, *options):
    loaders = "--loader:.wasm=binary", "--loader:.dawg=binary"
    command = [
        tool("esbuild"),
        "--bundle",
        "--platform=node",
        "--target=node20",
        "--outdir=dist",
        *loaders,
        *options,
    ]
    succeed([*command, "main=main.js"], project)


@pytest.mark.parametrize(("form", "suffix"), [("esm", "mjs"), ("cjs", "cjs")])
def test_esbuild_takes_the_files_along(project, form, suffix):
    write(project, IMPORTS, "await init({ module, english })")
    esbuild(project, f"--format={form}", f"--out-extension:.js=.{suffix}")
    assert run_elsewhere(project, f"main.{suffix}") == "ok"


def test_esbuild_with_the_worker_and_a_compiled_module(project):
    start = "await init({ module: await WebAssembly.compile(module), english })"
    write(project, IMPORTS, start, "boggle-engine/worker")
    esbuild(project, "--format=esm", "worker-thread=boggle-engine/worker-thread")
    assert run_elsewhere(project, "main.js") == "ok"


def test_the_files_may_be_in_a_folder(project):
    write(project, PLAIN, 'await init({ folder: "../project/node_modules/boggle-engine" })')
    esbuild(project, "--format=esm")
    assert run_elsewhere(project, "main.js") == "ok"


@pytest.mark.parametrize(("form", "suffix"), [("esm", "mjs"), ("cjs", "cjs")])
def test_without_its_files_the_error_names_the_call(project, form, suffix):
    write(project, PLAIN)
    esbuild(project, f"--format={form}", f"--out-extension:.js=.{suffix}")
    assert "call init({ module, english })" in run_elsewhere(project, f"main.{suffix}")


@pytest.mark.parametrize("entry", ["boggle-engine", "boggle-engine/worker"])
def test_webpack_needs_no_settings(project, entry):
    write(project, PLAIN, entry=entry)
    bundle_with_webpack(project, {"target": "node20", "output": {"filename": "[name].cjs"}})
    assert run_elsewhere(project, "main.cjs") == "ok"
