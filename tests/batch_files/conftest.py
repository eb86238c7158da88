import warnings

import pytest

from boggle._base import files
from boggle._batch_files import batch
from boggle._batch_files.batch import Batch
from boggle._batch_files.formats import Format
from boggle._batch_files.readers import delimited, grids, parquet, text
from support.batch_files import SOLVER


@pytest.fixture(autouse=True)
def _notes_are_errors():
    with warnings.catch_warnings(action="error", category=UserWarning):
        yield


@pytest.fixture
def run(tmp_path):
    def run(content, source="csv", to="csv", solver=SOLVER, **options):
        source, output = tmp_path / f"in.{source}", tmp_path / f"out.{to}"
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        Batch(solver=solver, **options).run(source, output, Format.of(source), Format.of(output))
        return output

    return run


@pytest.fixture
def _short_chunks(monkeypatch):
    monkeypatch.setattr(files, "_BLOCK_SIZE", 40)
    monkeypatch.setattr(grids, "_CHARACTERS_PER_CHUNK", 40)
    monkeypatch.setattr(delimited, "_HEADER_WITHIN_LINES", 3)
    monkeypatch.setattr(text, "_SAMPLE_LINES", 12)
    monkeypatch.setattr(batch, "_ROWS_PER_PART", 6)
    monkeypatch.setattr(parquet, "_ROWS_PER_CHUNK", 7)
    monkeypatch.setattr(batch, "_WORDS_PER_PART", 4)
