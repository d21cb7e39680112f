"""For the bots of the shedding games: the play that leaves the easiest hand to shed."""

from __future__ import annotations

from collections.abc import Iterable

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...engine import Action, Legal

# Both games go from the three, at 0, up to the ace and the deuce; then come the jokers.
_HEIGHTS = [13 + card.suit if card.is_joker else (card.rank - 1) % 13 for card in ALL_CARDS]
ACE, _DEUCE = 11, 12
_NEARLY_OUT = 4  # cards
_TOO_DEAR = 1.0  # a rise in the burden that only an opponent who is nearly out is worth


def shed(hand: tuple[Card, ...], legal: Legal, fewest: int) -> Action:
    """`fewest` is the size of the opponents' shortest hand."""
    if "play" not in legal.kinds:
        return Action("pass")
    held, plays = count_ranks(hand), legal["play"]

    def burden_after(action: Action) -> float:
        left = held[:]
        for card in action.cards:
            left[_HEIGHTS[card]] -= 1
        return _burden(left) if any(left) else float("-inf")

    best = min((plays[index] for index in range(len(plays))), key=burden_after)
    may_wait = "pass" in legal.kinds and fewest > _NEARLY_OUT
    return Action("pass") if may_wait and burden_after(best) > _burden(held) + _TOO_DEAR else best


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * 15
    for card in cards:
        counts[_HEIGHTS[card]] += 1
    return counts


def _burden(counts: list[int]) -> float:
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
