"""The renamings of suits that change nothing in a spot."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import permutations

import numpy as np

from ..cards import Card
from .spot import HIGH, LOW, Array


def renamings(by_hand: Iterable[Array], groups: Iterable[Iterable[Card]] = ()) -> list[list[int]]:
    """Those that keep these rows of 1,326 numbers, and each of these groups of cards as a set.

    A renaming is the card that each of the 52 becomes. The first is the identity.
    """
    rows, sets, found = np.vstack([*by_hand]), [set(cards) for cards in groups], []
    for suits in permutations(range(4)):
        cards = np.add.outer(range(0, 52, 4), suits).ravel()
        low, high = np.sort([cards[HIGH], cards[LOW]], axis=0)
        is_alike = np.array_equal(rows, rows[:, high * (high - 1) // 2 + low])
        if is_alike and all(set(cards[list(group)]) == group for group in sets):
            found.append(cards.tolist())
    return found
