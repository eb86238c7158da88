"""Python and JavaScript, given the same calls, give the same JSON and the same errors."""

import json
import random
import re
from functools import cache

import pytest

import boggle
from boggle._board.notation import code_for
from boggle._dice.dice import DICE_SETS
from boggle._language.languages import facts_of, language_names
from boggle._play.settings import choose_rules
from boggle._play.written_lists import split_words
from boggle._rules.named_rules import NAMED_RULES
from boggle._server.responses import placed_bonuses
from boggle._words.builtins import builtin_path
from boggle._words.dictionary import words_at
from support.notations import ERRORS, FORMS
from support.npm_package import ROOT, run_module

IN_JAVASCRIPT = """
    const engine = await import(given.entry);
    const { dictionary, options } = given;
    const make = Array.isArray(dictionary) ? "fromWords" : "load";
    const solver = await engine.Solver[make](dictionary, options);
    const answers = [];
    for (const [name, ...values] of given.calls) {
        try {
            answers.push(await (name in engine ? engine : solver)[name](...values));
        } catch (error) {
            answers.push({ error: error.code, message: error.message });
        }
    }
    console.log(JSON.stringify(answers));
"""


class InPython:
    """JavaScript's calls, made on the library."""

    def __init__(self, dictionary, rules=None, language=None, fold_accents=False, **changes):
        if isinstance(dictionary, list):
            dictionary = boggle.Dictionary(dictionary, language=language, fold_accents=fold_accents)
        rules = choose_rules("new", rules, **changes)
        self.solver = boggle.Solver(dictionary, rules=rules, q=changes.get("q"))

    def answer(self, name, *values):
        try:
            return json.loads(json.dumps(getattr(self, name)(*values)))
        except boggle.BoggleError as error:
            code = re.sub("(?<=.)(?=[A-Z])", "_", type(error).__name__).lower()
            return {"error": code, "message": str(error)}

    def board(self, source, options=None):
        usual = {"language": self.solver.dictionary.language, "q": self.solver.q}
        return boggle.Board(source, **usual | (options or {}))

    def readBoard(self, source, options=None):
        board = boggle.Board(source, **(options or {}))
        code = code_for(board.code, (options or {}).get("q", "qu"))
        return {"board": code, "rows": board.rows, "bonuses": placed_bonuses(board)}

    def roll(self, options):
        dice = options.get("dice", "new")
        dice = boggle.Dice(**dice) if isinstance(dice, dict) else boggle.Dice.named(dice)
        board = boggle.roll(**options | {"dice": dice})
        bonuses = {"bonuses": placed_bonuses(board)} if board.bonuses else {}
        code = code_for(board.code, "q" if any("q" in die for die in dice.faces) else "qu")
        return {"board": code, "rows": board.rows, "seed": options["seed"], **bonuses}

    def score(self, source, options=None):
        return self.solver.score(self.board(source, options))

    def solve(self, source, options=None):
        return self.solver.solve(self.board(source, options), q=(options or {}).get("q")).to_dict()

    def startingAt(self, source, cell):
        return [word.to_dict() for word in self.solver.solve(source).starting_at(cell)]

    def through(self, source, cell):
        return [word.to_dict() for word in self.solver.solve(source).through(cell)]

    def check(self, source, word, options=None):
        return self.solver.check(self.board(source), word, **options or {}).to_dict()

    def trace(self, source, path):
        return self.solver.trace(self.board(source), path).to_dict()

    def paths(self, source, word):
        return list(self.board(source).paths(word, rules=self.solver.rules))

    def has(self, word):
        return word in self.solver.dictionary

    def hasPrefix(self, text):
        return self.solver.dictionary.has_prefix(text)

    def scoreMany(self, sources):
        scores = self.solver.score_many(sources)
        return {name: getattr(scores, name).tolist() for name in ("score", "word_count", "longest")}

    def scoreRound(self, source, lists, options):
        return boggle.score_round(
            self.board(source), lists, solver=self.solver, **options
        ).to_dict()


@pytest.fixture
def agree(npm_project):
    """Asserts that the hosts agree on some calls, and gives the answers."""

    def compare(calls, dictionary="common", entry="boggle-engine", messages=True, **options):
        given = {"entry": entry, "dictionary": dictionary, "options": options, "calls": calls}
        answers = run_module(npm_project, IN_JAVASCRIPT, given)
        python = InPython(dictionary, **options)
        for call, answer in zip(calls, answers, strict=True):
            expected = python.answer(*call)
            if not messages and isinstance(expected, dict) and "error" in expected:
                answer, expected = answer.get("error"), expected["error"]
            assert answer == expected, str(call)[:200]
        return answers

    return compare


def random_board(rng, rows, columns, tiles="eeeaaiioosstrnldgpqm."):
    return "".join("".join(rng.choices(tiles, k=columns)) + "/" for _ in range(rows))


SPECIAL = [*"eeaaiostrnl.q", "?", "[a|t]", "[re-]", "[-ing]", "[th]", "[q|z]", "e{2l}", "s{3w}"]


def test_answers_and_codes_are_those_of_the_http_api(npm_project, api):
    options = {"min_length": 2, "letter_points": {"e": 2, "qu": 9}}
    lists = {"A": ["eat", "Tea", "eat", "zzz"], "B": ["tea", "tse"]}
    words = {"dictionary": "common", **options}

    def ask(route, **body):
        answer = api.post(route, json=body).json()
        return {"error": answer["error"]["code"]} if "error" in answer else answer

    calls, expected = [], []
    for board in ("qi/te", "EA/S?", "e{3w}a/[s|x]t", ["ca", "fé"], "ab/c", 7, [["a"], [None]]):
        calls += [["solve", board], ["check", board, "Tea"], ["scoreMany", ["ab/cd", board]]]
        calls += [["scoreRound", board, lists, {"allow": ["tse"]}], ["solve", board, {"q": "u"}]]
        expected += [
            ask("/solve", board=board, **words),
            ask("/check", board=board, word="Tea", **words),
            ask("/score", boards=["ab/cd", board], **words),
            ask("/score-round", board=board, lists=lists, allow=["tse"], **words),
            ask("/solve", board=board, q="u", **words),
        ]
    for cells in ([[0, 1]], [[0, 0], [1, 0]], [[1, 1]], [[2, 0]], [[0, 1], [0, 1]], [[0]]):
        bonuses = [{"cell": cell, "bonus": "3W"} for cell in cells]
        calls += [["solve", "e{2l}a/t.", {"bonuses": bonuses}]]
        expected += [ask("/solve", board="e{2l}a/t.", bonuses=bonuses, **words)]
    rolls = [{"vowels": [5, 7]}, {"dice": "big", "bonuses": ["2l"]}, {"language": "french"}]
    rolls += [{"dice": "super_big", "q": "q"}, {"language": "french", "dice": "big"}]
    rolls += [{"vowels": 16}, {"vowels": "6"}, {"dice": "x"}, {"die": "new"}, {"bonuses": ["x"]}]
    for body in [*rolls, {"language": "turkish"}, {"language": "elvish"}]:
        calls += [["roll", body | {"seed": "é"}]]
        expected += [ask("/roll", seed="é", **body)]
    given = {"entry": "boggle-engine", "dictionary": "common", "options": options, "calls": calls}
    answers = run_module(npm_project, IN_JAVASCRIPT, given)
    for call, answer, wanted in zip(calls, answers, expected, strict=True):
        assert ({"error": answer["error"]} if "error" in answer else answer) == wanted, call


def test_every_notation(agree):
    sources = [(source, options) for source, options, *_ in [*FORMS, *ERRORS]]
    calls = [[name, *source] for source in sources for name in ("solve", "readBoard")]
    answers = agree([call for call in calls if call[2].get("q") != "u"], messages=False)
    codes = [boggle.Board(answer["board"]).code for answer in answers[: 2 * len(FORMS) : 2]]
    assert codes == [form[2] for form in FORMS]


def test_random_texts_are_the_same_board_or_the_same_fault(agree):
    rng = random.Random(1)
    signs = [*"//,;|\n\t  .#_?-[]{}'\"", "{2l}", "Qu", "qu", "2", "\ufeff", "\xa0", "│", "·", "€"]
    letters = [*"eatsEATSqQIéÉİıßẞΣςǅ𐐀K가", "e\u0301", "I\u0307", "\u0301"]
    texts = [
        "".join(rng.choices(letters * 3 + signs, k=rng.randint(1, 9))) + rng.choice(["", "/"])
        for _ in range(3000)
    ]
    sources = [*texts, *([*text] for text in texts[:300]), *([[*text]] for text in texts[:300])]
    answers = agree([["solve", source] for source in sources], messages=False)
    assert 300 < sum("error" in answer for answer in answers) < 3300


@pytest.mark.parametrize("entry", ["boggle-engine", "boggle-engine/worker"])
def test_boards_of_every_size_and_batches(agree, entry):
    rng = random.Random(2)
    shapes = [(1, 1), (1, 9), (4, 4), (5, 5), (6, 6), (8, 8), (9, 9), (3, 70), (30, 30)]
    boards = [random_board(rng, *shape) for shape in shapes]
    batch = [
        code
        for dice in ("new", "big")
        for code in boggle.roll_many(1500, dice=dice, seed=1).codes()
    ]
    calls = [
        *(["solve", board] for board in boards),
        *([name, board, [0, 0]] for board in boards for name in ("startingAt", "through")),
        ["score", random_board(rng, 300, 300)],
        ["scoreMany", batch + boards],
        ["scoreMany", []],
        ["scoreMany", [*batch, "ab/c"]],
    ]
    answers = agree(calls, "english", entry)
    assert answers[-1]["message"].startswith("board at index 3000: row 2")


@pytest.mark.parametrize(
    "options",
    [
        *({"rules": name} for name in NAMED_RULES),
        {"min_length": 2, "points": {4: 7, 6: 0}, "cross_out": False},
        {"letter_points": {"A": 1, "qu": 10, "é": 4, "th": 6, "s": 2}},
        {"rules": "standard", "letter_points": {"e": 2, "É": 9}},
        {"rules": "ruzzle", "points": {5: 1_000_000}},
        {"rules": "word_hunt", "q": "qu"},
    ],
    ids=str,
)
def test_special_tiles_and_rounds_under_all_rules(agree, options):
    rng = random.Random(3)
    calls = []
    for board in (random_board(rng, side, side, SPECIAL) for side in (3, 4, 5, 9)):
        words = [word.text for word in boggle.solve(board, dictionary="common")][::7][:12]
        odd = ["", " ", "at", "EAT ", "tsr", "x-ray", "a-a", "é" * 70, "\ufeffeat", "eat\x85"]
        lists = {"Zoë": words[:8] + odd + words[:1], "__proto__": words[5:] + odd, "C": []}
        calls += [["solve", board], ["through", board, [1, 1]]]
        calls += [["check", board, word] for word in words + odd]
        calls += [
            ["scoreRound", board, each, {"allow": ["TSR", "x-ray", "a-a"]}] for each in (lists, {})
        ]
    agree(calls, **options)


def test_a_search_that_runs_out_of_steps(agree):
    board = "/".join(["a" * 8] * 7 + ["b" + "a" * 6 + "b"])
    words = ["a" * length + "b" + "a" * 3 + "b" for length in range(20, 40)]
    answers = agree([["score", board], ["score", "aa/ab"]], words)
    assert (answers[0]["error"], answers[1]) == ("search_limit_error", 0)


@cache
def letters_in_use():
    """Whatever a language treats apart, and Latin, Greek and Cyrillic letters with accents."""
    named = "".join(json.dumps(facts_of(name), ensure_ascii=False) for name in language_names())
    ranges = [*range(0xC0, 0x180), *range(0x386, 0x3CF), *range(0x400, 0x460), 0x1E9E, 0x1F88]
    letters = {*named, *map(chr, ranges)} - {*"×÷\u0387\u038b\u038d\u03a2"}
    return sorted(letter for letter in letters if not letter.isascii())


@pytest.mark.parametrize(
    "spelling",
    [{}, {"fold_accents": True}, *({"language": name} for name in language_names())],
    ids=str,
)
def test_each_spelling_of_words_and_tiles(agree, spelling):
    words = [f"I{letter}{end}" for letter in letters_in_use() for end in ("l·L", "Ij", "\u0301e")]
    calls = [["scoreRound", "a", {"A": words}, {}]]
    for word in words[::5]:
        calls += [["solve", f"{word}/"], ["check", f"[{word}]", word]]
    answers = agree(calls, words[::5], min_length=2, messages=False, **spelling)
    assert sum(answer.get("status") == "ok" for answer in answers) > 30


@pytest.mark.needs("languages")
def test_each_built_in_language(agree):
    for language in boggle.languages():
        rng, words = random.Random(4), boggle.Dictionary.builtin(language)
        letters = "".join(words_at(words, rng.sample(range(len(words)), 200)))
        boards = [random_board(rng, side, side, letters) for side in (4, 5, 10)]
        calls = [["solve", each] for board in boards for each in (board, board.upper())]
        assert sum(answer["score"] for answer in agree(calls, builtin_path(language))) > 0, language


def test_seeds_with_every_set_of_dice_and_count_of_vowels(agree):
    calls = []
    for name in DICE_SETS:
        low, high = boggle.Dice.named(name).vowel_range
        counts = [*range(low - 1, high + 2), None, [low + 1, high - 1], [high, low]]
        calls += [["roll", {"dice": name, "vowels": n, "seed": f"{n}"}] for n in counts]
    seeds = [0, -7, 7, "7", 2**53 - 1, "", "2026-12-25", "é", "e\u0301", "🎲", "\ud83c", "\0"]
    seeds += ["x" * length for length in (*range(38, 54), 1000)]
    calls += [["roll", {"seed": seed}] for seed in seeds]
    own = {"faces": [["É", "qu"], ["q"], [".", "a|b", "?"]], "shape": [1, 3], "vowels": "É"}
    for seed in range(20):
        calls += [["roll", {"seed": seed, "q": "q"}]]
        calls += [["roll", {"dice": own, "seed": seed, "vowels": seed % 2}]]
        calls += [["roll", {"dice": "super_big", "seed": seed, "bonuses": ["2l", "3W"] * seed}]]
    agree(calls, ["a"])


def test_the_pages_split_a_written_list_as_python_does(npm_project):
    rng = random.Random(5)
    parts = [*" \n\t,;|、，\xa0\ufeff\u200b\x85.):-*•–(#\"'“’„!/_3٣", "10", "eat", "É", "x"]
    texts = ["".join(rng.choices(parts, k=rng.randint(0, 9))) for _ in range(5000)]
    module = ROOT / "web/pages/table/written-lists.js"
    code = f"""
        const {{ splitWords }} = await import("{module.as_uri()}");
        console.log(JSON.stringify(given.map(splitWords)));
    """
    assert run_module(npm_project, code, texts) == list(map(split_words, texts))


@pytest.mark.parametrize("entry", ["boggle-engine", "boggle-engine/worker"])
@pytest.mark.parametrize(
    "options", [{"rules": "ruzzle"}, {"wrap": True, "max_length": 4}, {"diagonals": False}], ids=str
)
def test_paths_and_adjacency(agree, entry, options):
    rng, board = random.Random(1), "p?r{2w}s/la[t|n]g/si{3l}né/t.rs"
    calls = [["solve", board], ["solve", "/".join(["perslatgsine"] * 7)]]
    for word in ("pert", "SINE", "xq", "", "a1", "plas"):
        calls += ["paths", board, word], ["has", word], ["hasPrefix", word]
    for _ in range(100):
        path = [[rng.randint(0, 3), rng.randint(0, 3)]]
        for _ in range(rng.randint(0, 4)):
            path.append([part + rng.randint(-1, 1) for part in path[-1]])
        calls.append(["trace", board, path])
    pert = [[0, 0], [0, 1], [0, 2], [1, 2]]
    calls += [["trace", board, path] for path in ([], [[2**32, 0]], pert)]
    calls += [["check", board, word, {"path": pert}] for word in ("pert", "port", "tie")]
    calls.append(["scoreRound", board, {"A": [["pert", pert], ["tie", pert]], "B": ["tie"]}, {}])
    assert agree(calls, entry=entry, **options)[-4]["status"] == "ok"
