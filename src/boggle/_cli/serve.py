"""`boggle serve`."""

from pathlib import Path
from typing import Annotated

import typer

from boggle._base.extras import require
from boggle._cli.host_options import HostOptions
from boggle._cli.streams import reader_may_leave

_WEB_MODULES = ("fastapi", "uvicorn", "websockets", "ifaddr", "platformdirs", "segno")


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets in other devices.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
    ] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The rooms' database; by default, in your data folder."),
    ] = None,
    cors: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site that may call the API, or *; may be repeated."),
    ] = None,
    *,
    game: HostOptions,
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

    solvers = Solvers(game.read_config())
    with listening.listen(host, port) as listener:
        origins = [origin.rstrip("/") for origin in cors or ()]
        data = data or rooms.default_data_path()
        app = create_app(solvers, data, cors=origins, wordnet=game.find_wordnet())
        here, *elsewhere = listening.urls(*listener.getsockname()[:2])
        with reader_may_leave():
            typer.echo(f"Play at {here}")
            for url in elsewhere:
                typer.echo(f"On the same network: {url}")
        listening.run(app, listener)
