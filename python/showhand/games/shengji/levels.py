"""What the attackers' points are worth, and how the sides climb from 2 to A."""

from typing import NamedTuple

from ...cards.card import RANK_LETTERS

TO_TAKE_OVER = 80


class Outcome(NamedTuple):
    held: bool
    """Whether the banker's side kept the bank."""
    earned: int
    """The levels that the winning side earned, of which a stop may cost it some."""
    banker: int
    level: str
    other_level: str
    """These three are the next deal's."""


def earned(points: int) -> int:
    if points >= TO_TAKE_OVER:
        return min((points - TO_TAKE_OVER) // 40, 3)
    return 3 if points <= 0 else 2 if points < 40 else 1


def promoted(level: str, levels: int, held: bool, stops: str) -> str:
    """A side passes one of the `stops` only by holding the bank there, and never the ace."""
    for step in range(levels):
        if level == "A" or (level in stops and not (held and step == 0)):
            break
        level = RANK_LETTERS[RANK_LETTERS.index(level) + 1]
    return level


def outcome(points: int, banker: int, level: str, other_level: str, stops: str) -> Outcome:
    held, levels = points < TO_TAKE_OVER, earned(points)
    winners, losers = (level, other_level) if held else (other_level, level)
    return Outcome(
        held, levels, (banker + 1 + held) % 4, promoted(winners, levels, held, stops), losers
    )
