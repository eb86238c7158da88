"""Draw docs/images/vowels.svg: the words on a board, by its number of vowels. Needs matplotlib."""

from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

import boggle

BOARDS = 100_000
CHART = Path(__file__).parent.parent / "docs" / "images" / "vowels.svg"
# Both are legible on white and on near-black, so the chart needs no background.
INK, BLUE = "#777f88", "#3a86d4"
STYLE = {
    "font.size": 11,
    "font.sans-serif": ["DejaVu Sans", "Verdana"],
    "svg.fonttype": "none",
    "svg.hashsalt": "vowels",
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
}


def words_with(vowels: int) -> tuple[float, int, int]:
    """Return the mean number of words, and its 10th and 90th percentiles."""
    summary = boggle.simulate(BOARDS, vowels=vowels, seed=1)
    counts = summary.word_counts
    low, high = np.percentile(np.repeat(list(counts), list(counts.values())), [10, 90])
    return summary.mean_word_count, low, high


def draw() -> Figure:
    fewest, most = boggle.Dice.named("new").vowel_range
    vowels = range(fewest, most + 1)
    means, lows, highs = zip(*map(words_with, vowels), strict=True)
    figure = Figure(figsize=(7, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.fill_between(vowels, lows, highs, color=BLUE, alpha=0.2, lw=0, label="middle 80% of rolls")
    axes.plot(vowels, means, "o-", color=BLUE, markersize=4, label="mean")
    peak = int(np.argmax(means))
    axes.text(vowels[peak], means[peak] + 9, f"{means[peak]:.0f}", color=BLUE, ha="center")
    axes.set(xlabel="Vowels among the 16 tiles", ylabel="Words on the board", xticks=vowels)
    axes.set_ylim(bottom=0)
    axes.grid(axis="y", color=INK, alpha=0.25)
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0, pad=6)
    figure.legend(loc="outside upper right", ncols=2, frameon=False, reverse=True)
    return figure


if __name__ == "__main__":
    with matplotlib.rc_context(STYLE):
        draw().savefig(CHART, transparent=True, metadata={"Date": None, "Creator": None})
