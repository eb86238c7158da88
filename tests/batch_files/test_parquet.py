import datetime
import decimal
import io
import json
import os

import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest

from boggle import BoardError, BoggleWarning
from boggle._batch_files.batch import Batch
from boggle._batch_files.formats import Format
from support.batch_files import BOARDS, SCORED, SOLVER, ignore, parquet_bytes, records

SPARK = b"org.apache.spark.sql.parquet.row.metadata"


def test_parquet_keeps_its_types_and_writes_them_as_text(run):
    columns = {
        "day": [datetime.date(2020, 1, 2)],
        "price": [decimal.Decimal("1.10")],
        "tags": [["a"]],
        "gap": pyarrow.array([None], "int8"),
        "board": pyarrow.array(["east"]).dictionary_encode(),
    }
    data = parquet_bytes(columns)
    table = pyarrow.parquet.read_table(run(data, "parquet", "parquet"))
    assert table.select(list(columns)).equals(pyarrow.table(columns))
    assert run(data, "parquet").read_text().endswith('\n2020-01-02,1.10,"[""a""]",,east,3,3,4\n')


def test_rows_are_left_out_of_any_parquet_type(run):
    boards = pyarrow.array(["east", "abc", "null"], pyarrow.string_view())
    data = parquet_bytes({"board": boards, "x": pyarrow.array([0.1, 0.2, 0.3], "float32")})
    output = run(data, "parquet", "jsonl", words=True, skip=lambda message: None)
    assert [(row["board"], row["x"]) for row in records(output)] == [("east", 0.1), ("null", 0.3)]


def test_a_data_frame_keeps_its_index(run):
    frame = pandas.DataFrame({"board": BOARDS}, index=pandas.Index(list("wxyz"), name="key"))
    scored = pandas.read_parquet(run(frame.to_parquet(), "parquet", "parquet"))
    assert scored.score.to_dict() == {"w": 3, "x": 2, "y": 1, "z": 0}


@pytest.mark.parametrize(
    "index",
    [
        pandas.RangeIndex(3),
        pandas.RangeIndex(30, 0, -10, name="id"),
        pandas.RangeIndex(3, name="count"),
        pandas.Index(["x", "y", "z"], name="longest"),
        pandas.MultiIndex.from_tuples([(1, "x"), (1, "y"), (2, "x")], names=["a", None]),
    ],
)
def test_a_data_frame_keeps_its_index_and_types_when_columns_are_renamed(run, recwarn, index):
    frame = pandas.DataFrame(
        {
            "Board": pandas.Categorical(["east", "abc", "null"], ["null", "zz", "east", "abc"]),
            "score": pandas.array([1, 2, None], "Int8"),
            "count": pandas.period_range("2020-01", periods=3, freq="M"),
        },
        index=index,
    )
    scored = pandas.read_parquet(run(frame.to_parquet(), "parquet", "parquet", skip=ignore))
    expected = frame.iloc[[0, 2]].rename(columns={"Board": "board", "score": "input_score"})
    pandas.testing.assert_frame_equal(scored[list(expected)], expected)
    assert scored["score"].tolist() == [3, 1]


@pytest.mark.parametrize("through_arrow", [False, True])
@pytest.mark.parametrize("kind", [polars.Enum(["zz", "null", "abc", "east"]), polars.Categorical])
def test_polars_types_are_kept(run, recwarn, kind, through_arrow):
    cells = polars.Series(["east", "abc", "null"], dtype=kind)
    frame = polars.DataFrame({"Board": cells, "score": cells, "tags": [["a"], [], ["b"]]})
    file = io.BytesIO()
    frame.write_parquet(file)
    data = parquet_bytes(frame.to_arrow()) if through_arrow else file.getvalue()
    scored = polars.read_parquet(run(data, "parquet", "parquet", skip=ignore))
    assert scored.dtypes[:3] == polars.read_parquet(data).dtypes
    assert scored.rows() == [("east", "east", ["a"], 3, 3, 4), ("null", "null", ["b"], 1, 1, 4)]
    for to in ("csv", "jsonl"):
        rows = records(run(data, "parquet", to, skip=ignore))
        assert [row["input_score"] for row in rows] == ["east", "null"]


def test_fields_keep_their_metadata_and_other_copies_of_the_schema_are_dropped(run):
    field = pyarrow.field("board", "string", nullable=False, metadata={"unit": "tiles"})
    schema = pyarrow.schema([field], {"source": "club", "parquet.avro.schema": "{}"})
    output = run(parquet_bytes(pyarrow.table([["east"]], schema=schema)), "parquet", "parquet")
    written = pyarrow.parquet.read_schema(output)
    assert written.field(0).equals(field, check_metadata=True)
    assert written.metadata == {b"source": b"club"}


def test_spark_is_told_of_the_new_columns(run, recwarn):
    fields = [
        {"name": "board", "type": "string", "nullable": True, "metadata": {"comment": "4x4"}},
        {"name": "score", "type": "short", "nullable": True, "metadata": {}},
    ]
    metadata = {SPARK: json.dumps({"type": "struct", "fields": fields})}
    table = pyarrow.table({"board": ["east"], "score": [1]}, metadata=metadata)
    output = run(parquet_bytes(table), "parquet", "parquet", words=True, paths=False)
    *plain, words = json.loads(pyarrow.parquet.read_metadata(output).metadata[SPARK])["fields"]
    assert plain[:2] == [fields[0], fields[1] | {"name": "input_score"}]
    assert [(field["name"], field["type"]) for field in plain[2:]] == [
        (name, "long") for name in ("score", "word_count", "longest")
    ]
    members = words["type"]["elementType"]["fields"]
    assert [(each["name"], each["type"]) for each in members] == [
        ("text", "string"),
        ("points", "long"),
    ]


def test_spark_gets_no_names_that_differ_only_in_case(run):
    columns = {"board": ["east"], "Score": [1]}
    assert "Score" in records(run(parquet_bytes(columns), "parquet", "parquet"))[0]
    from_spark = parquet_bytes(pyarrow.table(columns, metadata={SPARK: "{}"}))
    with pytest.warns(BoggleWarning, match="kept as 'input_Score'"):
        [row] = records(run(from_spark, "parquet", "parquet"))
    assert (row["input_Score"], row["score"]) == (1, 3)


def int96_bytes(times):
    columns = {"board": ["east"] * len(times), "at": times}
    return parquet_bytes(columns, use_deprecated_int96_timestamps=True, store_schema=False)


def test_int96_times_keep_far_years_at_any_depth(run):
    times = [datetime.datetime(9999, 12, 31, 23, 59, 59, 999999), datetime.datetime(1, 1, 1), None]
    assert [row["at"] for row in records(run(int96_bytes(times), "parquet", "parquet"))] == times
    assert records(run(int96_bytes(times), "parquet"))[0]["at"] == "9999-12-31 23:59:59.999999"
    nested = {"times": times, "n": 1}
    assert records(run(int96_bytes([nested]), "parquet", "parquet"))[0]["at"] == nested


def test_int96_times_keep_nanoseconds(run):
    data = int96_bytes(pyarrow.array([1_000_000_001], pyarrow.timestamp("ns")))
    assert records(run(data, "parquet"))[0]["at"] == "1970-01-01 00:00:01.000000001"


@pytest.mark.parametrize("is_nested", [False, True])
@pytest.mark.parametrize("to", ["csv", "jsonl"])
def test_an_unknown_time_zone_names_its_column(run, to, is_nested):
    kind = pyarrow.timestamp("ms", "Mars/Olympus")
    times = pyarrow.array([[0]], pyarrow.list_(kind)) if is_nested else pyarrow.array([0], kind)
    data = parquet_bytes({"board": ["east"], "at": times})
    with pytest.raises(BoardError, match=r"the column 'at' cannot be written as text .*\.parquet"):
        run(data, "parquet", to)
    assert pyarrow.parquet.read_table(run(data, "parquet", "parquet"))["at"].type == times.type


def test_a_pipe_that_claims_to_be_seekable_is_read_whole():
    class WindowsPipe(io.FileIO):
        def seekable(self):
            return True

        def seek(self, *position):
            return 0

    reading, writing = os.pipe()
    os.write(writing, parquet_bytes({"board": BOARDS}))
    os.close(writing)
    output = io.BytesIO()
    with WindowsPipe(reading) as pipe:
        Batch(solver=SOLVER).run(pipe, output, Format.PARQUET, Format.CSV)
    assert output.getvalue().decode() == SCORED


@pytest.mark.usefixtures("_short_chunks")
def test_short_chunks_are_gathered_into_row_groups(run, monkeypatch):
    def groups():
        output = run("\n".join(BOARDS * 50), "txt", "parquet", words=True)
        assert [row["board"] for row in records(output)] == BOARDS * 50
        return pyarrow.parquet.read_metadata(output).num_row_groups

    assert groups() == 1
    monkeypatch.setattr("boggle._batch_files.writers.parquet._BYTES_PER_ROW_GROUP", 5000)
    assert 1 < groups() < 20
