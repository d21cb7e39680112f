"""What a finish is worth, and how the sides climb from 2 and pass A."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...cards.card import RANK_LETTERS
from .._shared.levels import partner_of

if TYPE_CHECKING:
    from .rules import Guandan

MOST_FAILURES = 3


class Outcome(NamedTuple):
    earned: int
    """The levels that the first finisher's side earned, even if the ace stops it short."""
    passed: bool
    """Whether it won the match."""
    dropped: tuple[int, ...]
    """The sides that go back to 2. A side has the number of its first seat."""
    level: str
    other_level: str
    failures: tuple[int, ...]
    """These three are the next deal's."""


def outcome(game: Guandan, order: Sequence[int]) -> Outcome:
    side, partner = order[0] % 2, partner_of(order[0])
    earned = game.double_win if order[1] == partner else 2 if partner in order else 1
    if game.single_deals:
        return Outcome(earned, False, (), game.level, game.level, game.failures)
    # A deal is played at the level of the last winners, and the first at that of both sides.
    owners = (0, 1) if game.last_order is None else (game.last_order[0] % 2,)
    levels = [game.level if s in owners else game.other_level or game.level for s in (0, 1)]
    trying = owners if game.level == "A" else ()
    passed = side in trying and earned > 1
    levels[side] = RANK_LETTERS[min(RANK_LETTERS.index(levels[side]) + earned, 12)]
    failures, dropped = list(game.failures), []
    for failed in trying if game.three_failures and not passed else ():
        failures[failed] += 1
        if failures[failed] == MOST_FAILURES:
            failures[failed], levels[failed] = 0, "2"
            dropped.append(failed)
    return Outcome(earned, passed, tuple(dropped), levels[side], levels[1 - side], tuple(failures))
