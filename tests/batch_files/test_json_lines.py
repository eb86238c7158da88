import json

import pytest

from boggle import BoardError
from support.batch_files import records, results


def test_json_lines_keep_their_own_text(run):
    line = '{"n": 1.10,"board": [["e", "a"], ["s", "t"]], "x": {"y": null}'
    assert run(line + "}", "jsonl", "jsonl").read_text() == (
        line + ', "score": 3, "word_count": 3, "longest": 4}\n'
    )


@pytest.mark.usefixtures("_short_chunks")
def test_json_that_no_table_can_hold_is_refused_and_not_cut(run):
    start = '{"board": "east", "n": 1}\n' * 9
    with pytest.raises(BoardError, match="line 10: the key 'late' is new"):
        run(start + '{"board": "east", "late": 1}\n', "jsonl")
    with pytest.raises(BoardError, match="'n' do not fit one Parquet type"):
        run(start + '{"board": "east", "n": 1.5}\n', "jsonl", "parquet")


@pytest.mark.parametrize("board", ['"board": "east"', '"Board": "east"'])
@pytest.mark.parametrize("key", ["n", "score"])
def test_numbers_keep_their_digits(run, recwarn, board, key):
    numbers = '[1e999, 1.10, {"x": -1E-999}, 0.12345678901234567890123]'
    line = f'{{{board}, "{key}": {numbers}, "m": 1e999}}'
    assert f'{numbers}, "m": 1e999, ' in run(line, "jsonl", "jsonl").read_text()
    assert list(records(run(line, "jsonl"))[0].values())[1:3] == [numbers, "1e999"]


def test_what_python_writes_for_a_non_number_comes_out_as_json(run):
    line = json.dumps({"board": "east", "n": [float("nan"), float("-inf"), "NaN"]})
    assert '"n": [null, -1e999, "NaN"], ' in run(line, "jsonl", "jsonl").read_text()


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ('"x": {}', "'x' do not fit"),
        ('"x": [{"y": {}}]', "'x' do not fit"),
        ('"x": {"\\ud800": 1}', "'x' do not fit"),
        ('"x": "\\ud800"', "'x' do not fit"),
    ],
)
def test_what_parquet_cannot_hold_is_named(run, member, message):
    line = f'{{"board": "ea/st", {member}}}'
    with pytest.raises(BoardError, match=message):
        run(line, "jsonl", "parquet")
    assert results(run(line, "jsonl", "jsonl")) == results(run(line, "jsonl")) == [(3, 3, 4)]


def test_a_key_that_is_not_unicode_cannot_name_a_column(run):
    with pytest.raises(BoardError, match="line 1: a key is not Unicode"):
        run('{"board": "ea/st", "\\ud800": 1}', "jsonl")


def test_true_does_not_become_a_number(run):
    with pytest.raises(BoardError, match="'x' do not fit"):
        run('{"board": "east", "x": 1.5}\n{"board": "east", "x": true}', "jsonl", "parquet")
