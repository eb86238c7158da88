"""`boggle batch`."""

import gc
import io
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Annotated, Any, cast

import typer

from boggle import BoggleError
from boggle._batch_files.formats import DEFAULT_COLUMN, Format
from boggle._cli import options
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, note, printable, progress_bar


def batch(
    source: Annotated[
        str, typer.Argument(metavar="FILE", help="A file of boards, or - for standard input.")
    ],
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .tsv, .jsonl or .parquet file, perhaps with .gz; - is standard output.",
        ),
    ] = "-",
    input_format: Annotated[
        Format | None,
        typer.Option(
            "--format",
            case_sensitive=False,
            metavar="FORMAT",
            help="Read the input as text, csv, tsv, jsonl or parquet, whatever its suffix.",
        ),
    ] = None,
    column: Annotated[
        str, typer.Option(metavar="NAME", help="The column that holds the boards.")
    ] = DEFAULT_COLUMN,
    grids: Annotated[
        bool | None,
        typer.Option(
            help="Whether a text file has grids between blank lines, or a board per line."
            " By default, its first lines decide."
        ),
    ] = None,
    quotes: Annotated[
        bool | None, typer.Option(help="Whether quotes enclose a cell of CSV or TSV, or are text.")
    ] = None,
    words: Annotated[
        bool, typer.Option("--words", help="Add each board's words and paths.")
    ] = False,
    flat: Annotated[
        bool, typer.Option("--flat", help="Write a row for each word, with its board.")
    ] = False,
    no_paths: Annotated[
        bool, typer.Option("--no-paths", help="Leave out the words' paths.")
    ] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Report bad rows and leave them out.")
    ] = False,
    workers: options.WorkersOption = -1,
    as_json: options.JsonOption = False,
    *,
    game: SolverOptions,
) -> None:
    """Score a file of boards: text, CSV, TSV, JSON Lines or Parquet.

    \b
    boggle batch boards.txt -o scores.csv
    boggle batch games.parquet --column grid --words -o words.jsonl.gz
    boggle batch boards.txt --flat --no-paths -o words.csv
    boggle roll --count 1000 | boggle batch - --json
    """
    # Arrow's own allocator would keep about 40 MB more.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # NumPy's idle threads would take the cores from ours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from boggle._batch_files.batch import Batch

    gc.freeze()  # The collector need not scan the libraries' objects, during the run or at exit.

    output_format = Format.of(Path(output))
    if as_json and output_format not in (Format.TEXT, Format.JSONL):
        raise BoggleError(f"--json writes JSON Lines, which {output} is not: name a .jsonl file")
    if no_paths and not (words or flat):
        raise BoggleError("--no-paths is about the words: add --words or --flat")
    solver = game.make_solver()
    skipped = 0

    def skip(message: str) -> None:
        nonlocal skipped
        skipped += 1
        note(f"skipped {message}")

    # Rows on the terminal would garble the progress bar, and they show progress themselves.
    is_on_screen = output == "-" and sys.stdout.isatty()
    stream = cast(IO[bytes], _Screen()) if is_on_screen else sys.stdout.buffer
    bar = nullcontext(lambda done, total: None) if is_on_screen else progress_bar()
    with _unwinding_on_signals(), bar as show:
        job = Batch(
            solver=solver,
            column=column,
            encoding=game.encoding,
            grids=grids,
            quotes=quotes,
            words=words,
            flat=flat,
            paths=not no_paths,
            shape=game.board_shape,
            workers=workers,
            skip=skip if skip_bad else None,
            progress=lambda done, fraction: show(done, done / fraction if fraction else None),
        )
        job.run(
            sys.stdin.buffer if source == "-" else Path(source),
            stream if output == "-" else output,
            input_format or Format.of(Path(source)),
            Format.JSONL if as_json else output_format,
        )
    if skipped:
        note(f"note: skipped {counted(skipped, 'bad row')}")


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Let the block remove its partial output before SIGTERM or SIGHUP ends the process."""
    received: list[int] = []

    def stop(number: int, frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    for each in signal.Signals:  # What `nohup` ignores stays ignored.
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) is signal.SIG_DFL:
            signal.signal(each, stop)
    try:
        yield
    finally:
        for number in received:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)


class _Screen(io.RawIOBase):
    """Writes whole lines to a terminal, with their control characters spelt out."""

    def write(self, data: Any) -> int:
        print(re.sub("[^\t\n]+", lambda run: printable(run[0]), str(data, "utf-8")), end="")
        return len(data)
