"""Score a file of boards into another file, a stretch at a time."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

import numpy as np

from boggle._base.arguments import worker_count
from boggle._base.errors import BoardError, BoggleError, quoted
from boggle._base.files import open_binary, open_text
from boggle._base.importing import importing
from boggle._batch_files.formats import DEFAULT_COLUMN, DELIMITERS, Format
from boggle._batch_files.header import Header
from boggle._batch_files.output import Output, open_writer
from boggle._batch_files.readers.delimited import read_delimited_rows
from boggle._batch_files.readers.json_lines import JsonRows, read_json_rows
from boggle._batch_files.readers.text import read_text_rows
from boggle._batch_files.rows import Fault, Rows
from boggle._batch_files.scored_rows import JsonColumn, ResultColumn, ScoredRows
from boggle._board.notation import Shape
from boggle._solving.batches import score_blocks
from boggle._solving.blocks import blocks_of
from boggle._solving.scores import Scores
from boggle._solving.solutions import Solutions
from boggle._solving.solver import Solver, core_of
from boggle._solving.text_words import flat_words, json_lists
from boggle._words.dictionary import spelling_of

_WORDS_AT_ONCE = 100_000


@dataclass(frozen=True, kw_only=True)
class Batch:
    """How to score files. The options are those of `boggle batch`.

    `skip`, if given, gets the message about each bad row, which is then left out. `progress` gets
    the number of boards written so far, and the fraction of the input that they are, if known.
    """

    solver: Solver
    column: str = DEFAULT_COLUMN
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
        with open_binary(source, BoardError) as (file, name):
            _refuse_overwriting(file, name, output)
            stretches = self._read(file, name, input_format, output_format)
            where = f"{name}, {'row' if input_format is Format.PARQUET else 'line'}"
            with open_writer(output, output_format) as write:
                for scored in self._scored(stretches, where, output_format):
                    write(scored)

    def _read(self, file: BinaryIO, name: str, form: Format, output: Format) -> Iterator[Rows]:
        if form is Format.PARQUET:
            with importing:
                from boggle._batch_files.readers.parquet import read_parquet_rows

            adds_index = output is Format.PARQUET and (self.flat or self.skip is not None)
            yield from read_parquet_rows(file, name, self.column, adds_index=adds_index)
            return
        if self.grids and form in DELIMITERS:
            form = Format.TEXT
        with open_text(file, BoardError, keep_line_ends=form in DELIMITERS) as text:
            stretches: Iterator[Rows]
            if form in DELIMITERS:
                stretches = read_delimited_rows(
                    text, self.column, delimiter=DELIMITERS[form], quotes=self.quotes
                )
            elif form is Format.JSONL:
                stretches = read_json_rows(text, self.column)
            else:
                stretches = read_text_rows(text, self.column, grids=self.grids, shape=self.shape)
            for rows in stretches:
                rows.fraction_read = text.fraction_read
                yield rows

    def _scored(self, stretches: Iterator[Rows], where: str, form: Format) -> Iterator[ScoredRows]:
        """Yield scored rows at least once, so that even no rows get a header."""
        header = Header(self._result_names())
        count, fraction = 0, 0.0
        for stretch in stretches:
            rows, solutions, scores = self._solved(stretch, where)
            # Only what has rows may settle the columns.
            if not len(rows):
                continue
            if count and isinstance(rows, JsonRows) and form is not Format.JSONL:
                _refuse_new_keys(rows, len(header.names), where)
            names, read = header.names_for(rows), rows.fraction_read
            for start, stop in pairwise(self._cuts(scores)):
                part = slice(start, stop)
                yield self._result(rows, names, solutions, scores, part, count, form)
                share = None if read is None else fraction + (read - fraction) * stop / len(rows)
                self.progress(count + stop, share)
            count, fraction = count + len(rows), read or 0.0
        if not count:
            names = header.names_for(rows)
            yield self._result(rows, names, solutions, scores, slice(0, 0), 0, form)

    def _solved(self, rows: Rows, where: str) -> tuple[Rows, Solutions, Scores]:
        """Solve the rows. Bad ones are reported and left out, or the first of them is raised."""
        boards = rows.column(rows.board_column)
        blocks = list(
            blocks_of(boards, spelling_of(self.solver.dictionary), self.shape, self.solver.q)
        )
        errors: dict[int, BoggleError] = {}
        workers = worker_count(self.workers)
        scores = score_blocks(core_of(self.solver), blocks, workers, errors=errors)
        faults = [Fault(int(rows.places[at]), str(e.reason), type(e)) for at, e in errors.items()]
        for place, reason, kind in sorted([*rows.faults, *faults]):
            if self.skip is None:
                raise kind(f"{where} {place}: {reason} (--skip-bad leaves such rows out)")
            self.skip(f"{where} {place}: {reason}")
        if not errors:
            return rows, Solutions(self.solver, blocks, workers), scores
        good = rows.take(np.delete(np.arange(len(rows)), list(errors)))
        good.faults = []
        return self._solved(good, where)

    def _result_names(self) -> list[str]:
        if self.flat:
            return ["board_index", "text", "points", *["path"] * self.paths]
        return [*(column.name for column in fields(Scores)), *["words"] * self.words]

    def _cuts(self, scores: Scores) -> list[int]:
        """Return where to cut a stretch, so that the words of each part are few enough to hold."""
        if not (self.words or self.flat):
            return [0, len(scores)]
        parts = np.cumsum(scores.word_count) // _WORDS_AT_ONCE
        return [0, *(np.flatnonzero(np.diff(parts)) + 1).tolist(), len(scores)]

    def _result(
        self,
        rows: Rows,
        names: list[str],
        solutions: Solutions,
        scores: Scores,
        part: slice,
        boards_before: int,
        form: Format,
    ) -> ScoredRows:
        if part.stop - part.start < len(rows):
            rows = rows.take(np.arange(part.start, part.stop))
        after: dict[str, ResultColumn]
        if self.flat:
            sources, texts, points, paths = flat_words(solutions[part], paths=self.paths)
            after = {"text": texts, "points": points}
            if paths is not None:
                after["path"] = JsonColumn(paths)
            before = {"board_index": sources + boards_before + part.start}
            return ScoredRows(rows, names, after, before, sources)
        after = {name: column[part] for name, column in scores.to_dict().items()}
        if self.words and form is Format.PARQUET:
            with importing:
                from boggle._batch_files.writers.parquet import word_lists

            after["words"] = word_lists(solutions[part], scores.word_count[part], paths=self.paths)
        elif self.words:
            after["words"] = JsonColumn(json_lists(solutions[part], paths=self.paths))
        return ScoredRows(rows, names, after)


def _refuse_new_keys(rows: JsonRows, width: int, where: str) -> None:
    if new := rows.names[width:]:
        raise BoardError(
            f"{where} {rows.first_place_of(new[0])}: the key {quoted(new[0])} is new, and the "
            "header has been written; put every key on the first line, or write to a .jsonl file"
        )


def _refuse_overwriting(file: BinaryIO, name: str, output: Output) -> None:
    with suppress(OSError):  # There is no such output yet, or one of the two is in memory.
        source = os.fstat(file.fileno())
        target = os.stat(output if isinstance(output, str | Path) else output.fileno())
        if stat.S_ISREG(source.st_mode) and os.path.samestat(source, target):
            raise BoardError(f"the output would overwrite {name}: write to another file")
