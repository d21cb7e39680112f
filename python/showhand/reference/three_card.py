"""The three-card rankings: Zhajinhua, Teen Patti and Three Card Poker."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from .. import _checks
from ..cards import Card, Cards
from ..cards.groups import JOKER_RANK, read_ranks, read_suit_order
from ..errors import ShowhandError
from .base import ACE, FIVE, JOKERS, PACK, THREE, TWO, Ranking, read_board, read_hand, sign

# How the straight A-2-3 is written, so that it falls in its place among the other straights.
A23_RANKS = {"lowest": (1, 0, 0), "second": (12, 1, 0), "highest": (13, 1, 0)}


class ThreeCard(Ranking):
    """Three cards under house rules. Each game below gives its own defaults."""

    TOP_TWO: tuple[str, str] = ("STRAIGHT_FLUSH", "TRIPS")  # the better one last
    A23 = "lowest"
    SPECIAL_235 = "off"
    FLUSH_OVER_STRAIGHT = False

    def __init__(
        self,
        *,
        a23: object = ...,
        special_235: object = ...,
        flush_over_straight: object = ...,
        suit_order: object = None,
        lowest_wins: object = False,
        wild: object = None,
    ) -> None:
        self._lowest_wins = _checks.flag("lowest_wins", lowest_wins)
        if a23 is ...:
            a23 = self.A23
        if special_235 is ...:
            special_235 = "off" if self._lowest_wins else self.SPECIAL_235
        if flush_over_straight is ...:
            flush_over_straight = self.FLUSH_OVER_STRAIGHT

        self._a23 = _checks.choice("a23", a23, (*A23_RANKS, "none"))
        self._special_235 = _checks.choice("special_235", special_235, ("trips", "aces", "off"))
        if self._lowest_wins and self._special_235 != "off":
            raise ShowhandError(f"special_235={self._special_235!r} contradicts lowest_wins")
        if _checks.flag("flush_over_straight", flush_over_straight):
            self._order = ("HIGH_CARD", "PAIR", "STRAIGHT", "FLUSH", *self.TOP_TWO)
        else:
            self._order = ("HIGH_CARD", "PAIR", "FLUSH", "STRAIGHT", *self.TOP_TWO)
        self._suit_order = None if suit_order is None else read_suit_order(suit_order)
        self._wild = frozenset() if wild is None else read_ranks("wild", wild)
        self._deck = frozenset(PACK + JOKERS if JOKER_RANK in self._wild else PACK)
        self._completions: dict[frozenset[Card], Sequence[Card]] = {}

    def evaluate(self, cards: Cards, board: Cards | None = None) -> int:
        return self._strength(self._played(self._read(cards, board)))

    def category(self, cards: Cards, board: Cards | None = None) -> str:
        return self._classify(self._played(self._read(cards, board)))[0]

    def compare(self, a: Cards, b: Cards, board: Cards | None = None) -> int:
        shared = read_board(board)
        first, second = self._read(a, shared), self._read(b, shared)
        if self._upsets(first, second):
            return 1
        if self._upsets(second, first):
            return -1
        return sign(self.evaluate(first) - self.evaluate(second))

    def _read(self, cards: Cards, board: Cards | None) -> Sequence[Card]:
        return read_hand(cards, board, least=3, most=3, deck=self._deck)

    def _upsets(self, hand: Sequence[Card], other: Sequence[Card]) -> bool:
        """Whether `hand` is a natural 2-3-5 of mixed suits, and `other` trips that it beats."""
        ranks = {card.rank for card in hand}
        if self._special_235 == "off" or ranks != {TWO, THREE, FIVE} or ranks & self._wild:
            return False
        if self.category(hand) == "FLUSH" or self.category(other) != "TRIPS":
            return False
        return self._special_235 == "trips" or self._played(other)[0].rank == ACE

    def _played(self, hand: Sequence[Card]) -> Sequence[Card]:
        """The hand with its wild cards replaced, found by trying every card of the pack."""
        naturals = frozenset(card for card in hand if card.rank not in self._wild)
        if len(naturals) == 3:
            return hand
        if naturals not in self._completions:
            others = [card for card in PACK if card not in naturals]
            tries = ((*naturals, *added) for added in combinations(others, 3 - len(naturals)))
            self._completions[naturals] = max(tries, key=self._strength)
        return self._completions[naturals]

    def _suit_value(self, card: Card) -> int:
        """3 for the best suit down to 0 for the worst; always 0 if suits do not count."""
        if self._suit_order is None:
            return 0
        return 3 - self._suit_order.index("cdhs"[card.suit])

    def _classify(self, three: Sequence[Card]) -> tuple[str, Sequence[int], Sequence[Card]]:
        """The category, the ranks as a strength writes them, and the cards in reading order."""
        held = [card.rank for card in three]
        cards = sorted(
            three,
            key=lambda card: (held.count(card.rank), card.rank, self._suit_value(card)),
            reverse=True,
        )
        ranks = tuple(card.rank for card in cards)
        if len(set(ranks)) == 1:
            return "TRIPS", ranks, cards
        if len(set(ranks)) == 2:
            return "PAIR", ranks, cards

        straight = ranks[0] - ranks[2] == 2
        if ranks == (ACE, THREE, TWO) and self._a23 != "none":
            straight = True
            ranks = A23_RANKS[self._a23]
            if self._a23 == "lowest":
                cards = [cards[1], cards[2], cards[0]]
        if cards[0].suit == cards[1].suit == cards[2].suit:
            return "STRAIGHT_FLUSH" if straight else "FLUSH", ranks, cards
        return "STRAIGHT" if straight else "HIGH_CARD", ranks, cards

    def _strength(self, three: Sequence[Card]) -> int:
        category, (first, second, third), cards = self._classify(three)
        pattern = self._order.index(category) << 12 | first << 8 | second << 4 | third
        suits = 0
        for card in cards:
            suits = suits << 2 | self._suit_value(card)
        if self._lowest_wins:
            pattern = 2**15 - 1 - pattern
            if self._suit_order is not None:
                suits = 2**6 - 1 - suits
        return pattern << 6 | suits


class Zhajinhua(ThreeCard):
    SPECIAL_235 = "trips"
    FLUSH_OVER_STRAIGHT = True


class TeenPatti(ThreeCard):
    A23 = "highest"


class ThreeCardPoker(ThreeCard):
    TOP_TWO = ("TRIPS", "STRAIGHT_FLUSH")
