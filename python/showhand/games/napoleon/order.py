"""The strength and the points of the cards in 拿破崙."""

from collections.abc import Iterable
from typing import NamedTuple

from ...cards import Card
from ...cards.card import JOKERS, RANK_LETTERS
from .._shared import tricks

LATE_TRICKS = 3
_JACK = RANK_LETTERS.index("J")
_OVER_TRUMPS = 100


def points(cards: Iterable[Card]) -> int:
    return sum(card.rank >= _JACK and not card.is_joker for card in cards)


class Order(NamedTuple):
    """How cards rank in one trick."""

    trump: int | None
    called: Card
    late: bool
    """Whether it is one of the last tricks, in which the jokers are weak."""

    @property
    def suitless(self) -> tuple[Card, ...]:
        return (*JOKERS, self.called)

    def height(self, card: Card, led: int, leads: bool = False) -> float:
        if card == self.called:
            return 2 * _OVER_TRUMPS
        if not card.is_joker:
            return tricks.strength(card, led, self.trump)
        if not self.late:
            return _OVER_TRUMPS + card.suit
        return tricks.strength(Card(led), led, self.trump) - 0.5 if leads else -1

    def best(self, trick: tricks.Trick, led: int) -> tuple[float, int]:
        """The height of the winning card, and its seat."""
        return max((self.height(card, led, seat == trick[0][0]), seat) for seat, card in trick)
