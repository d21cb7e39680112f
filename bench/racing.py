"""The vocabulary of the benchmarks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

Race: TypeAlias = Callable[..., None]


@dataclass(frozen=True)
class Peer:
    name: str
    run: Callable[[], object]
    target: float | None = None
    """The least ratio of its time to showhand's that we aim for."""
    items: int | None = None
    """How many items one run handles, if a slow peer is given fewer."""


@dataclass(frozen=True)
class Result:
    work: str
    peer: str
    ours: float
    theirs: float
    ratio: float
    target: float | None

    @property
    def missed(self) -> bool:
        return self.ratio < (self.target or 0)


def written(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.3g}"


def loop(function: Callable[[Any], object], inputs: Sequence[Any]) -> Callable[[], None]:
    """A plain Python loop that calls function(x)."""

    def run() -> None:
        for x in inputs:
            function(x)

    return run


def pair_loop(function: Callable[..., object], inputs: Sequence[Any]) -> Callable[[], None]:
    """A plain Python loop that calls function(a, b)."""

    def run() -> None:
        for a, b in inputs:
            function(a, b)

    return run


def star_loop(function: Callable[..., object], inputs: Sequence[tuple]) -> Callable[[], None]:
    """A plain Python loop that calls function(*x); CPython passes the tuple on as it is."""

    def run() -> None:
        for x in inputs:
            function(*x)

    return run
