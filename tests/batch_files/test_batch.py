import gzip
import os
import tracemalloc

import pytest

from boggle import BoardError, BoggleWarning, Dictionary, SearchLimitError, Solver
from support.batch_files import (
    BOARDS,
    HEADER,
    OUTPUTS,
    RESULTS,
    SCORED,
    SOURCES,
    calls_made,
    file_of,
    ignore,
    parquet_bytes,
    records,
    results,
)


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("gz", ["", ".gz"])
@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", SOURCES)
def test_every_format_goes_to_every_format_in_order(run, source, to, gz):
    data, _ = file_of(BOARDS * 20, source)
    output = run(gzip.compress(data) if gz else data, source + gz, to + gz)
    assert [record["board"] for record in records(output)] == BOARDS * 20
    assert results(output) == RESULTS * 20


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("txt", "\ufeffea/st \r\n\r\n\xa0QITE\r\nnull\r\nzzzz"),
        ("txt", "Board\nea/st\nQITE\nnull\nzzzz\n"),
        ("csv", "ea/st\nQITE\nnull\nzzzz\n"),
        ("csv", ",ea/st,\n,QITE,\n,null,\n,zzzz,\n"),
        ("csv", ' BOARD \r"ea/st"\r\r QITE \rnull\rzzzz'),
        ("csv", "sep=;\nBoard;;\nea/st;;\n;;\nQITE;;\nnull\nzzzz;;\n"),
        ("jsonl", '"ea/st"\n\n{"Board": "QITE"}\n {"board":"null"} \n"zzzz"'),
    ],
)
def test_untidy_files_give_the_same_output(run, source, text):
    assert run(text, source).read_text() == SCORED


@pytest.mark.parametrize("to", OUTPUTS)
def test_a_column_whose_name_is_taken_is_kept_under_another(run, to):
    with pytest.warns(BoggleWarning, match="is taken"):
        [row] = records(run("board,score,n,n\neast,old,a,b\n", to=to))
    assert (row["input_score"], row["n"], row["n_2"], int(row["score"])) == ("old", "a", "b", 3)


@pytest.mark.parametrize("source", ["txt", "csv", "parquet"])
def test_a_table_without_rows_gives_only_a_header(run, source):
    content = file_of([], source)[0] or "board\n"
    assert run(content, source).read_text() == HEADER
    assert records(run(content, source, "parquet", words=True)) == []


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("source", SOURCES)
def test_a_bad_board_names_its_line_and_leaves_the_old_output(run, tmp_path, source):
    data, first = file_of([*BOARDS * 20, "abc", "east"], source)
    (tmp_path / "out.csv").write_text("old")
    with pytest.raises(BoardError, match=rf"in\.{source}, (line|row) {first + 80}: "):
        run(data, source)
    assert (tmp_path / "out.csv").read_text() == "old"
    assert len(os.listdir(tmp_path)) == 2


@pytest.mark.parametrize(
    ("source", "content", "message"),
    [
        ("txt", "east\n\n\nab1d\n", "line 4"),
        ("txt", "", "is empty"),
        ("csv", 'board,n\neast,"a\nb"\n,c\n', "line 4"),
        ("csv", "board,n\neast,a,b\n", "line 2: the row has 3 cells"),
        ("csv", 'board,n\neast,"a\neast,b\n', "line 2: a cell that opens with a quote"),
        ("csv", "id;letters\n1;east\n", "no column 'board', only 'id', 'letters'.*--column"),
        ("csv", "grid\neast\n", "--column"),
        ("jsonl", '"abc"\n{"board": \n', "line 1"),
        ("jsonl", '"east"\n{"board": \n', "line 2: not valid JSON"),
        ("jsonl", '{"board": null}', "line 1: the board is 'null'"),
        ("jsonl", '{"board": [1, 2, 3, 4]}', "line 1"),
        ("jsonl", '{"id": 1}', "line 1: there is no column 'board'"),
        ("jsonl", f'{{"board": "east", "n": {"1" * 5000}}}', "line 1: .*4300 digits"),
        ("csv", "e,a\ns,t\n", "--grids"),
        ("txt", "east: 3\n" * 400 + "7 east\n", "line 401"),
        ("jsonl", "[" * 100_000, "line 1: JSON is nested"),
        ("parquet", parquet_bytes({"board": ["east", None]}), "row 2"),
        ("parquet", parquet_bytes({"board": [1]}), "holds int64"),
        ("parquet", parquet_bytes({"id": [1]}), "no column 'board'"),
        ("parquet", parquet_bytes({"board": BOARDS})[:-9], "not a whole Parquet file"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_bad_input_names_the_cause_and_writes_nothing(run, tmp_path, source, content, message):
    with pytest.raises(BoardError, match=message):
        run(content, source)
    assert os.listdir(tmp_path) == [f"in.{source}"]


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", SOURCES)
def test_skipped_rows_are_reported_in_order_and_left_out(run, source, to):
    boards = ["abc"] * 12 + ["ea/st", "x1", "QITE", "abc", "abc", "null", "zzzz", "abc"]
    data, first = file_of(boards, source)
    messages = []
    assert results(run(data, source, to, skip=messages.append)) == RESULTS
    places = [int(message.split(": ")[0].split()[-1]) - first for message in messages]
    assert places == [index for index, board in enumerate(boards) if board not in BOARDS]


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("source", ["txt", "parquet"])
def test_progress_rises_to_the_whole(run, source):
    calls = []
    run(file_of(BOARDS * 20, source)[0], source, progress=lambda *call: calls.append(call))
    assert len(calls) > 5
    assert calls == sorted(calls)
    assert calls[-1] == (80, pytest.approx(1))


@pytest.mark.parametrize("to", ["csv", "csv.gz", "parquet"])
def test_an_interruption_leaves_no_output(run, tmp_path, to):
    def interrupt(count, fraction):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run("east\n", "txt", to, progress=interrupt)
    assert os.listdir(tmp_path) == ["in.txt"]


@pytest.mark.posix
def test_the_input_is_not_overwritten_even_through_a_link(run, tmp_path):
    (tmp_path / "out.csv").symlink_to("in.csv")
    with pytest.raises(BoardError, match="would overwrite"):
        run("east\n")
    assert (tmp_path / "in.csv").read_text() == "east\n"


@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", SOURCES)
def test_special_tiles_pass_through_every_format(run, source, to):
    boards = ["e?/st", "[e|x]a/st", "[ea-][-s]/t.", "e{3w}a/s[-t]"]
    output = run(file_of(boards, source)[0], source, to)
    assert [row["board"] for row in records(output)] == boards
    assert [score for score, _, _ in results(output)] == [3, 3, 1, 9]


@pytest.mark.usefixtures("_short_chunks")
def test_skipping_keeps_nothing_for_a_bad_row(run):
    def peak(count):
        tracemalloc.start()
        try:
            run("abc\n" * count + "east\n", "txt", skip=ignore)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    bytes_a_row = (peak(5500) - peak(500)) / 5000
    assert bytes_a_row < 60  # Less than its message, but room for Python's own caches.


def test_skipping_takes_linear_work(run):
    def work(count):
        return calls_made(lambda: run("east\nabc\n" * count, "txt", skip=ignore))

    assert work(5000) < 11 * work(500)


def test_a_search_limit_names_its_line(run):
    solver = Solver(Dictionary(["a" * 22 + "bab"]))
    with pytest.raises(SearchLimitError, match="line 3: "):
        run("east\n\nbaaaaa/" + "aaaaaa/" * 4 + "aaaaab\n", "txt", solver=solver)
