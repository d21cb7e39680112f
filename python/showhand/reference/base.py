"""What the reference rankings share: their three methods and the checks of a hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence

from ..cards import Card, Cards, parse
from ..errors import CardError

PACK = tuple(Card(number) for number in range(52))
JOKERS = (Card(52), Card(53))

TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(13)

Score = tuple[int, str]  # a strength, and the name of its category


class Ranking(ABC):
    """A way to order hands. A subclass takes its options as keyword-only arguments."""

    __slots__ = ()

    @abstractmethod
    def evaluate(self, cards: Cards, board: Cards | None = None) -> int:
        """The strength of the hand: higher wins."""

    @abstractmethod
    def category(self, cards: Cards, board: Cards | None = None) -> str:
        """The name of the hand's category, such as "TWO_PAIR"."""

    def compare(self, a: Cards, b: Cards, board: Cards | None = None) -> int:
        """1 if `a` wins, -1 if `b` does, 0 for a tie."""
        shared = read_board(board)
        return sign(self.evaluate(a, shared) - self.evaluate(b, shared))


class BestOf(Ranking):
    """A ranking that scores each choice of cards that the hand allows, and keeps the best."""

    @abstractmethod
    def _choices(self, cards: Cards, board: Cards | None) -> Iterable[Sequence[Card]]: ...

    @abstractmethod
    def _score(self, chosen: Sequence[Card]) -> Score: ...

    def evaluate(self, cards: Cards, board: Cards | None = None) -> int:
        return max(map(self._score, self._choices(cards, board)))[0]

    def category(self, cards: Cards, board: Cards | None = None) -> str:
        return max(map(self._score, self._choices(cards, board)))[1]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def read_board(board: Cards | None) -> tuple[Card, ...]:
    return () if board is None else parse(board)


def read_hand(
    cards: Cards,
    board: Cards | None,
    *,
    least: int,
    most: int,
    deck: Container[Card],
    copies: int = 1,
) -> tuple[Card, ...]:
    """The cards and then the board: `least` to `most` from `copies` packs like `deck`."""
    hand = parse(cards) + read_board(board)
    check_count("a hand", hand, least, most)
    for index, card in enumerate(hand):
        if card not in deck:
            raise CardError(f"{card} at index {index} is not in this ranking's deck")
        if hand[:index].count(card) == copies:
            if copies > 1:
                raise CardError(f"{card} at index {index} is one more than {copies} decks hold")
            first = hand.index(card)
            raise CardError(f"duplicate card {card} at index {first} and at index {index}")
    return hand


def check_count(what: str, cards: Sequence[Card], least: int, most: int) -> None:
    if not least <= len(cards) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise CardError(f"{what} has {wanted} cards, not {len(cards)}")
