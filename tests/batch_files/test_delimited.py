import csv
import io

import pytest
from hypothesis import given, settings, strategies

from boggle import BoardError, BoggleWarning, Dictionary, Solver
from boggle._base.arrow_arrays import array_of
from boggle._batch_files.readers.delimited import _split_by_arrow
from boggle._batch_files.readers.table_layout import TableLayout
from boggle._batch_files.writers.text import DelimitedWriter
from support.batch_files import (
    HEADER,
    OUTPUTS,
    calls_made,
    parquet_bytes,
    records,
)


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_any_separator_under_a_title_is_found(run, separator):
    text = "Board\n\nid,Board\n007,ea/st\n".replace(",", separator)
    assert run(text).read_text() == f"id,{HEADER}007,ea/st,3,3,4\n"


def test_a_later_cell_that_holds_the_columns_name_makes_no_header(run):
    rows = records(run(",board,kind\n0,ea/st,x\n1,qi/te,board\n2,ab/cd,y\n"))
    assert [row["board"] for row in rows] == ["ea/st", "qi/te", "ab/cd"]


def test_a_row_above_the_header_is_not_lost(run):
    with pytest.raises(BoardError, match=r"line 1: '0,ea/st' is a row above the header on line 2"):
        run("0,ea/st\nid,board\n1,qi/te\n")
    with pytest.raises(BoardError, match="above the header"):
        run("0,perslatgsineters\nid,board,note\n1,qi/te,x\n")


@pytest.mark.parametrize("to", OUTPUTS)
def test_other_columns_keep_their_text(run, to):
    cells = ["007", "1.10", " x ", "", "null", 'a,"b"\tc', "a\r\nb", "a\rb", "Ünï", "a\ufeffb"]
    file = io.StringIO()
    csv.writer(file).writerows([["note", "board"], *([cell, "e,a/s,t"] for cell in cells)])
    output = run(file.getvalue(), to=to)
    assert [(row["note"], row["board"]) for row in records(output)] == [
        (cell, "e,a/s,t") for cell in cells
    ]


def test_a_tsv_cell_may_open_with_a_quote(run):
    output = run('note\tboard\n"Best" one\teast\n', "tsv")
    assert records(output)[0]["note"] == '"Best" one'


@pytest.mark.parametrize("source", ["csv", "parquet"])
def test_formulas_are_defused_only_for_spreadsheets(run, source):
    cells = [
        "=1+1",
        "+x",
        "-",
        "@A1",
        "-1+2",
        "-12",
        "+1.5e3",
        "a=b",
        "\t=1",
        "\r@x",
        " +A1",
        "\t-1",
        "\tx",
    ]
    content = "=h,board\n" + "".join(f'"{cell}",east\n' for cell in cells)
    if source == "parquet":
        content = parquet_bytes({"=h": cells, "board": ["east"] * len(cells)})
    defused = ["'=1+1", "'+x", "'-", "'@A1", "'-1+2", "-12", "+1.5e3", "a=b"]
    defused += ["'\t=1", "'\r@x", "' +A1", "\t-1", "\tx"]
    assert [row["'=h"] for row in records(run(content, source, "tsv"))] == defused
    assert [row["=h"] for row in records(run(content, source, "jsonl"))] == cells


def test_a_tab_cannot_start_a_formula_in_the_middle_of_a_cell(run):
    assert run("note,board\na\t=1,east\n").read_text().endswith('\n"a\t=1",east,3,3,4\n')


def cells_of(path):
    return [(row["board"], row["note"]) for row in records(path)]


@pytest.mark.parametrize("second", ['shut"', "shut", '"open too'])
def test_a_quote_in_tsv_does_not_swallow_the_next_row(run, second):
    text = f'board\tnote\nxx/xx\t"open\nab/cd\t{second}\n'
    with pytest.raises(BoardError, match=r"line 2: .* --no-quotes"):
        run(text, "tsv")
    assert cells_of(run(text, "tsv", quotes=False)) == [("xx/xx", '"open'), ("ab/cd", second)]


def test_an_option_settles_what_a_quote_in_tsv_is(run):
    text = 'board\tnote\nxx/xx\t"open\nab/cd\tshut"\neast\t"x"\n'
    as_text = [("xx/xx", '"open'), ("ab/cd", 'shut"'), ("east", '"x"')]
    assert cells_of(run(text, "tsv", quotes=False)) == as_text
    assert cells_of(run(text, "tsv", quotes=True)) == [
        ("xx/xx", "open\nab/cd\tshut"),
        ("east", "x"),
    ]


def test_a_tsv_cell_of_several_lines_is_refused_only_if_it_may_hold_rows(run):
    assert cells_of(run('board\tnote\neast\t"a\nb"\n', "tsv")) == [("east", "a\nb")]
    with pytest.raises(BoardError, match=r"line 2: .* --no-quotes"):
        run('board\tnote\neast\t"a\nnull\nqite\tb"\n', "tsv")


@pytest.mark.parametrize(
    "text",
    ['id|board\n1|"[e|x]ast"\n', "id,board\n1,[e|x]ast\n", "board\n[e|x]ast\n", "[e|x]ast\n"],
)
@pytest.mark.parametrize("ending", ["", "\n"])  # An empty row takes the other way of splitting.
def test_a_choice_of_letters_stays_in_its_cell(run, text, ending):
    [row] = records(run(text + ending))
    assert (row["board"], row["score"]) == ("[e|x]ast", "3")


PARTS = strategies.sampled_from(["a", "é", " ", ",", ",", '"', '""', '"a"', '"a,b"', "\n", "\r\n"])


@settings(max_examples=1500)
@given(strategies.lists(PARTS, max_size=10), strategies.integers(1, 3))
def test_splitting_by_arrow_agrees_with_the_csv_module(parts, width):
    block = "".join(parts) + "\n"
    layout = TableLayout(",", [""] * width, width=width)
    if (columns := _split_by_arrow(block, layout, csv.QUOTE_MINIMAL)) is not None:
        rows = csv.reader(io.StringIO(block, newline=""), strict=True)
        assert [each.to_pylist() for each in columns] == [*map(list, zip(*rows, strict=True))]


@pytest.mark.parametrize("to", ["csv", "jsonl", "parquet"])
@pytest.mark.parametrize("row", ["7,east,x\n", '"7";"ea/st";"a, b";;\r\n'])
def test_an_ordinary_table_takes_no_python_for_a_row(run, row, to):
    header = "id;board;note;;\r\n" if ";" in row else "id,board,note\n"
    run(header + row, to=to)  # Imports are calls too.
    assert calls_made(lambda: run(header + row * 40_000, to=to)) < 20_000


@pytest.mark.parametrize("name", ["", "note", "score"])
def test_repeated_names_take_linear_work_and_few_notes(run, name):
    def work(count):
        with pytest.warns(BoggleWarning, match="is taken") as notes:
            calls = calls_made(lambda: run(f"{name}," * count + "board\n" + "x," * count + "east"))
        assert len(notes) == 3
        return calls

    assert work(3000) < 11 * work(300)


@given(strategies.lists(strategies.lists(PARTS, max_size=4).map("".join), max_size=5))
def test_quoting_agrees_with_the_csv_module(cells):
    file = io.StringIO()
    csv.writer(file).writerow(["x", *cells])
    written = DelimitedWriter(io.BytesIO(), ",").encoded("", array_of(cells)).to_pylist()
    assert ",".join(["x", *written]) == file.getvalue()[:-2]


def test_an_old_encoding_is_found_from_the_notes_or_follows_the_language(run):
    notes = "board,note\neast,Привет мир\n".encode("cp1251")
    assert records(run(notes))[0]["note"] == "Привет мир"
    solver = Solver(Dictionary(["łąka"], language="polish"))
    assert records(run("łą/ka\n".encode("cp1250"), solver=solver))[0]["score"] == "1"


def test_a_lone_accent_is_western(run):
    rows = records(run("board,name\neast,José\neast,20°C\n".encode("cp1252")))
    assert [row["name"] for row in rows] == ["José", "20°C"]
