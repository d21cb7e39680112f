"""牛牛: three of five cards make a multiple of ten, and the other two give the points."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from .. import _checks
from ..cards import Cards
from ..cards.card import SUIT_LETTERS
from ..cards.groups import read_suit_order
from .base import PACK, Ranking, read_hand

NUMBERS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "NIU")
PLAIN = ("NO_NIU", *(f"NIU_{number}" for number in NUMBERS))
ORDER = (*PLAIN, "FOUR_FLOWERS", "FIVE_FLOWERS", "BOMB", "FIVE_SMALL")


@cache
def categories_of(heights: tuple[int, ...]) -> list[str]:
    """All that apply. The heights rise, from 1 for the ace to 13 for the king."""
    points = [min(height, 10) for height in heights]
    has_ten = any(sum(three) % 10 == 0 for three in combinations(points, 3))
    holds = {
        "NO_NIU": True,
        PLAIN[sum(points) % 10 or 10]: has_ten,
        "FOUR_FLOWERS": heights[0] == 10 and heights[1] > 10,
        "FIVE_FLOWERS": heights[0] > 10,
        "BOMB": heights.count(heights[2]) == 4,
        "FIVE_SMALL": heights[-1] < 5 and sum(points) <= 10,
    }
    return [name for name in holds if holds[name]]


class Niuniu(Ranking):
    """The category, and then the highest card with the ace low, or a bomb's four."""

    def __init__(
        self,
        *,
        five_small: object = True,
        bomb: object = True,
        five_flowers: object = True,
        four_flowers: object = False,
        suit_order: object = "shcd",
    ) -> None:
        flags = {
            "five_small": five_small,
            "bomb": bomb,
            "five_flowers": five_flowers,
            "four_flowers": four_flowers,
        }
        self._off = {name.upper() for name, flag in flags.items() if not _checks.flag(name, flag)}
        self._suits = read_suit_order(suit_order)[::-1]

    def evaluate(self, cards: Cards, board: Cards | None = None) -> int:
        category, height, suit = self._read(cards, board)
        return 64 * ORDER.index(category) + 4 * (height - 1) + suit

    def category(self, cards: Cards, board: Cards | None = None) -> str:
        return self._read(cards, board)[0]

    def _read(self, cards: Cards, board: Cards | None) -> tuple[str, int, int]:
        """The category, and the height and suit of the card that breaks a tie."""
        hand = sorted(
            ((card.rank + 1) % 13 + 1, self._suits.index(SUIT_LETTERS[card.suit]))
            for card in read_hand(cards, board, least=5, most=5, deck=PACK)
        )
        heights = tuple(height for height, _ in hand)
        category = max(set(categories_of(heights)) - self._off, key=ORDER.index)
        if category == "BOMB":
            hand = [card for card in hand if card[0] == heights[2]]
        return category, *hand[-1]
