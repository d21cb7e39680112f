"""The rankings in which low cards win."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from .. import _checks
from ..cards import Card, Cards
from .base import PACK, BestOf, Score, read_hand
from .five_card import any_five, bits, classify, groups, one_suit, ranks_of, two_and_three

LOW_NAMES = {5: "FIVE_LOW", 6: "SIX_LOW", 7: "SEVEN_LOW", 8: "EIGHT_LOW"}
BADUGI_NAMES = {1: "ONE_CARD", 2: "TWO_CARD", 3: "THREE_CARD", 4: "FOUR_CARD"}


def low_ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    """The ranks from the top, where the ace is 0 and the king 12."""
    return tuple(sorted([(card.rank + 1) % 13 for card in cards], reverse=True))


@cache
def razz_score(ranks: tuple[int, ...]) -> Score:
    strength, category = groups(ranks).score()
    return 2**29 - 1 - strength, category


class EightOrBetter(BestOf):
    """Five different ranks up to the eight, or no low."""

    def __init__(self, *, omaha: object = False) -> None:
        self._omaha = _checks.flag("omaha", omaha)

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return two_and_three(cards, board) if self._omaha else any_five(cards, board)

    def _score(self, chosen: Sequence[Card]) -> Score:
        ranks = low_ranks(chosen)
        pips = ranks[0] + 1
        if pips > 8 or len(set(ranks)) < 5:
            return 0, "NO_LOW"
        return 255 - bits(ranks), LOW_NAMES[pips]


class Razz(BestOf):
    """The lowest five with the ace low, where only pairs count against a hand."""

    def __init__(self, *, partial: object = False) -> None:
        self._partial = _checks.flag("partial", partial)

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return any_five(cards, board, partial=self._partial)

    def _score(self, chosen: Sequence[Card]) -> Score:
        return razz_score(low_ranks(chosen))


class DeuceSeven(BestOf):
    """The worst poker hand of five cards, with the ace always high."""

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return [read_hand(cards, board, least=5, most=5, deck=PACK)]

    def _score(self, chosen: Sequence[Card]) -> Score:
        strength, category = classify(ranks_of(chosen), one_suit(chosen), None).score()
        return 2**30 - 1 - strength, category


class Badugi(BestOf):
    """The most cards of different ranks and suits, and then the lowest."""

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        hand = read_hand(cards, board, least=4, most=4, deck=PACK)
        return (
            chosen
            for size in BADUGI_NAMES
            for chosen in combinations(hand, size)
            if len({card.rank for card in chosen}) == len({card.suit for card in chosen}) == size
        )

    def _score(self, chosen: Sequence[Card]) -> Score:
        size = len(chosen)
        return ((size - 1) << 13) + 8191 - bits(low_ranks(chosen)), BADUGI_NAMES[size]
