"""`boggle simulate`."""

import itertools
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

import typer

import boggle
from boggle._cli import options
from boggle._cli.board_options import RollOptions
from boggle._cli.cluster import SchedulerOption, connected
from boggle._cli.drawing import draw_ranking, draw_title
from boggle._cli.game_options import SolverOptions
from boggle._cli.output import counted, line_width, print_json, printable, progress_bar

_QUANTILES = {
    "lowest": 0, "1%": 0.01, "10%": 0.1, "25%": 0.25, "median": 0.5,
    "75%": 0.75, "90%": 0.9, "99%": 0.99, "highest": 1,
}  # fmt: skip
_MAX_BARS = 16
_WORDS_SHOWN = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"


def simulate(
    boards: Annotated[
        int | None, typer.Argument(metavar="[COUNT]", min=1, help="The same as --count.")
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            "-n",
            min=1,
            metavar="N",
            help="How many boards to roll; by default a million.",
        ),
    ] = None,
    words: Annotated[
        bool, typer.Option("--words", help="Count the boards that hold each word.")
    ] = False,
    workers: options.WorkersOption = -1,
    scheduler: SchedulerOption = None,
    as_json: options.JsonOption = False,
    *,
    rolling: RollOptions,
    game: SolverOptions,
) -> None:
    """Roll and score many boards, and show how their scores are spread.

    \b
    boggle simulate --count 1000000 --vowels 6
    boggle simulate --count 1000000000 --scheduler tcp://127.0.0.1:8786 --json
    """
    if boards and count:
        raise boggle.BoggleError("give COUNT or --count, not both")
    game = game.for_rolling()
    roll_arguments = rolling.arguments(game)
    solver = game.make_solver()
    with connected(scheduler) as client, progress_bar() as show:
        summary = boggle.simulate(
            boards or count or 1_000_000,
            **roll_arguments,
            seed=options.parse_seed(rolling.seed),
            solver=solver,
            words=words,
            workers=workers,
            executor=client,
            progress=show,
        )
    if as_json:
        print_json(summary.to_dict())
        return
    typer.echo(
        f"{counted(summary.count, 'board')}, seed {printable(str(summary.seed))}\n"
        f"mean score {summary.mean_score:,.2f}, mean word count {summary.mean_word_count:,.2f}"
    )
    _show("Quantiles of the score", _quantiles(summary))
    _show("Boards by score", _histogram(summary))
    _show("Best boards", draw_ranking(summary.best, solver.q))
    if (frequencies := summary.word_frequencies) is not None:
        found = counted(len(frequencies), "word")
        _show(f"The commonest of {found}; --json has all", _commonest(frequencies, summary.count))


def _show(title: str, lines: Iterator[str]) -> None:
    typer.echo("\n" + draw_title(title))
    for line in lines:
        typer.echo("  " + line)


def _quantiles(summary: boggle.Summary) -> Iterator[str]:
    columns = [(name, f"{summary.quantile(p):,}") for name, p in _QUANTILES.items()]
    for row in range(2):
        yield "  ".join(column[row].rjust(max(map(len, column))) for column in columns)


def _commonest(frequencies: dict[str, int], count: int) -> Iterator[str]:
    for word, boards in Counter(frequencies).most_common(_WORDS_SHOWN):
        yield f"{boards / count:6.1%}  {word}"


def _histogram(summary: boggle.Summary) -> Iterator[str]:
    """Draw a bar for each round range of scores. The last has all past the 99th percentile."""
    low, high = summary.quantile(0), summary.quantile(0.99)
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < _MAX_BARS)
    last = min(high // step + 1, summary.quantile(1) // step)
    bars: Counter[int] = Counter()
    for score, boards in summary.score_counts.items():
        bars[min(score // step, last)] += boards

    labels = {
        bar: f"{bar * step:,}" + (f"–{(bar + 1) * step - 1:,}" if step > 1 else "")
        for bar in range(low // step, last + 1)
    }
    if last > high // step:
        labels[last] = f"{last * step:,}+"
    margin = max(map(len, labels.values()))
    width = max(line_width() - margin - 14, 10)
    for bar, label in labels.items():
        whole, part = divmod(8 * width * bars[bar] // max(bars.values()), 8)
        share = bars[bar] / summary.count
        yield f"{label:>{margin}}  {share:6.1%}  {'█' * whole}{_EIGHTHS[part]}".rstrip()
