"""The two kinds of random choice that sampling makes."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from ... import _core
from ...dealing.rng import Rng

T = TypeVar("T")


def shuffled(items: Sequence[T], rng: Rng) -> list[T]:
    if len(items) < 2:
        return list(items)
    return [items[place] for place in _core.deal_positions(rng, len(items), len(items) - 1)]


def weighted(weights: Sequence[float], rng: Rng) -> int:
    """An index, each as likely as its weight."""
    sums = list(accumulate(weights))
    return bisect_right(sums, rng.below(2**50) / 2**50 * sums[-1])
