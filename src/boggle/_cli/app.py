"""The commands."""

from typing import Annotated

import typer

import boggle
from boggle._cli.batch import batch
from boggle._cli.best import best
from boggle._cli.check import check, trace
from boggle._cli.option_groups import with_groups
from boggle._cli.roll import roll
from boggle._cli.score_round import score_round
from boggle._cli.serve import serve
from boggle._cli.simulate import simulate
from boggle._cli.site import site
from boggle._cli.solve import solve
from boggle._cli.worksheet import worksheet

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"boggle {boggle.__version__} (kernels: {', '.join(boggle.kernels())})")
        raise typer.Exit


@app.callback()
def _boggle(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Roll, solve and score Boggle boards, or serve the game.

    \b
    boggle solve
    boggle check pers/latg/sine/ters plaster
    boggle serve
    """


for _command in (
    roll,
    solve,
    check,
    trace,
    batch,
    simulate,
    best,
    worksheet,
    score_round,
    serve,
    site,
):
    app.command()(with_groups(_command))
