"""What the five-card rankings share: which five may play, and the pattern that they make."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ..cards import Card, Cards, parse
from .base import ACE, PACK, Score, check_count, read_board, read_hand

PLACES = {
    "HIGH_CARD": 0,
    "PAIR": 1,
    "TWO_PAIR": 2,
    "TRIPS": 3,
    "STRAIGHT": 4,
    "FLUSH": 5,
    "FULL_HOUSE": 6,
    "QUADS": 7,
    "STRAIGHT_FLUSH": 8,
    "ROYAL_FLUSH": 8,
    "FIVE_OF_A_KIND": 10,
}


class Pattern(NamedTuple):
    category: str
    major: tuple[int, ...]
    """The ranks that count first, from the top."""
    minor: tuple[int, ...]
    """The ranks that count next."""

    def score(self, places: dict[str, int] = PLACES) -> Score:
        strength = places[self.category] << 26 | bits(self.major) << 13 | bits(self.minor)
        return strength, self.category


def any_five(
    cards: Cards,
    board: Cards | None,
    *,
    partial: bool = False,
    deck: Container[Card] = PACK,
    copies: int = 1,
) -> Iterable[Sequence[Card]]:
    """Every five of the hand and the board, or the whole of a partial hand."""
    hand = read_hand(cards, board, least=1 if partial else 5, most=7, deck=deck, copies=copies)
    return combinations(hand, min(len(hand), 5))


def two_and_three(cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]:
    """Every two hole cards with every three of the board."""
    hole, shared = parse(cards), read_board(board)
    check_count("an Omaha hand", hole, 4, 6)
    check_count("an Omaha board", shared, 3, 5)
    read_hand(hole, shared, least=7, most=11, deck=PACK)
    return (two + three for two in combinations(hole, 2) for three in combinations(shared, 3))


def bits(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in ranks)


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(sorted([card.rank for card in cards], reverse=True))


def one_suit(cards: Iterable[Card]) -> bool:
    return len({card.suit for card in cards}) <= 1


def straight_top(ranks: tuple[int, ...], ace_below: int | None) -> int | None:
    """The top card of the straight that these different ranks make, if they make one."""
    if len(ranks) < 5:
        return None
    if ranks[0] - ranks[4] == 4:
        return ranks[0]
    if ranks[0] == ACE and ranks[4] == ace_below and ranks[1] - ranks[4] == 3:
        return ranks[1]
    return None


def groups(ranks: tuple[int, ...]) -> Pattern:
    """What the ranks, given from the top, make if straights and flushes do not count."""
    singles, pairs, trips, quads, fives = (
        tuple(rank for rank in dict.fromkeys(ranks) if ranks.count(rank) == size)
        for size in (1, 2, 3, 4, 5)
    )
    if fives:
        return Pattern("FIVE_OF_A_KIND", fives, ())
    if quads:
        return Pattern("QUADS", quads, singles)
    if trips and pairs:
        return Pattern("FULL_HOUSE", trips, pairs)
    if trips:
        return Pattern("TRIPS", trips, singles)
    if pairs:
        return Pattern("TWO_PAIR" if len(pairs) == 2 else "PAIR", pairs, singles)
    return Pattern("HIGH_CARD", (), singles)


@cache
def classify(ranks: tuple[int, ...], suited: bool, ace_below: int | None) -> Pattern:
    """What up to five ranks, given from the top, make.

    In a straight, an ace may also stand under the rank `ace_below`.
    """
    made = groups(ranks)
    flush = suited and len(ranks) == 5
    top = straight_top(made.minor, ace_below)
    if flush and top is not None:
        return Pattern("ROYAL_FLUSH" if top == ACE else "STRAIGHT_FLUSH", (), (top,))
    if flush and PLACES[made.category] < PLACES["FLUSH"]:
        return Pattern("FLUSH", (), ranks)
    if top is not None:
        return Pattern("STRAIGHT", (), (top,))
    return made
