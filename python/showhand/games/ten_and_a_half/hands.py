"""What a hand is worth."""

from collections.abc import Iterable, Sequence

from ...cards import Card

_HALVES = (*range(4, 21, 2), 1, 1, 1, 2)  # the half points of each rank, from the deuce
_TARGET = 21
_MOST_CARDS = 5


def halves_of(cards: Iterable[Card]) -> int:
    return sum(_HALVES[card.rank] for card in cards)


def category_of(cards: Sequence[Card]) -> str:
    halves = halves_of(cards)
    if halves > _TARGET:
        return "bust"
    if len(cards) < _MOST_CARDS:
        return "ten_and_a_half" if halves == _TARGET else "points"
    if halves == _MOST_CARDS:
        return "five_halves"
    return "heavenly_king" if halves == _TARGET else "five_small"
