"""The packed file, installed in an empty folder and run in Node."""

import gzip
import json
import re
import tomllib

import pytest

import boggle
from support.npm_package import ROOT, run_module, succeed, tool
from support.static_host import StaticHost

ENTRIES = ["boggle-engine", "boggle-engine/worker"]


def test_the_package_is_small_and_stands_alone(npm_project):
    package = npm_project / "node_modules" / "boggle-engine"
    facts = json.loads((package / "package.json").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (facts["version"], facts.get("dependencies")) == (project["version"], None)
    assert len(gzip.compress((package / "core.wasm").read_bytes())) < 165_000
    for notice in ("LICENSE", "README.md", "data/SCOWL-COPYRIGHT.txt"):
        assert (package / notice).is_file()


def test_the_manuals_examples_print_what_they_say(npm_project):
    pages = [
        ROOT / name
        for name in (
            "README.md",
            "docs/javascript.md",
            "docs/front-ends.md",
            "web/engine/README.md",
        )
    ]
    blocks = re.findall(r"(?ms)^```js\n(.*?)^```", "".join(p.read_text("utf-8") for p in pages))
    assert blocks
    for block in blocks:
        record = "const lines = []; const show = console.log; console.log = (v) => lines.push(v);"
        shown = re.findall(r"(?m)console\.log\(.*\); // (.*)$", block)
        end = f"show(JSON.stringify([lines, [{', '.join(shown)}]]));"
        printed, promised = run_module(npm_project, record + block + end)
        assert printed == promised != []


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_saved_dictionary_loads_from_a_path_a_url_or_bytes(npm_project, entry, tmp_path):
    boggle.Dictionary(["año", "oca"], language="spanish").save(file := tmp_path / "my words.dawg")
    code = """
        const { Solver } = await import(given.entry);
        const bytes = readFileSync(given.path);
        const padded = new Uint8Array([0, ...bytes, 0]);
        const sources = [
            given.path, given.uri, new URL(given.uri), given.url, new URL(given.url),
            bytes, Uint8Array.from(bytes).buffer, padded.subarray(1, -1),
        ];
        const solvers = await Promise.all(sources.map((source) => Solver.load(source)));
        console.log(JSON.stringify(await Promise.all(solvers.map((s) => s.score("ÁÑ/CO")))));
    """
    with StaticHost(tmp_path) as host:
        given = {"path": str(file), "uri": file.as_uri(), "url": f"{host.url}/my%20words.dawg"}
        assert run_module(npm_project, code, {"entry": entry, **given}) == [2] * 8


BAD_CALLS = {
    'Solver.load("klingon")': ("dictionary_error", "english, common, kids"),
    "Solver.load(image.subarray(0, 5000))": ("dictionary_error", "cut"),
    "Solver.load(image.map((byte, i) => byte ^ (i === 900)))": ("dictionary_error", "the dict"),
    "Solver.load(new Uint8Array())": ("dictionary_error", "the dictionary"),
    "Solver.load(7)": ("request_error", "not 7"),
    'Solver.load("common", {rules: "constructor"})': ("rules_error", "choose from standard"),
    'Solver.load("common", {minLength: 4})': ("request_error", "min_length"),
    'Solver.load("common", {min_length: 0})': ("rules_error", "from 1 to 64"),
    'Solver.load("common", {points: {3: -1}})': ("rules_error", "length 3"),
    'Solver.load("common", {points: {x: 1}})': ("request_error", "a length"),
    'Solver.load("common", {letter_points: {a: 1.5}})': ("request_error", "integer"),
    'Solver.fromWords("eat")': ("request_error", "a list"),
    'Solver.fromWords(["eat", 5])': ("request_error", "not 5"),
    'Solver.fromWords(["eat"], {language: "elvish"})': ("dictionary_error", "a language"),
    "solver.score()": ("request_error", "a board"),
    "solver.score([[1]])": ("request_error", "row 1"),
    "solver.score(() => {})": ("request_error", ""),
    'solver.score("ab/c")': ("board_error", "row 2"),
    'solver.score("a\\ud800/cd")': ("board_error", "row 1, tile 2"),
    'solver.score("a".repeat(4004001))': ("board_error", "4,000,000"),
    'solver.score("abcd", {shape: [2 ** 32 + 2, 2]})': ("board_error", "limit"),
    'solver.score("abcd", {shape: [-2, -2]})': ("board_error", "at least one row"),
    'solver.score("abcd", {q: "z"})': ("request_error", '"qu" or "q"'),
    'solver.through("abcd", [2, 0])': ("board_error", "2x2"),
    'solver.trace("abcd", [0, 1])': ("request_error", "a cell"),
    'solver.check("abcd", "a", {path: "a1"})': ("request_error", "a path"),
    'Solver.load("common", {max_length: 2})': ("rules_error", "less than min_length 3"),
    'solver.check("abcd")': ("request_error", "word"),
    'solver.scoreMany("abcd")': ("request_error", "a list"),
    'solver.scoreMany([...Array(5000).fill("abcd"), "abc"])': ("board_error", "index 5000: 3"),
    'solver.scoreRound("abcd", {A: "eat"})': ("request_error", "the list of A"),
    'solver.scoreRound("abcd", [["eat"]])': ("request_error", "lists"),
    'roll({dice: "loaded"})': ("dice_error", "choose from new"),
    "roll({vowels: 16})": ("dice_error", "not 16"),
    "roll({seed: 1.5})": ("request_error", "seed"),
    'roll({bonuses: ["1w"]})': ("dice_error", "'1w'"),
    'roll({dice: {faces: [["a"], ["b"]]}})': ("dice_error", "square"),
    'roll({dice: {faces: [["a", "5"]]}})': ("dice_error", "'5'"),
    "roll({dice: {faces: [[]]}})": ("dice_error", "die 1"),
}


@pytest.mark.parametrize("entry", ENTRIES)
def test_bad_input_has_a_code_and_leaves_the_solver_working(npm_project, entry):
    code = """
        const { BoggleError, Solver, roll } = await import(given.entry);
        const solver = await Solver.fromWords(["eat", "sea"]);
        const image = readFileSync("node_modules/boggle-engine/data/common.dawg");
        const outcomes = {};
        for (const call of given.calls) {
            const error = await (async () => eval(call))().catch((error) => error);
            const score = await solver.score("ea/st");
            outcomes[call] = [error?.code, error?.message, error instanceof BoggleError, score];
        }
        console.log(JSON.stringify(outcomes));
    """
    outcomes = run_module(npm_project, code, {"entry": entry, "calls": [*BAD_CALLS]})
    for call, (error_code, cause) in BAD_CALLS.items():
        code, message, *rest = outcomes[call]
        assert (code, cause in message, *rest) == (error_code, True, True, 2), (call, message)


def test_a_million_calls_and_many_solvers_leave_memory_flat(npm_project):
    code = """
        import { Solver, roll } from "boggle-engine";
        const solver = await Solver.load("common");
        const image = readFileSync("node_modules/boggle-engine/data/common.dawg");
        async function work(count) {
            for (let i = 0; i < count; i++) solver.score("xq/zé".slice(0, i % 99 ? 2 : 5) + "/ea");
            for (let i = 0; i < count / 100; i++) {
                solver.solve("ea/s?");
                solver.check("ea/st", `eat${i}`);
                solver.scoreMany(["ea/st", "[th]e/an"]);
                solver.scoreRound("ea/st", { A: ["eat", `x${i}`] }, { allow: ["tes"] });
                try { solver.score(`a${i}`); } catch {}
                if (i % 100 === 0) {
                    await Promise.all([roll({ seed: i }), Solver.load(image)]);
                    if (i % 500 === 0) gc();
                    await new Promise((resolve) => setTimeout(resolve));
                }
            }
            gc();
            await new Promise((resolve) => setTimeout(resolve, 50));
            gc();
            const { heapUsed, external } = process.memoryUsage();
            return heapUsed + external;
        }
        const before = await work(200_000);
        console.log(await work(1_000_000) - before);
    """
    assert run_module(npm_project, code, flags=["--expose-gc"]) < 4_000_000


TYPESCRIPT = """
import { BoggleError, readBoard, roll, type Solution, Solver } from "boggle-engine";
import { Solver as InWorker } from "boggle-engine/worker";

const solver: Solver = await Solver.load("english", { rules: "standard" });
const own: InWorker = await InWorker.fromWords(new Set(["eat"]), { language: "english" });
const { board, rows } = await roll({ dice: "new", vowels: [5, 6], seed: 7 });
const solution: Solution = solver.solve(rows, { q: "q" });
export const row: number = solution.words[0].path[0][0];
export const later: Promise<number> = own.score(board);
export const best: string[] = solver.scoreRound(board, { A: ["eat"] }, { allow: [] }).winners;
export const bonus: string = (await readBoard("e{2l}")).bonuses[0].bonus;
export const code = (error: unknown) => (error instanceof BoggleError ? error.code : null);
// @ts-expect-error
solver.check(board);
// @ts-expect-error
export const now: number = own.score(board);
// @ts-expect-error
await Solver.load("english", { minLength: 4 });
"""


@pytest.mark.parametrize(("module", "lookup"), [("nodenext", "nodenext"), ("es2022", "bundler")])
def test_the_types_pass_a_strict_compiler(npm_project, module, lookup):
    (npm_project / "use.ts").write_text(TYPESCRIPT)
    options = ["--target", "es2022", "--module", module, "--moduleResolution", lookup]
    assert succeed([tool("tsc"), "--strict", "--noEmit", *options, "use.ts"], npm_project) == ""


@pytest.mark.parametrize("entry", ENTRIES)
def test_what_is_not_given_follows_from_the_game(npm_project, entry):
    code = """
        const { Solver } = await import(given);
        const hunt = await Solver.load("common", { rules: "word_hunt" });
        const rules = "ruzzle";
        const french = await Solver.fromWords(["coq", "kiwi"], { language: "french", rules });
        const unnamed = await Solver.fromWords(["дом"], { rules }).catch((error) => error);
        console.log(JSON.stringify([
            hunt.q, (await hunt.check("quit/aesn/rlod/pmeb", "quit")).points,
            (await french.check("coq/xxx", "coq")).status,
            (await french.check("ki/wi", "kiwi")).points, unnamed.code,
        ]));
    """
    assert run_module(npm_project, code, entry) == ["q", 400, "ok", 22, "rules_error"]


@pytest.mark.parametrize("entry", ENTRIES)
def test_solvers_share_a_dictionary_and_running_out_of_memory_is_an_error(npm_project, entry):
    code = """
        const { Solver } = await import(given);
        const kept = [];
        for (let turn = 0; turn < 60; turn++) kept.push(await Solver.load("english"));
        const [first, second] = kept;
        first.dispose();
        const failure = (call) => Promise.resolve().then(call).catch(({ code }) => code);
        const huge = ("[tion]".repeat(2500) + "/").repeat(2000);
        console.log(JSON.stringify([
            await failure(() => first.score("qi/te")),
            await failure(() => second.score(huge)),
            (await second.check("qi/te", "quiet")).points,
        ]));
    """
    in_25_mb = ["--wasm-max-mem-pages=400"]
    assert run_module(npm_project, code, entry, in_25_mb) == ["request_error", "limit_error", 2]


@pytest.mark.parametrize("entry", ENTRIES)
def test_a_half_typed_board_is_split_into_rows_as_a_whole_one_is(npm_project, entry):
    code = r"""
        const { splitRows } = await import(given);
        const texts = ["pers latg\nsi", "p,e,r\nQu a", "pers latg s", "a b/c", "", " \n"];
        console.log(JSON.stringify(await Promise.all(texts.map(splitRows))));
    """
    rows = [["pers", "latg", "si"], ["p e r", "Qu a"], ["pers", "latg", "s"], ["a b", "c"], [], []]
    assert run_module(npm_project, code, entry) == rows


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("name", ["standard", "word_hunt", "ruzzle"])
def test_a_solver_shows_its_rules_as_python_does(npm_project, entry, name):
    code = """
        const { Solver } = await import(given[0]);
        const solver = await Solver.load("kids", { rules: given[1], wrap: true });
        console.log(JSON.stringify(solver.rules));
    """
    shown, rules = (
        run_module(npm_project, code, [entry, name]),
        boggle.Rules.named(name).replace(wrap=True),
    )
    assert len(shown) == 9
    assert shown == json.loads(json.dumps({field: getattr(rules, field) for field in shown}))


@pytest.mark.parametrize("entry", ENTRIES)
def test_tiers_are_pythons(npm_project, tmp_path, entry):
    own = boggle.Dictionary(["cat", "otter", "zzyzx"])
    own.save(tmp_path / "own.dawg")
    words = ["CAT", "pizza", "otter", "qat", "zzyzx", ""]
    script = f"""
        const {{ Solver }} = await import("{entry}");
        const tiers = [];
        for (const source of given.sources) {{
            const solver = await Solver.load(source);
            tiers.push(await Promise.all(given.words.map((word) => solver.tier(word))));
        }}
        const bare = await Solver.fromWords(["cat"]);
        const error = await (async () => bare.tier("cat"))().catch(({{ code }}) => code);
        console.log(JSON.stringify([tiers, error]));
    """
    sources = ["english", "kids", str(tmp_path / "own.dawg")]
    expected = [list(map(boggle.Solver(source).dictionary.tier, words)) for source in sources]
    given = {"sources": sources, "words": words}
    assert run_module(npm_project, script, given) == [expected, "dictionary_error"]
