"""梭哈: poker in which a suit breaks every tie, with 52 cards or with Hong Kong's 28."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .. import _checks
from ..cards import Card, Cards
from ..cards.groups import read_suit_order
from .base import EIGHT, PACK, TWO, BestOf, Score
from .five_card import any_five, classify, one_suit, ranks_of

TIE_BREAKS = ("pattern_then_suit", "kickers_then_suit")


class Suoha(BestOf):
    LOWEST_RANK = TWO
    SUIT_ORDER = "shdc"

    def __init__(
        self,
        *,
        tie_break: object = "pattern_then_suit",
        suit_order: object = ...,
        partial: object = False,
    ) -> None:
        self._tie_break = _checks.choice("tie_break", tie_break, TIE_BREAKS)
        self._suit_order = read_suit_order(self.SUIT_ORDER if suit_order is ... else suit_order)
        self._partial = _checks.flag("partial", partial)
        self._deck = frozenset(card for card in PACK if card.rank >= self.LOWEST_RANK)

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return any_five(cards, board, partial=self._partial, deck=self._deck)

    def _score(self, chosen: Sequence[Card]) -> Score:
        made = classify(ranks_of(chosen), one_suit(chosen), self.LOWEST_RANK)
        leading = (made.major or made.minor)[0]
        if self._tie_break == "pattern_then_suit":
            made = made._replace(minor=() if made.major else (leading,))
        suit = max(
            3 - self._suit_order.index("cdhs"[card.suit]) for card in chosen if card.rank == leading
        )
        strength, category = made.score()
        return strength << 2 | suit, category


class HongKong(Suoha):
    LOWEST_RANK = EIGHT
    SUIT_ORDER = "shcd"
