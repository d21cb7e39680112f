"""For the bots of the shedding games: the hint that leaves the easiest hand to shed."""

from __future__ import annotations

from collections.abc import Iterable

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...engine import Action, Legal

# The games go from the three, at 0, up to the ace and the deuce; then come the jokers.
_HEIGHTS = [13 + card.suit if card.is_joker else (card.rank - 1) % 13 for card in ALL_CARDS]
ACE, _DEUCE = 11, 12
_NEARLY_OUT = 4  # cards
_TOO_DEAR = 1.0  # a rise in the burden that only an opponent who is nearly out is worth
_RUN = 5  # cards, at least


def shed(hand: tuple[Card, ...], legal: Legal, fewest: int, *, guard: bool = False) -> Action:
    """`fewest` is the size of the opponents' shortest hand.

    With `guard`, an opponent who plays next has one card: it gets no solo, or else the highest.
    """
    held, hints = count_ranks(hand), legal.hints()
    if not hints:
        return Action("pass")
    if len(hints[0].cards) == len(hand):
        return hints[0]
    if guard:
        highest = max(hints, key=lambda action: _HEIGHTS[action.cards[0]])
        hints = [action for action in hints if len(action.cards) > 1] or [highest]

    # Who must play goes by sets alone: with runs counted as easy, it would never lead them.
    burden = _burden if "pass" in legal.kinds else _burden_of_sets

    def burden_after(action: Action) -> float:
        left = held[:]
        for card in action.cards:
            left[_HEIGHTS[card]] -= 1
        return burden(left)

    best = min(hints, key=burden_after)  # of equals, the earliest hint
    may_wait = "pass" in legal.kinds and fewest > _NEARLY_OUT
    return Action("pass") if may_wait and burden_after(best) > burden(held) + _TOO_DEAR else best


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * 15
    for card in cards:
        counts[_HEIGHTS[card]] += 1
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
