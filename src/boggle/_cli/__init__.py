"""The `boggle` command."""

import sys

EXIT_INTERRUPTED = 130


def main() -> None:
    try:
        # Imported here so that Ctrl-C is quiet during start-up too.
        from boggle._cli.app import app
        from boggle._cli.output import prepare_streams

        prepare_streams()
        app(prog_name="boggle")
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
