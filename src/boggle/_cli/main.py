"""How every command starts and ends: warnings are notes, and a failure is one line and a status."""

import sys
import warnings

from boggle._base.errors import BoggleError
from boggle._base.extras import MissingExtraError
from boggle._cli.output import note
from boggle._cli.streams import discard, is_closed_pipe, prepare_streams

EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


def main() -> None:
    try:
        prepare_streams()
        warnings.showwarning = lambda message, *_, **__: note(f"note: {message}")
        _run()
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except (BoggleError, MissingExtraError, OSError, MemoryError) as error:
        if not is_closed_pipe(error):  # A reader that leaves has had all that it wants.
            note(f"error: {_describe(error)}")
            sys.exit(EXIT_BAD_INPUT)
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            discard(sys.stdout)


def _run() -> None:
    # Imported here so that Ctrl-C is quiet during start-up too.
    from boggle._cli.app import app

    try:
        # Given no arguments, Typer would expand `*` and `?` in them as file patterns on Windows.
        app(args=sys.argv[1:], prog_name="boggle")
    except SystemExit as ending:
        # Typer and Rich exit with a failure when a pipe is closed, which is no failure here.
        if ending.code and not is_closed_pipe(ending.__context__):
            raise
    sys.stdout.flush()


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        place = "cannot write" if error.filename is None else error.filename or "''"
        return f"{place}: {error.strerror}"
    return "out of memory" if isinstance(error, MemoryError) else str(error)
