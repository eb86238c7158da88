"""Score a file of boards into another file.

A reader yields chunks of rows, and each chunk is scored and written in parts of a bounded size.
"""

import os
import re
import stat
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from boggle import _core
from boggle._base.arguments import worker_count
from boggle._base.arrow_arrays import integer_array
from boggle._base.errors import BoardError, BoggleError
from boggle._base.files import Encoding, InputFile, open_input
from boggle._base.importing import importing
from boggle._batch_files.formats import DEFAULT_COLUMN, DELIMITERS, Format
from boggle._batch_files.output import Output, ScoredRows, open_writer
from boggle._batch_files.parquet_metadata import is_from_spark
from boggle._batch_files.readers.delimited import read_delimited_rows
from boggle._batch_files.readers.json_lines import read_json_rows
from boggle._batch_files.readers.text import read_text_rows
from boggle._batch_files.rows import Fault, Rows, find_column, kept_names
from boggle._board.notation import Shape
from boggle._language.languages import code_pages_of
from boggle._solving.arrow_words import word_fields, word_lists
from boggle._solving.batches import score_blocks
from boggle._solving.blocks import Block, blocks_of
from boggle._solving.scores import Scores
from boggle._solving.solutions import Solutions, scores_of, word_columns
from boggle._solving.solver import Solver, core_of
from boggle._words.dictionary import letters_of, spelling_of

# A chunk of short lines has very many rows, and each may need memory for an error.
_ROWS_PER_PART = 1 << 16
_WORDS_PER_PART = 400_000
# More threads would only wait for the writer, and cut its work into smaller parts.
_MAX_LISTING_THREADS = 4

_Part = tuple[Rows, Scores, _core.WordColumns]


@dataclass(frozen=True, kw_only=True)
class Batch:
    """How to score files. The options are those of `boggle batch`.

    `skip`, if given, gets the message about each bad row, which is then left out. `progress` gets
    the number of boards written so far, and the fraction of the input that they are, if known.
    """

    solver: Solver
    column: str = DEFAULT_COLUMN
    encoding: str | None = None
    grids: bool | None = None
    quotes: bool | None = None
    words: bool = False
    flat: bool = False
    paths: bool = True
    shape: Shape | None = None
    workers: int = -1
    skip: Callable[[str], None] | None = None
    progress: Callable[[int, float | None], None] = lambda count, fraction: None

    def run(
        self, source: Path | BinaryIO, output: Output, input_format: Format, output_format: Format
    ) -> None:
        with open_input(source, BoardError) as file:
            _refuse_overwriting(file.stored, file.name, output)
            chunks = self._read(file, input_format, output_format)
            where = f"{file.name}, {'row' if input_format is Format.PARQUET else 'line'}"
            with open_writer(output, output_format, None if self.flat else self.column) as write:
                for scored in self._score(chunks, where, output_format):
                    write(scored)

    def _read(
        self, file: InputFile, file_format: Format, output: Format
    ) -> Iterator[tuple[Rows, float | None]]:
        if file_format is Format.PARQUET:
            with importing:
                from boggle._batch_files.readers.parquet import read_parquet_rows

            adds_index = output is Format.PARQUET and (self.flat or self.skip is not None)
            return read_parquet_rows(file, self.column, adds_index=adds_index)
        is_table = file_format in DELIMITERS and not self.grids
        text = file.stream_text(self._encoding_of(file), "" if is_table else None)
        if is_table:
            delimiter = DELIMITERS[file_format]
            chunks = read_delimited_rows(text, self.column, delimiter, self.quotes, self.grids)
        elif file_format is Format.JSONL:
            chunks = read_json_rows(text, self.column, output, self._result_names())
        else:
            chunks = read_text_rows(text, self.column, grids=self.grids, shape=self.shape)
        return ((rows, file.fraction_read()) for rows in chunks)

    def _encoding_of(self, file: InputFile) -> Encoding:
        words = self.solver.dictionary
        if not letters_of(words).isascii():
            return Encoding(self.encoding, code_pages_of(words.language))
        # The boards are ASCII, so only the other columns show the encoding. Words in another script
        # are enough to detect it, but a lone accent is not, and is taken as Western European.
        has_other_script = re.search(rb"[\x80-\xff]{3}", file.unpacked.peek())
        return Encoding(self.encoding, None if has_other_script else code_pages_of("english"))

    def _score(
        self, chunks: Iterator[tuple[Rows, float | None]], where: str, file_format: Format
    ) -> Iterator[ScoredRows]:
        """Yield scored rows at least once, so that even no rows get a header."""
        count, start, names = 0, 0.0, list[str]()
        for chunk, end in chunks:  # `start` and `end` are fractions of the input.
            done = 0
            for rows, scores, words in self._parts(chunk, where):
                names = names or self._names(rows)
                results = self._results(scores, words, count, file_format)
                yield ScoredRows(rows, names, *results, is_first=not count)
                count, done = count + len(rows), done + len(rows)
                self.progress(count, end and start + (end - start) * done / len(chunk))
            start = end or 0.0
        if not count:
            rows, words = chunk.sliced(0, 0), _core.WordColumns()
            results = self._results(scores_of(words), words, 0, file_format)
            yield ScoredRows(rows, self._names(rows), *results, is_first=True)

    def _parts(self, chunk: Rows, where: str) -> Iterator[_Part]:
        """Yield the good rows, in parts whose words are few enough to hold."""
        lists_words, faults = self.words or self.flat, chunk.faults
        for first in range(0, len(chunk) or 1, _ROWS_PER_PART):
            rows = chunk.sliced(first, first + _ROWS_PER_PART)
            if lists_words and not faults:
                # Listing stops at a bad board. Scoring the rows that are left then finds them all.
                with suppress(BoggleError):
                    for part in self._parts_with_words(rows):
                        yield part
                        rows = rows.sliced(len(part[0]), len(rows))
            (rows, scores), faults = self._good_rows(rows, faults, where), ()
            if lists_words:
                yield from self._parts_with_words(rows)
            elif len(rows):
                yield rows, scores, _core.WordColumns()

    def _parts_with_words(self, rows: Rows) -> Iterator[_Part]:
        workers = min(worker_count(self.workers), _MAX_LISTING_THREADS)
        solutions = Solutions(self.solver, self._blocks(rows), workers)
        first = 0
        for words in word_columns(solutions, _WORDS_PER_PART):
            scores = scores_of(words)
            yield rows.sliced(first, first + len(scores)), scores, words
            first += len(scores)

    def _blocks(self, rows: Rows) -> list[Block]:
        spelling = spelling_of(self.solver.dictionary)
        return list(blocks_of(rows.boards, spelling, self.shape, self.solver.q))

    def _names(self, rows: Rows) -> list[str]:
        names = list(rows.cells.schema.names)
        names[find_column(names, self.column) or 0] = self.column
        return kept_names(names, self._result_names(), is_from_spark(rows.cells.schema))

    def _good_rows(self, rows: Rows, faults: Sequence[Fault], where: str) -> tuple[Rows, Scores]:
        """Score the rows. Bad ones are reported and left out, or the first of them is raised."""
        errors: dict[int, BoggleError] = {}
        workers = worker_count(self.workers)
        scores = score_blocks(core_of(self.solver), self._blocks(rows), workers, errors=errors)
        bad = [Fault(int(rows.places[at]), str(e.reason), type(e)) for at, e in errors.items()]
        for place, reason, kind in sorted([*faults, *bad]):
            if self.skip is None:
                raise kind(f"{where} {place}: {reason} (--skip-bad leaves such rows out)")
            self.skip(f"{where} {place}: {reason}")
        return self._good_rows(rows.without(list(errors)), (), where) if errors else (rows, scores)

    def _result_names(self) -> list[str]:
        if self.flat:
            return ["board_index", "text", "points", *["path"] * self.paths]
        return [*(column.name for column in fields(Scores)), *["words"] * self.words]

    def _results(
        self, scores: Scores, words: _core.WordColumns, boards_before: int, file_format: Format
    ) -> tuple[dict[str, Any], Any]:
        """Return the columns of results, and for a flat table the row that each word is from."""
        if self.flat:
            row_of_word = np.repeat(np.arange(len(scores)), scores.word_count)
            index = {"board_index": integer_array(row_of_word + boards_before)}
            return index | word_fields(words, paths=self.paths, flat=True), row_of_word
        results = {name: integer_array(each) for name, each in scores.to_dict().items()}
        if self.words:
            counts = scores.word_count if file_format is Format.PARQUET else None
            results["words"] = word_lists(words, counts, paths=self.paths)
        return results, None


def _refuse_overwriting(file: BinaryIO, name: str, output: Output) -> None:
    with suppress(OSError):  # There is no such output yet, or one of the two is in memory.
        source = os.fstat(file.fileno())
        target = os.stat(output if isinstance(output, str | Path) else output.fileno())
        if stat.S_ISREG(source.st_mode) and os.path.samestat(source, target):
            raise BoardError(f"the output would overwrite {name}: write to another file")
