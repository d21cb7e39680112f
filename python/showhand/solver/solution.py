"""Solving a spot."""

from __future__ import annotations

import os
import warnings
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _core
from .._executors import every_core
from .._files import replacing
from .._progress import Progress, check_progress
from ..errors import ShowhandError
from .spot import Spot

if TYPE_CHECKING:
    from .node import Node

MOST_ITERATIONS = 10**7
# Where a solve gives up, by its bits, unless it is told how many iterations to take.
USUAL_ITERATIONS = {32: 100_000, 16: 3000}
LEAST_EXPLOITABILITY = 1e-6


@dataclass(frozen=True, eq=False)
class Solution:
    """Both players' strategies. Each pair is in chips: out of position, then in position."""

    spot: Spot
    iterations: int
    exploitability: float
    """What a best response gains, as a mean over the players and a share of the pot."""
    value: tuple[float, float]
    """What a player takes from the pot, less what the player puts in from here on."""
    best_response: tuple[float, float]
    """The most that a player could make against the other's strategy."""
    _averages: NDArray[Any] = field(repr=False)
    _solver: _core.Solver = field(repr=False)

    def at(self, line: str = "") -> Node:
        """The node after these actions and cards, such as "x b120 c 2s"."""
        from .node import Node

        return Node(self, self.spot._place(line))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file for `load`. An older one stays whole until the new one is."""
        from .files import write

        with replacing(os.fspath(path)) as file:
            write(self, file.buffer)

    def __reduce__(self) -> tuple[Any, ...]:
        figures = self.iterations, self.exploitability, self.value, self.best_response
        return restored, (self.spot, figures, self._averages)


def restored(spot: Spot, figures: tuple[Any, ...], averages: NDArray[Any]) -> Solution:
    averages = np.require(averages, requirements="W")
    return Solution(spot, *figures, averages, _core.Solver(spot._game, averages))  # type: ignore[call-arg]


def solve(
    spot: Spot,
    exploitability: float = 0.005,
    iterations: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Solution:
    """Solves until a best response gains only `exploitability` of the pot, or for `iterations`.

    It uses every core unless told otherwise, and gives the same bits on any number of them.
    """
    target, most, threads = read_effort(spot, exploitability, iterations, threads)
    check_progress(progress)
    check_memory(spot)

    regrets, averages = (numbers(spot, count) for count in spot._game.extent()[:2])
    solver = _core.Solver(spot._game, averages)
    done, found, value, best = solver.solve(regrets, target, most, threads, progress)
    if iterations is None and found > target:
        message = (
            f"the solve stopped after {done:,} iterations, at an exploitability of {found:.2g}"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    if progress:
        progress(1.0)
    return Solution(spot, done, found, value, best, averages, solver)


def read_effort(
    spot: Spot, exploitability: float, iterations: int | None, threads: int | None
) -> tuple[float, int, int]:
    if not isinstance(spot, Spot):
        raise _checks.wrong_type("spot", "a showhand.solver.Spot", spot)
    least = LEAST_EXPLOITABILITY if iterations is None else 0
    target = _checks.real("exploitability, a share of the pot,", exploitability, least, 1)
    most = USUAL_ITERATIONS[spot.bits] if iterations is None else iterations
    most = _checks.integer("iterations", most, 0, MOST_ITERATIONS)
    return target, most, every_core() if threads is None else _checks.threads(threads)


def numbers(spot: Spot, count: int) -> NDArray[Any]:
    """Zeros that start on a cache line."""
    room = np.zeros(count + 32, np.int16 if spot.bits == 16 else np.float32)
    first = -room.ctypes.data % 64 // room.itemsize
    return room[first : first + count]


def check_memory(spot: Spot) -> None:
    if spot.bytes < 2**27:
        return
    import psutil

    free = psutil.virtual_memory().available
    if spot.bytes > free:
        halved = f", or bits=16, which takes {spot._bytes(16) / 1e9:,.1f} GB" * (spot.bits == 32)
        raise ShowhandError(
            f"this spot takes {spot.bytes / 1e9:,.1f} GB, and {free / 1e9:,.1f} GB are free. Use "
            f"fewer sizes, above all on the river, all-in raises or narrower ranges{halved}"
        )
