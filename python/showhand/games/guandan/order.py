"""How a level orders the cards."""

from collections.abc import Iterable
from functools import cache

from ... import _core
from ...cards import Card
from ...cards.card import RANK_LETTERS

Hand = tuple[Card, ...]


class Order:
    """`heights` has each card's strength as a single."""

    __slots__ = ("heights", "wild")

    def __init__(self, level: str) -> None:
        self.wild = Card(level + "h")
        self.heights = _core.guandan_heights(RANK_LETTERS.index(level))

    def sorted(self, cards: Iterable[Card]) -> Hand:
        """From low to high, with the wild cards after the level's others."""
        return tuple(sorted(cards, key=lambda card: (self.heights[card], card == self.wild, card)))

    def equals(self, card: Card, cards: Iterable[Card]) -> Hand:
        """Those of the cards that are as high as this one."""
        return tuple(other for other in cards if self.heights[other] == self.heights[card])


order_of = cache(Order)
