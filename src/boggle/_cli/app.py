"""The commands, as one Typer application."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

import boggle
from boggle._cli.batch import batch
from boggle._cli.best import best
from boggle._cli.check import check, trace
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


def _with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a group of options as one dataclass, which Typer itself cannot do."""
    groups: dict[str, Any] = {}
    flat: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = group = parameter.annotation
            flat += inspect.signature(group).parameters.values()  # type: ignore[arg-type]
        else:
            flat.append(parameter)

    def run(**values: Any) -> None:
        gathered = {
            name: group(**{f.name: values.pop(f.name) for f in dataclasses.fields(group)})
            for name, group in groups.items()
        }
        command(**values, **gathered)

    run.__name__, run.__doc__ = command.__name__, command.__doc__
    run.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    )
    return run


_COMMANDS = roll, solve, check, trace, score_round, batch, simulate, best, worksheet, serve, site
for _command in _COMMANDS:
    app.command()(_with_groups(_command))
