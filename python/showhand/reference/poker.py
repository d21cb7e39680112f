"""Poker, short deck and Omaha: score every five cards that may play and keep the best."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from .. import _checks
from ..cards import Card, Cards
from ..cards.groups import JOKER_RANK, read_ranks
from .base import JOKERS, PACK, SIX, TWO, BestOf, Score
from .five_card import PLACES, any_five, classify, one_suit, ranks_of, two_and_three


@cache
def best_completion(naturals: tuple[int, ...], suited: bool, wilds: int, decks: int) -> Score:
    """The best score of these natural ranks, trying every rank for every wild card.

    A wild card takes the suit of `suited` naturals for as long as the decks hold that card.
    """
    scores = []
    for added in combinations_with_replacement(range(13), wilds):
        ranks = tuple(sorted(naturals + added, reverse=True))
        made = classify(ranks, suited and max(map(ranks.count, ranks)) <= decks, TWO)
        if made.category == "FLUSH" and decks > 1:
            digits = sum(rank << 4 * place for place, rank in enumerate(reversed(ranks)))
            scores.append((PLACES["FLUSH"] << 26 | digits, "FLUSH"))
        else:
            scores.append(made.score())
    return max(scores)


class Poker(BestOf):
    """The best five of five to seven cards."""

    def __init__(self, *, decks: object = 1, wild: object = None, partial: object = False) -> None:
        self._decks = _checks.integer("decks", decks, 1, 32)
        self._wild = frozenset() if wild is None else read_ranks("wild", wild)
        self._partial = _checks.flag("partial", partial)
        self._deck = PACK + JOKERS if JOKER_RANK in self._wild else PACK

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return any_five(cards, board, partial=self._partial, deck=self._deck, copies=self._decks)

    def _score(self, chosen: Sequence[Card]) -> Score:
        naturals = [card for card in chosen if card.rank not in self._wild]
        wilds = len(chosen) - len(naturals)
        return best_completion(ranks_of(naturals), one_suit(naturals), wilds, self._decks)


class ShortDeck(BestOf):
    """Six to ace, where a flush beats a full house."""

    DECK = frozenset(card for card in PACK if card.rank >= SIX)

    def __init__(self, *, trips_over_straight: object = False, partial: object = False) -> None:
        self._places = PLACES | {"FULL_HOUSE": 5, "FLUSH": 6}
        if _checks.flag("trips_over_straight", trips_over_straight):
            self._places |= {"STRAIGHT": 3, "TRIPS": 4}
        self._partial = _checks.flag("partial", partial)

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return any_five(cards, board, partial=self._partial, deck=self.DECK)

    def _score(self, chosen: Sequence[Card]) -> Score:
        return classify(ranks_of(chosen), one_suit(chosen), SIX).score(self._places)


class Omaha(BestOf):
    """Poker with exactly two hole cards and three of the board."""

    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
        return two_and_three(cards, board)

    def _score(self, chosen: Sequence[Card]) -> Score:
        return classify(ranks_of(chosen), one_suit(chosen), TWO).score()


def evaluate(cards: Cards) -> int:
    """The strength of five to seven cards, as `showhand.evaluate` gives it."""
    return Poker().evaluate(cards)
