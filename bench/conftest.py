"""Races showhand against its peers and prints the ratios as a Markdown table.

Run `pytest bench`. Nothing here fails for being slow: a miss is a row of the table.
"""

import gc
import platform
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import pytest

import showhand as sh
from racing import Peer, Race, Result, written

_results: list[Result] = []
_notes: list[str] = []


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--chart", metavar="FILE", help="Draw the ratios, as SVG or PNG.")


@pytest.fixture
def report() -> Callable[[Result | str], None]:
    """Adds a row that a benchmark timed by itself, or a note below the table."""
    return lambda item: _notes.append(item) if isinstance(item, str) else _results.append(item)


@pytest.fixture
def race(benchmark) -> Race:
    """Times `ours` with pytest-benchmark, and every peer just before each of its rounds.

    The contenders thus alternate, and a ratio is the median of the ratios of single rounds.
    """

    def run(
        work: str, ours: Callable[[], object], *peers: Peer, items: int = 1, rounds: int = 21
    ) -> None:
        times: list[list[float]] = [[] for _ in peers]

        def time_peers() -> None:
            for peer, taken in zip(peers, times, strict=True):
                start = time.perf_counter()
                peer.run()
                taken.append((time.perf_counter() - start) / (peer.items or items))

        gc.collect()
        gc.disable()
        try:
            benchmark.pedantic(ours, setup=time_peers, rounds=rounds, warmup_rounds=1)
        finally:
            gc.enable()
        own = [seconds / items for seconds in benchmark.stats.stats.data]
        for peer, taken in zip(peers, times, strict=True):
            ratio = statistics.median(p / o for p, o in zip(taken[-rounds:], own, strict=True))
            medians = statistics.median(own), statistics.median(taken[-rounds:])
            _results.append(Result(work, peer.name, *medians, ratio, peer.target))
            benchmark.extra_info[peer.name] = ratio

    return run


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


def pytest_terminal_summary(terminalreporter) -> None:
    write = terminalreporter.write_line
    terminalreporter.section("ratios (above 1: showhand is faster)")
    machine = f"{_processor()}, Python {platform.python_version()}, kernel {sh.kernel()}"
    write(f"{machine}\n")
    write("| Work | showhand | Against | Its time | Ratio | Target |")
    write("|---|--:|---|--:|--:|--:|")
    previous = None
    for row in _results:
        work, ours = (row.work, _duration(row.ours)) if row.work != previous else ("", "")
        ratio, target = written(row.ratio), f"{row.target:g}" if row.target else ""
        if row.missed:
            target += " **missed**"
        write(f"| {work} | {ours} | {row.peer} | {_duration(row.theirs)} | {ratio} | {target} |")
        previous = row.work
    for note in _notes:
        write(f"\n{note}")
    if path := terminalreporter.config.getoption("--chart"):
        import chart

        chart.draw(_results, machine, path)
