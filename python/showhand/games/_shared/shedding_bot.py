"""For the bots of the shedding games: the hint that leaves the easiest hand to shed.

It keeps deuces for last, and saves bombs until an opponent is nearly out.
"""

from __future__ import annotations

from collections.abc import Iterable

from ...cards import Card, parse
from ...dealing import Rng
from ...engine import Action, Game, Legal
from ...engine.encoding import View
from .play_rules import HEIGHTS

ACE, _DEUCE = 11, 12
_NEARLY_OUT = 4  # cards
_TOO_DEAR = 1.0  # a rise in the burden that only an opponent who is nearly out is worth
_RUN = 5  # cards, at least


def decide(game: Game, view: View, legal: Legal, rng: Rng, *, guards: bool = False) -> Action:
    """For a game without partners. With `guards`, it minds a next player who has one card."""
    seat, sizes = view["seat"], [player["cards"] for player in view["players"]]
    fewest = min(size for other, size in enumerate(sizes) if other != seat)
    guard = guards and sizes[(seat + 1) % len(sizes)] == 1
    return shed(parse(view["hand"]), legal, fewest, guard=guard)


def shed(hand: tuple[Card, ...], legal: Legal, fewest: int, *, guard: bool = False) -> Action:
    """`fewest` is the size of the opponents' shortest hand.

    With `guard`, an opponent who plays next has one card: it gets no solo, or else the highest.
    """
    held, hints = count_ranks(hand), list(legal.hints())
    if not hints:
        return Action("pass")
    if len(hints[0].cards) == len(hand):
        return hints[0]
    if guard:
        highest = max(hints, key=lambda action: HEIGHTS[action.cards[0]])
        hints = [action for action in hints if len(action.cards) > 1] or [highest]

    # Who must play goes by sets alone: with runs counted as easy, it would never lead them.
    burden = _burden if "pass" in legal.kinds else _burden_of_sets

    def burden_after(action: Action) -> float:
        left = held[:]
        for card in action.cards:
            left[HEIGHTS[card]] -= 1
        return burden(left)

    best = min(hints, key=burden_after)  # of equals, the earliest hint
    may_wait = "pass" in legal.kinds and fewest > _NEARLY_OUT
    return Action("pass") if may_wait and burden_after(best) > burden(held) + _TOO_DEAR else best


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * 15
    for card in cards:
        counts[HEIGHTS[card]] += 1
    return counts


def _burden(counts: list[int]) -> float:
    """A run may never get its turn, so it counts for half."""
    return (_burden_of_sets(counts) + _burden_with_runs(counts)) / 2


def _burden_with_runs(counts: list[int]) -> float:
    least, bottom = _burden_of_sets(counts), 0
    for height in range(_DEUCE + 1):
        if height == _DEUCE or counts[height] in (0, 4):
            if height - bottom >= _RUN:
                rest = [count - (bottom <= up < height) for up, count in enumerate(counts)]
                least = min(least, _burden_with_runs(rest) + 0.1 * (_DEUCE - height + 1))
            bottom = height + 1
    return least


def _burden_of_sets(counts: list[int]) -> float:
    """Each rank needs a turn, harder to get for a low one. Top cards and quads win turns."""
    burden = 0.0
    for height, count in enumerate(counts):
        if count == 4:
            burden -= 2
        elif height >= _DEUCE:
            burden -= 0.2 * count * (height - ACE)
        elif count:
            burden += (_DEUCE - height) * (0.1 + 0.01 * count)
    return burden
