"""The 169 starting hands: their combinations, their names and their order for `15%`."""

from functools import cache
from typing import NamedTuple

from ...cards.card import DECK, RANK_LETTERS, Card

ACE = 12
COMBINATIONS = 1326

Combination = tuple[Card, Card]

# By equity against one random hand, best first; no two are equal. The tests derive it again.
_BY_EQUITY = """
    AA  KK  QQ  JJ  TT  99  88  AKs 77  AQs AJs AKo ATs
    AQo AJo KQs 66  A9s ATo KJs A8s KTs KQo A7s A9o KJo
    55  QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo
    K9o A5o A6o Q9s K7s JTs A2s QTo 44  A4o K6s K8o Q8s
    A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s
    33  Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o T9o
    J8o K3o Q6o Q3s 98s T7s J6s K2o 22  Q2s Q5o J5s T8o
    J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s
    Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o
    T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o
    T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s
    93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s
    83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
"""


class StartingHand(NamedTuple):
    """Two ranks, and "s" for suited, "o" for offsuit, or "" for both and for a pair."""

    high: int
    low: int
    kind: str

    def __str__(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.kind


def _bit(card: int) -> int:
    return 1 << 16 * (card & 3) + (card >> 2)


_CARD_OF_BIT = {_bit(card): card for card in DECK}


def combination(mask: int) -> Combination:
    """The two cards of a mask, the higher first."""
    lowest = mask & -mask
    first, second = _CARD_OF_BIT[lowest], _CARD_OF_BIT[mask ^ lowest]
    return (first, second) if first > second else (second, first)


@cache
def indexes() -> dict[int, int]:
    """Each combination's place in an array, by mask and in that order."""
    pairs = (_bit(low) | _bit(high) for high in DECK for low in range(high))
    return {mask: index for index, mask in enumerate(pairs)}


@cache
def masks(hand: StartingHand) -> tuple[int, ...]:
    """The hand's combinations, from spades down."""
    return tuple(
        _bit(first) | _bit(second)
        for first in reversed(range(4 * hand.high, 4 * hand.high + 4))
        for second in reversed(range(4 * hand.low, 4 * hand.low + 4))
        if first > second and hand.kind in ("", "s" if first & 3 == second & 3 else "o")
    )


def _cell(row: int, column: int) -> StartingHand:
    kind = "" if row == column else "s" if row > column else "o"
    return StartingHand(max(row, column), min(row, column), kind)


_FROM_ACE = range(ACE, -1, -1)
GRID = tuple(tuple(_cell(row, column) for column in _FROM_ACE) for row in _FROM_ACE)
_BY_NAME = {str(hand): hand for row in GRID for hand in row}
ORDER = tuple(_BY_NAME[name] for name in _BY_EQUITY.split())
