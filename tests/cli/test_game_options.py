"""The options that every command shares."""

import json

import pytest
import typer

import boggle
from boggle._cli.app import app
from support.processes import run_boggle

LANGUAGES = pytest.mark.needs("languages")


def solved(*arguments, **options):
    done = run_boggle("solve", *arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def points_of(*arguments, **options):
    return {word["text"]: word["points"] for word in solved(*arguments, **options)["words"]}


@pytest.fixture
def words(tmp_path):
    file = tmp_path / "words.txt"
    file.write_text("eat\neast\nqat\nniño\nnino\nkapı\n", encoding="utf-8")
    return file


def test_every_command_takes_a_language_and_a_dictionary():
    for name, command in typer.main.get_command(app).commands.items():
        flags = {flag for parameter in command.params for flag in parameter.opts}
        assert {"--language", "--dictionary"} <= flags, name


def test_a_language_gives_a_word_file_its_spelling(words):
    assert list(points_of("ni/ño", "--language", "spanish", "-d", words)) == ["niño"]


def test_a_language_gives_its_dice_unless_others_are_named():
    for options, dice in [([], "french"), (["--dice", "classic"], "classic")]:
        done = run_boggle("roll", "--language", "french", "--seed", "3", *options)
        assert boggle.Board(done.stdout, language="french") == boggle.roll(dice=dice, seed=3)


def test_a_bare_q_is_the_default_under_a_language_and_under_its_dice(words):
    assert solved("qa/ts", "--language", "french", "-d", words)["board"] == "[q]a/ts"
    assert solved("qa/ts", "--language", "french", "-d", words, "--q", "qu")["board"] == "qa/ts"
    done = run_boggle("check", "qa/ts", "qat", "--dice", "french", "-d", words)
    assert done.returncode == 0


def test_dice_from_a_file_in_a_tray_of_any_shape(tmp_path):
    (tmp_path / "big").write_text("a\nb\nc\nd\n")
    (tmp_path / "six.txt").write_text("e,e\n" * 6)
    assert run_boggle("roll", "--dice", "six.txt", "--shape", "2x3", cwd=tmp_path).stdout == (
        "eee/eee\n"
    )
    assert run_boggle("roll", "--dice", "big", cwd=tmp_path).stdout.count("/") == 4


@pytest.mark.parametrize("points", ["3=100,4=400", "3: 100; 4: 400", "3=100 4=400,"])
def test_points_by_length(words, points):
    assert points_of("ea/st", "-d", words, "--points", points) == {"east": 400, "eat": 100}


@pytest.mark.parametrize(
    ("options", "east", "eat"),
    [([], 6, 1), (["--points", "3=0,4=10"], 16, 1), (["--rules", "standard"], 7, 2)],
)
def test_letter_points_replace_those_for_length_unless_those_are_named(words, options, east, eat):
    found = points_of("ea/st", "-d", words, "--letter-points", "E=1, s=5", *options)
    assert found == {"east": east, "eat": eat}


def test_a_language_says_what_a_boards_capitals_are(tmp_path):
    (words := tmp_path / "words.txt").write_text("kış\niki\n", "utf-8")
    done = run_boggle(
        "solve", "KIŞ/İİA", "--language", "turkish", "-d", words, "--sort", "alphabet"
    )
    assert done.stdout.startswith("  K I Ş\n  İ İ A\n\nİ\n  iki(1)\n\nK\n  kış(1)\n")


def test_a_saved_dictionary_is_taken_as_a_word_file_is(tmp_path):
    boggle.Dictionary(["east", "eat"]).save(tmp_path / "saved")
    assert points_of("ea/st", "-d", tmp_path / "saved") == {"east": 1, "eat": 1}


@pytest.mark.parametrize(
    ("arguments", "points"),
    [
        ("quit/aesn/rlod/pmeb quit --rules word_hunt", 400),
        ("qi/te quit --rules word_hunt --q qu", 400),
        ("qi/te tie --points 5=10", 0),
        pytest.param("до/мы дом --language russian --rules ruzzle", 5, marks=LANGUAGES),
        pytest.param("ki/wi kiwi --language french --rules ruzzle", 22, marks=LANGUAGES),
    ],
)
def test_what_is_not_given_follows_from_the_game(arguments, points):
    verdict = json.loads(run_boggle("check", *arguments.split(), "--json").stdout)
    assert (verdict["status"], verdict["points"]) == ("ok", points)


def test_rolls_follow_the_shape_and_the_rules():
    rolled = run_boggle(
        "roll", "--shape", "5x5", "--rules", "word_hunt", "--count", 30, "--seed", 1
    )
    assert rolled.stdout.split() == list(boggle.roll_many(30, dice="big", seed=1, q="q").codes())
    assert "[q]" in rolled.stdout
