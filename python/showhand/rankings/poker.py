"""The batch forms of `evaluate`, `category` and `rank_class`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import _core
from .registry import ranking

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from .arrays import Hands

_POKER = ranking("poker")


def evaluate_many(
    hands: Hands, out: NDArray[Any] | None = None, threads: int = 1
) -> NDArray[np.uint32]:
    """The strengths of (n, k) integer cards, (n,) uint64 masks, or a sequence of hands.

    Arrays are read without the GIL. A bad row raises CardError, and `out` is then untouched.
    """
    return _POKER.evaluate_many(hands, out=out, threads=threads)


def category_many(strengths: ArrayLike) -> NDArray[np.uint8]:
    """`category` for an array, as the numbers 0 to 9."""
    return _POKER.category_many(strengths)


def rank_class_many(strengths: ArrayLike) -> NDArray[np.uint16]:
    """`rank_class` for an array."""
    from .decoding import decoded

    return decoded(strengths, "uint16", _core.rank_classes)
