import re

import pytest

import boggle
from boggle._language.messages import catalogue
from support.processes import run_boggle


def answers(html):
    """Map each board to the words listed for it."""
    found = {}
    for article in re.findall("(?s)<article>.*?</article>", html):
        listed = " ".join(re.findall("<dd[^>]*>(.*?)</dd>", article))
        board = boggle.Board(re.search("<code[^>]*>(.*?)</code>", article)[1])
        found[board] = sorted(re.sub("</?b>", "", listed).split())
    return found


def test_it_prints_the_boards_of_roll_with_every_answer_and_needs_no_other_file(tmp_path):
    options = ["--count", 3, "--dice", "big", "--vowels", 9, "--seed", 1, "-d", "common"]
    done = run_boggle("worksheet", *options, "--allow-rude", "-o", tmp_path / "sheets.html")
    html = (tmp_path / "sheets.html").read_text("utf-8")
    assert (done.returncode, done.stdout) == (0, "")
    assert list(answers(html)) == list(boggle.roll_many(3, dice="big", vowels=9, seed=1))
    for board, words in answers(html).items():
        assert words == sorted(
            w.text for w in boggle.solve(board, dictionary="common", rules="big")
        )
    assert html.count("Find words of 4 or more letters") == html.count('class="puzzle"') == 3
    assert not re.search(r"(?i)\b(src|href)=|url\(|@import|<script", html)


def test_hidden_words_are_among_the_answers_and_not_on_the_puzzles_page(tmp_path):
    (theme := tmp_path / "theme.txt").write_text("Narnia\nAslan\nsnow\n")
    done = run_boggle("worksheet", "--theme", theme, "-d", "kids", "--layout", "****/****/****")
    ((board, words),) = answers(done.stdout).items()
    known = {word.text for word in boggle.solve(board, dictionary="kids")}
    assert words == sorted({*known, "narnia", "aslan", "snow"})
    assert "narnia" not in known
    assert "narnia" not in done.stdout.partition('class="answers"')[0]
    assert "hid 3 of the theme's 3 words" in done.stderr


@pytest.mark.parametrize("options", [[], ["-d", "english"]])
def test_a_teachers_words_are_placed_whatever_they_hold_and_nothing_rude_is_printed(options):
    theme = {"class", "grape", "hello", "butterfly"}
    done = run_boggle("worksheet", "--theme", ",".join(theme), "--count", 4, "--seed", 1, *options)
    printed = {word for words in answers(done.stdout).values() for word in words}
    assert theme <= printed
    assert printed.isdisjoint(["ass", "rape", "hell", "butt"])
    assert options or printed <= {*boggle.Dictionary.builtin("kids")}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--theme missing.txt -o old.html", "missing.txt"),
        ("--containing jazz -o old.html", "cannot spell it"),
        ("--theme old.html -o old.html", "also an input"),
        ("-o old.pdf", "print that to PDF"),
        ("-o missing/new.html", "missing"),
    ],
)
def test_a_failure_is_one_line_and_leaves_the_old_file(tmp_path, options, cause):
    (tmp_path / "old.html").write_text("snow")
    done = run_boggle("worksheet", *options.split(), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["snow"]


def test_special_tiles_are_explained_and_capitals_are_the_languages(tmp_path):
    (words := tmp_path / "words.txt").write_text("iki\n")
    options = ["--layout", "i?/[a|b]*", "--bonus", "2w", "--language", "turkish", "-d", words]
    html = run_boggle("worksheet", *options, "--allow-rude").stdout
    for part in ("A wild tile", "A tile with a choice", "A bonus multiplies", ">İ</text>"):
        assert part in html
    assert "A tile with a dash" not in html


@pytest.mark.needs("languages")
def test_the_instructions_are_in_the_language_of_the_words():
    html = run_boggle("worksheet", "--language", "german", "--seed", 1).stdout
    assert '<html lang="de">' in html
    assert catalogue("de")["sheet.with_corners"] in html
