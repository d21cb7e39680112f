"""What going all in gains against a push/fold chart, by playing given deals down every line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Integers = NDArray[np.int64]


def settle(stacks: Sequence[float], posted: Sequence[float], places: Sequence[int]) -> list[float]:
    """The stacks after a hand. The highest of `places` has the best cards, and 0 has folded."""
    seats = range(len(stacks))
    owed = [stacks[seat] if places[seat] else posted[seat] for seat in seats]
    after = [stacks[seat] - owed[seat] for seat in seats]
    while any(owed):
        payers = [seat for seat in seats if owed[seat]]
        each = min(owed[seat] for seat in payers)
        winners = [seat for seat in payers if places[seat] == max(places[x] for x in payers)]
        for seat in payers:
            owed[seat] -= each
            after[seat] += each * len(payers) / len(winners) * (seat in winners)
    return after


def worth(before: Sequence[float], after: Sequence[float], prizes: Sequence[float]) -> Array:
    """Each seat's mean prize by ICM, over every order of finishing."""
    values, total = np.zeros(len(after)), 0.0
    for order in permutations(range(len(after))):
        chance = 1.0
        for place, seat in enumerate(order):
            left = sum(after[other] for other in order[place:])
            is_largest = before[seat] == max(before[other] for other in order[place:])
            chance *= after[seat] / left if left else is_largest
        values[list(order)] += chance * np.array(prizes)
        total += chance
    return values / total


def gains(
    stacks: Sequence[float],
    posted: Sequence[float],
    prizes: Sequence[float] | None,
    shares: Callable[[str], Array],
    hands: Integers,
    strengths: Integers,
) -> list[tuple[str, Array, Array]]:
    """Each line with a choice, and by deal its chance and what the next player gains by staying.

    `hands` and `strengths` are (deals, seats), and `shares(line)` is indexed by those hands.
    """
    seats = len(stacks)
    places = 1 + (strengths[:, :, None] > strengths[:, None, :]).sum(axis=2)
    orders = list(product(range(1, seats + 1), repeat=seats))
    order_of_deal = np.ravel_multi_index(tuple(places.T - 1), (seats,) * seats)
    found = []

    def play(line: str, chance: Array) -> Array:
        seat = len(line)
        if seat == seats:
            stays = [letter != "f" for letter in line]
            ends = [settle(stacks, posted, (np.array(x) * stays).tolist()) for x in orders]
            values = [worth(stacks, end, prizes) if prizes else end for end in ends]
            by_deal: Array = np.array(values)[order_of_deal]
            return by_deal
        longer = line + ("c" if "p" in line else "p")
        rivals = [stacks[x] for x in range(seats) if x > seat or (x < seat and line[x] != "f")]
        if posted[seat] >= min(stacks[seat], max(rivals, default=0)):
            return play(longer, chance)
        share = shares(line)[hands[:, seat]]
        staying, folding = play(longer, chance * share), play(line + "f", chance * (1 - share))
        found.append((line, chance, (staying - folding)[:, seat]))
        return folding + share[:, None] * (staying - folding)

    play("", np.ones(len(hands)))
    return found
