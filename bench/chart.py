"""Draws each ratio that has a target, beside that target."""

import warnings
from collections.abc import Sequence

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from racing import Result, written

MET, MISSED = "#2a7f62", "#c8553d"


def draw(results: Sequence[Result], title: str, path: str) -> None:
    # The races among showhand's own rankings would crowd out the rest.
    rows = [row for row in results if row.target and row.peer != "`poker`"]
    places = range(len(rows))
    figure = Figure(figsize=(10, 1.2 + 0.22 * len(rows)), layout="constrained")
    axes = figure.subplots()
    colours = [MISSED if row.missed else MET for row in rows]
    axes.barh(places, [row.ratio - 1 for row in rows], 0.7, left=1, color=colours)
    targets = [row.target for row in rows]
    marks = axes.scatter(targets, places, s=90, c="black", marker="|", label="target")
    for place, row in enumerate(rows):
        end = max(row.ratio, row.target or 0, 1)
        axes.text(end * 1.12, place, written(row.ratio), va="center", fontsize=8)
    axes.set_yticks(places, [f"{r.work}: {r.peer}".replace("`", "") for r in rows], fontsize=8)
    axes.set(xscale="log", xlim=(0.1, 3000), ylim=(len(rows), -1))
    axes.set_xlabel("The other's time over showhand's")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.axvline(1, color="grey", linewidth=0.8)
    axes.spines[["top", "right"]].set_visible(False)
    keys = [Patch(color=MET, label="met"), Patch(color=MISSED, label="missed"), marks]
    axes.legend(handles=keys, loc="center right", frameon=False)
    figure.suptitle(title, fontsize=10)
    # Text stays text, so the reader's fonts draw the Chinese.
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(path, metadata={"Date": None, "Creator": None})
