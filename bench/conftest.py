"""Races showhand against its peers and prints the ratios as a Markdown table.

`python bench` runs every file, and `pytest bench/FILE` one. Nothing here fails for being slow: a
miss is a row of the table.
"""

import gc
import json
import statistics
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import pytest

from racing import Peer, Race, Result
from report import markdown

_results: list[Result] = []
_notes: list[str] = []


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--results", metavar="FILE", help="Save the ratios as JSON.")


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


def pytest_terminal_summary(terminalreporter) -> None:
    if path := terminalreporter.config.getoption("--results"):
        Path(path).write_text(json.dumps([list(map(asdict, _results)), _notes]), "utf-8")
    else:
        terminalreporter.write_line(markdown(_results, _notes))
