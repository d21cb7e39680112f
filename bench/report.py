"""The ratios as a Markdown table."""

import platform
from collections.abc import Sequence
from pathlib import Path

import showhand as sh
from racing import Result, written


def _duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor())


def machine() -> str:
    return f"{_processor()}, Python {platform.python_version()}, kernel {sh.kernel()}"


def markdown(results: Sequence[Result], notes: Sequence[str]) -> str:
    lines = [
        f"{machine()}. Above 1, showhand is faster.\n",
        "| Work | showhand | Against | Its time | Ratio | Target |",
        "|---|--:|---|--:|--:|--:|",
    ]
    previous = None
    for row in results:
        work, ours = (row.work, _duration(row.ours)) if row.work != previous else ("", "")
        target = (f"{row.target:g}" if row.target else "") + " **missed**" * row.missed
        cells = work, ours, row.peer, _duration(row.theirs), written(row.ratio), target
        lines.append(f"| {' | '.join(cells)} |")
        previous = row.work
    return "\n".join([*lines, *(f"\n{note}" for note in notes)])
