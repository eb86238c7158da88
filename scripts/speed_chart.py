"""Draw docs/images/speed.svg from the table of solvers in docs/performance.md. Needs matplotlib."""

import re
from pathlib import Path

import matplotlib.pyplot as plt

DOCS = Path(__file__).parent.parent / "docs"
INK, OURS, THEIRS = "#7d8590", "#d1471f", "#9aa5ad"  # These read on light and dark pages.


def main() -> None:
    section = (DOCS / "performance.md").read_text("utf-8").split("## Against other solvers")[1]
    rows = re.findall(r"(?m)^\| ([^|]+) \| ([\d,.]+) \|", section.split("\n## ")[0])
    names = [name.replace("`", "") for name, _ in rows]
    rates = [1e6 / float(microseconds.replace(",", "")) for _, microseconds in rows]

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "speed", "text.color": INK})
    figure, axes = plt.subplots(figsize=(7.5, 2.2), layout="constrained")
    bars = axes.barh(names, rates, color=[OURS if "boggle-engine" in n else THEIRS for n in names])
    axes.bar_label(bars, [f"{float(f'{rate:.2g}'):,.0f}" for rate in rates], padding=4)
    axes.set_title("4×4 boards scored in a second, on an AMD Zen 5", loc="left")
    axes.set_xticks([])
    axes.tick_params(length=0, labelcolor=INK)
    axes.spines[:].set_visible(False)
    axes.margins(x=0.15)
    axes.invert_yaxis()
    figure.savefig(
        DOCS / "images" / "speed.svg", transparent=True, metadata={"Date": None, "Creator": None}
    )


if __name__ == "__main__":
    main()
