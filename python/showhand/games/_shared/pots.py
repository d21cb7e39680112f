"""Side pots, and splitting them in whole chips."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""


def side_pots(paid: Sequence[int], dead: int, live: Sequence[int]) -> list[Pot]:
    """The main pot first. Each all-in closes one; the last also takes what folders paid beyond."""
    levels = sorted(set(map(paid.__getitem__, live)))
    if len(levels) == 1 and (total := sum(paid) + dead):
        return [Pot(total, tuple(live))]
    pots, counted = [], -dead
    for level in levels:
        total = (
            sum(paid)
            if level == levels[-1]
            else sum([chips if chips < level else level for chips in paid])
        )
        if total > counted:
            pots.append(Pot(total - counted, tuple([s for s in live if paid[s] >= level])))
        counted = total
    return pots


def share_out(amount: int, seats: Sequence[int]) -> list[tuple[int, int]]:
    """Equal shares; odd chips go one each to the first seats."""
    if len(seats) == 1:
        return [(seats[0], amount)]
    share, odd = divmod(amount, len(seats))
    return [(seat, share + (index < odd)) for index, seat in enumerate(seats)]
