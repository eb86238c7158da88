"""`--scheduler`, and the connection to the Dask cluster that it names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated, Any

import typer

import boggle
from boggle._base.errors import quoted
from boggle._base.extras import require
from boggle._cli.output import note

SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
]

_SECONDS_TO_CONNECT = 10


@contextmanager
def connected(address: str | None) -> Iterator[Any]:
    """Give a Dask client or `None`, and turn the cluster's failures into one line each."""
    if address is None:
        yield None
        return
    import logging
    from concurrent.futures import CancelledError

    dask = require("distributed", "dask")
    logging.disable()  # Dask logs a traceback for each failure.
    # A client that fails to connect must be closed too, or its finaliser hangs Python's exit.
    with closing(dask.Client.__new__(dask.Client)) as client:
        try:
            client.__init__(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise boggle.BoggleError(
                f"--scheduler: no Dask scheduler answers at {quoted(address)} ({error})"
            ) from None
        if not client.nthreads():
            note("note: the scheduler has no workers yet; waiting for one")
        try:
            yield client
        except (CancelledError, dask.KilledWorker) as error:
            cause = str(error).partition("\n")[0]
            raise boggle.BoggleError(f"the cluster did not finish the run: {cause}") from None
