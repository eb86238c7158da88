"""`boggle serve`."""

from pathlib import Path
from typing import Annotated

import typer

from boggle._base.extras import require
from boggle._cli.game_options import GameOptions
from boggle._cli.host_config import host_config_of
from boggle._cli.meaning_options import MeaningOptions
from boggle._cli.streams import reader_may_leave

_WEB_MODULES = ("fastapi", "uvicorn", "websockets", "ifaddr", "platformdirs", "segno")


def serve(
    host: Annotated[
        str, typer.Option("--host", help="Where to listen; 0.0.0.0 lets in other devices.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, help="0 picks a free one.")
    ] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(
            "--data",
            metavar="FILE",
            help="The rooms' database; by default, in your data directory.",
        ),
    ] = None,
    cors: Annotated[
        list[str] | None,
        typer.Option(
            "--cors",
            metavar="ORIGIN",
            help="A site whose pages may call the API, or *. Repeatable.",
        ),
    ] = None,
    *,
    meanings: MeaningOptions,
    game: GameOptions,
) -> None:
    """Serve the web game and the HTTP API.

    \b
    boggle serve
    boggle serve --host 0.0.0.0 --port 8000 --data games.db
    """
    for module in _WEB_MODULES:
        require(module, "web")
    from boggle._server import listening, rooms
    from boggle._server.app import create_app
    from boggle._server.solvers import Solvers

    solvers = Solvers(host_config_of(game))
    with listening.listen(host, port) as listener:
        origins = [origin.rstrip("/") for origin in cors or ()]
        app = create_app(
            solvers,
            data or rooms.default_data_path(),
            cors=origins,
            wordnet=meanings.find_wordnet(),
        )
        here, *elsewhere = listening.urls(*listener.getsockname()[:2])
        with reader_may_leave():
            typer.echo(f"Play at {here}")
            for url in elsewhere:
                typer.echo(f"On the same network: {url}")
        listening.run(app, listener)
