"""Writes a range as a short text, whose tokens never overlap, and as a grid."""

import math
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from .hands import ACE, COMBINATIONS, GRID, StartingHand, combination, masks

_KINDS = ("", "s", "o")
_SHORTEST_DIAGONAL = 3  # two hands are no longer as a list, and easier to read


class _Run(NamedTuple):
    """Neighbouring hands of one weight."""

    top: StartingHand
    bottom: StartingHand
    weight: float

    def of_kind(self, kind: str) -> "_Run":
        return _Run(self.top._replace(kind=kind), self.bottom._replace(kind=kind), self.weight)

    def place(self) -> tuple[bool, int, int, int]:
        """Pairs come first, then each kind from the top."""
        high, low, kind = self.top
        return high != low, _KINDS.index(kind), -high, -low

    def text(self) -> str:
        top, bottom = self.top, self.bottom
        if top == bottom:
            return str(top)
        if top.low == ACE or (top.high == bottom.high and top.low == top.high - 1):
            return f"{bottom}+"
        return f"{top}-{bottom}"


def write_range(weights: Mapping[int, float]) -> str:
    if len(weights) == COMBINATIONS and len(levels := set(weights.values())) == 1:
        return weighted("random", *levels)
    whole: dict[StartingHand, float] = {}
    singles: list[str] = []
    for hand in (hand for row in GRID for hand in row):
        levels = {weights.get(mask, 0.0) for mask in masks(hand)}
        if len(levels) == 1:
            whole[hand] = levels.pop()
        else:
            singles += (
                weighted("".join(map(str, combination(mask))), weights[mask])
                for mask in masks(hand)
                if mask in weights
            )
    runs = sorted(_runs(whole), key=_Run.place)
    return ",".join([*(weighted(run.text(), run.weight) for run in runs), *singles])


def weighted(token: str, weight: float) -> str:
    return token if weight == 1 else f"{token}:{weight!r}"


def _along(line: list[StartingHand], weights: Mapping[StartingHand, float]) -> Iterator[_Run]:
    for weight, group in groupby(line, weights.get):
        if weight:
            hands = list(group)
            yield _Run(hands[0], hands[-1], weight)


def _runs(whole: Mapping[StartingHand, float]) -> set[_Run]:
    runs = set(_along([GRID[place][place] for place in range(13)], whole))
    for high in range(1, 13):
        suited, offsuit = (
            set(_along([StartingHand(high, low, kind) for low in reversed(range(high))], whole))
            for kind in "so"
        )
        both = {run.of_kind("") for run in suited if run.of_kind("o") in offsuit}
        runs |= both | {run for run in suited | offsuit if run.of_kind("") not in both}

    # Hands that are still on their own may join up along a diagonal, as in JTs-76s.
    alone = {run.top: run.weight for run in runs if run.top == run.bottom}
    for kind in _KINDS:
        for gap in range(1, 13):
            line = [StartingHand(low + gap, low, kind) for low in reversed(range(13 - gap))]
            for run in _along(line, alone):
                joined = line[line.index(run.top) : line.index(run.bottom) + 1]
                if len(joined) >= _SHORTEST_DIAGONAL:
                    runs -= {_Run(hand, hand, run.weight) for hand in joined}
                    runs.add(run)
    return runs


def mean_weight(weights: Mapping[int, float], hand: StartingHand) -> float:
    held = [weights.get(mask, 0.0) for mask in masks(hand)]
    return held[0] if len(set(held)) == 1 else math.fsum(held) / len(held)


def write_grid(weights: Mapping[int, float]) -> str:
    rows = [[_cell(hand, mean_weight(weights, hand)) for hand in row] for row in GRID]
    width = max(3, *(len(cell) for row in rows for cell in row))
    return "\n".join(" ".join(cell.ljust(width) for cell in row).rstrip() for row in rows)


def _cell(hand: StartingHand, weight: float) -> str:
    if not weight:
        return "."
    # A part of a hand never shows as none or all of it.
    return str(hand) if weight == 1 else f"{hand}@{min(max(round(100 * weight), 1), 99)}"
