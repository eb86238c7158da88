"""`boggle site`."""

from pathlib import Path
from typing import Annotated

import typer

from boggle._cli.host_options import HostOptions
from boggle._cli.output import note


def site(
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="FOLDER", help="A new or empty folder, or one that this command wrote before."
        ),
    ],
    *,
    game: HostOptions,
) -> None:
    """Write the web game as static files, for any web host.

    \b
    boggle site public
    boggle site public --dice big --dictionary words.txt
    """
    from boggle._site.files import site_files
    from boggle._site.folder import write_site

    write_site(site_files(game.read_config(), game.find_wordnet(), has_rooms=False), folder)
    note(f"Wrote the game to {folder}")
