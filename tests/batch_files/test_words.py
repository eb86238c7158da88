import json

import pytest

from boggle import BoggleWarning, Dictionary, Solver
from boggle._batch_files import batch
from support.batch_files import (
    BOARDS,
    OUTPUTS,
    RESULTS,
    SOLVER,
    calls_made,
    file_of,
    records,
    results,
)


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", ["txt", "jsonl", "parquet"])
def test_words_are_those_of_solve(run, source, to):
    output = run(file_of(BOARDS * 5, source)[0], source, to, words=True)
    found = [record["words"] for record in records(output)]
    found = [json.loads(words) if isinstance(words, str) else words for words in found]
    assert found == [SOLVER.solve(board).to_dict()["words"] for board in BOARDS * 5]
    assert results(output) == RESULTS * 5


@pytest.mark.parametrize("to", ["jsonl", "parquet"])
def test_paths_can_be_left_out(run, to):
    [row] = records(run("qite", "txt", to, words=True, paths=False))
    assert row["words"] == [{"text": "quiet", "points": 2}]


@pytest.mark.usefixtures("_short_chunks")
@pytest.mark.parametrize("paths", [True, False])
@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", ["txt", "jsonl", "parquet"])
def test_the_flat_table_is_that_of_solve_many(run, source, to, paths):
    boards = ["ea/st", "zz/zz", "qi/te", "nu/ll"] * 5
    output = run(file_of(boards, source)[0], source, to, flat=True, paths=paths)
    expected = SOLVER.solve_many(boards).to_arrow(flat=True, paths=paths).to_pylist()
    assert len(expected) == 25
    assert [list(map(as_text, row.items())) for row in records(output)] == [
        list(map(as_text, row.items())) for row in expected
    ]


def as_text(item):
    return item[0], str(item[1])


@pytest.mark.parametrize("to", OUTPUTS)
def test_each_word_of_the_flat_table_has_its_rows_other_cells(run, to):
    with pytest.warns(BoggleWarning, match="kept as 'input_text'"):
        output = run('text,board\nnone,zzzz\n"a,b",east\nc,qite\n', to=to, flat=True)
    pairs = [(row["input_text"], row["text"]) for row in records(output)]
    assert pairs == [("a,b", "east"), ("a,b", "eat"), ("a,b", "sea"), ("c", "quiet")]


def test_boards_without_words_give_a_flat_table_of_only_a_header(run):
    assert run("zzzz", "txt", flat=True).read_text() == "board_index,board,text,points,path\n"
    assert records(run("zzzz", "txt", "parquet", flat=True)) == []


@pytest.mark.parametrize("to", ["csv", "jsonl", "parquet"])
@pytest.mark.parametrize("option", ["words", "flat"])
def test_no_output_takes_python_for_a_word(run, option, to):
    options = {"solver": Solver("common"), option: True}
    run("east", "txt", to, **options)  # Imports are calls too.
    assert calls_made(lambda: run("pers/latg/sine/ters\n" * 200, "txt", to, **options)) < 20_000


@pytest.mark.parametrize("to", OUTPUTS)
@pytest.mark.parametrize("source", ["txt", "csv", "jsonl", "parquet"])
def test_boards_are_read_by_the_spelling_of_the_dictionary(run, source, to):
    solver = Solver(Dictionary(["ıslak", "çay"], language="turkish"))
    boards = ["ISL/KA.", "İSL/KA.", "ÇA/Y?"]
    rows = records(run(file_of(boards, source)[0], source, to, solver=solver, flat=True))
    assert [(row["board"], row["text"]) for row in rows] == [("ISL/KA.", "ıslak"), ("ÇA/Y?", "çay")]


@pytest.mark.parametrize("option", ["words", "flat"])
def test_good_boards_are_searched_only_once(run, option, monkeypatch):
    searched = []
    monkeypatch.setattr(batch, "score_blocks", _noting(batch.score_blocks, searched))
    assert len(records(run("qite\n" * 100, "txt", "jsonl", **{option: True}))) == 100
    assert not any(searched)


def _noting(score_blocks, searched):
    def noted(core, blocks, *rest, **options):
        searched.extend(map(len, blocks))
        return score_blocks(core, blocks, *rest, **options)

    return noted


@pytest.mark.parametrize("workers", [1, 3])
def test_boards_with_many_words_and_bad_ones_keep_their_places(run, workers, monkeypatch):
    monkeypatch.setattr(batch, "_WORDS_PER_PART", 30)
    boards = [*BOARDS * 9, "???/???/???", *BOARDS * 9, "???/???/??e"] * 3
    lines, skipped = [*boards[:70], "abc", *boards[70:]], []
    options = {"words": True, "workers": workers, "skip": skipped.append}
    found = records(run("\n".join(lines), "txt", "jsonl", grids=False, **options))
    assert [row["words"] for row in found] == [SOLVER.solve(b).to_dict()["words"] for b in boards]
    assert len(skipped) == 1
    assert "line 71" in skipped[0]
