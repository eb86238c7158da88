"""Score a file of boards into another file, a stretch at a time."""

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

# This bounds the memory for a stretch's errors, however short its lines are.
_ROWS_AT_ONCE = 1 << 16
_WORDS_AT_ONCE = 400_000
# More would only wait for the writer, and cut its work into smaller parts.
_MOST_LISTING_THREADS = 4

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
            stretches = self._read(file, input_format, output_format)
            where = f"{file.name}, {'row' if input_format is Format.PARQUET else 'line'}"
            with open_writer(output, output_format, None if self.flat else self.column) as write:
                for scored in self._scored(stretches, where, output_format):
                    write(scored)

    def _read(
        self, file: InputFile, form: Format, output: Format
    ) -> Iterator[tuple[Rows, float | None]]:
        if form is Format.PARQUET:
            with importing:
                from boggle._batch_files.readers.parquet import read_parquet_rows

            adds_index = output is Format.PARQUET and (self.flat or self.skip is not None)
            return read_parquet_rows(file, self.column, adds_index=adds_index)
        is_table = form in DELIMITERS and not self.grids
        text = file.stream_text(self._encoding_of(file), "" if is_table else None)
        if is_table:
            stretches = read_delimited_rows(
                text, self.column, delimiter=DELIMITERS[form], quotes=self.quotes, grids=self.grids
            )
        elif form is Format.JSONL:
            stretches = read_json_rows(text, self.column, output, self._result_names())
        else:
            stretches = read_text_rows(text, self.column, grids=self.grids, shape=self.shape)
        return ((rows, file.fraction_read()) for rows in stretches)

    def _encoding_of(self, file: InputFile) -> Encoding:
        words = self.solver.dictionary
        if not letters_of(words).isascii():
            return Encoding(self.encoding, code_pages_of(words.language))
        # Only the notes are beyond ASCII. Words of another script show their encoding, and the odd
        # accent does not.
        has_other_script = re.search(rb"[\x80-\xff]{3}", file.unpacked.peek())
        return Encoding(self.encoding, None if has_other_script else code_pages_of("english"))

    def _scored(
        self, stretches: Iterator[tuple[Rows, float | None]], where: str, form: Format
    ) -> Iterator[ScoredRows]:
        """Yield scored rows at least once, so that even no rows get a header."""
        count, fraction, names = 0, 0.0, list[str]()
        for stretch, read in stretches:
            done = 0
            for rows, scores, words in self._parts(stretch, where):
                names = names or self._names(rows)
                yield ScoredRows(rows, names, *self._results(scores, words, count, form), not count)
                count, done = count + len(rows), done + len(rows)
                self.progress(count, read and fraction + (read - fraction) * done / len(stretch))
            fraction = read or 0.0
        if not count:
            rows, words = stretch.sliced(0, 0), _core.WordColumns()
            results = self._results(scores_of(words), words, 0, form)
            yield ScoredRows(rows, self._names(rows), *results, True)

    def _parts(self, stretch: Rows, where: str) -> Iterator[_Part]:
        """Yield the good rows, in parts whose words are few enough to hold."""
        lists_words, unread = self.words or self.flat, stretch.faults
        for first in range(0, len(stretch) or 1, _ROWS_AT_ONCE):
            rows = stretch.sliced(first, first + _ROWS_AT_ONCE)
            if lists_words and not unread:
                with suppress(BoggleError):  # Scoring the rest finds all of its bad boards.
                    for part in self._listed(rows):
                        yield part
                        rows = rows.sliced(len(part[0]), len(rows))
            (rows, scores), unread = self._good_rows(rows, unread, where), ()
            if lists_words:
                yield from self._listed(rows)
            elif len(rows):
                yield rows, scores, _core.WordColumns()

    def _listed(self, rows: Rows) -> Iterator[_Part]:
        workers = min(worker_count(self.workers), _MOST_LISTING_THREADS)
        solutions = Solutions(self.solver, self._blocks(rows), workers)
        first = 0
        for words in word_columns(solutions, _WORDS_AT_ONCE):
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

    def _good_rows(self, rows: Rows, unread: Sequence[Fault], where: str) -> tuple[Rows, Scores]:
        """Score the rows. Bad ones are reported and left out, or the first of them is raised."""
        errors: dict[int, BoggleError] = {}
        workers = worker_count(self.workers)
        scores = score_blocks(core_of(self.solver), self._blocks(rows), workers, errors=errors)
        faults = [Fault(int(rows.places[at]), str(e.reason), type(e)) for at, e in errors.items()]
        for place, reason, kind in sorted([*unread, *faults]):
            if self.skip is None:
                raise kind(f"{where} {place}: {reason} (--skip-bad leaves such rows out)")
            self.skip(f"{where} {place}: {reason}")
        return self._good_rows(rows.without(list(errors)), (), where) if errors else (rows, scores)

    def _result_names(self) -> list[str]:
        if self.flat:
            return ["board_index", "text", "points", *["path"] * self.paths]
        return [*(column.name for column in fields(Scores)), *["words"] * self.words]

    def _results(
        self, scores: Scores, words: _core.WordColumns, boards_before: int, form: Format
    ) -> tuple[dict[str, Any], Any]:
        """Return the columns of results, and for a flat table the row that each word is from."""
        if self.flat:
            sources = np.repeat(np.arange(len(scores)), scores.word_count)
            columns = word_fields(words, paths=self.paths, flat=True)
            return {"board_index": integer_array(sources + boards_before), **columns}, sources
        results = {name: integer_array(each) for name, each in scores.to_dict().items()}
        if self.words:
            counts = scores.word_count if form is Format.PARQUET else None
            results["words"] = word_lists(words, counts, paths=self.paths)
        return results, None


def _refuse_overwriting(file: BinaryIO, name: str, output: Output) -> None:
    with suppress(OSError):  # There is no such output yet, or one of the two is in memory.
        source = os.fstat(file.fileno())
        target = os.stat(output if isinstance(output, str | Path) else output.fileno())
        if stat.S_ISREG(source.st_mode) and os.path.samestat(source, target):
            raise BoardError(f"the output would overwrite {name}: write to another file")
