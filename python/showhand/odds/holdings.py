"""What two hole cards make on a board, and what they draw to."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar

from .. import _checks, _core
from ..cards import Card
from ..errors import CardError, RangeError
from ..rankings import Category
from ..rankings.showdown import check_holders
from .ranges.hands import combination

if TYPE_CHECKING:
    from ..cards import Cards

_Known = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Holding:
    MADE: ClassVar[tuple[str, ...]] = (
        *("straight_flush", "quads", "full_house", "flush", "straight", "set", "trips", "two_pair"),
        *("overpair", "top_pair", "middle_pair", "bottom_pair", "underpair", "high_card", "board"),
    )
    DRAWS: ClassVar[tuple[str, ...]] = (
        *("flush_draw", "open_ended", "double_gutshot", "gutshot", "overcards"),
        *("backdoor_flush_draw", "backdoor_straight_draw"),
    )

    made: str
    """One of `MADE`: what the hole cards add to the board."""
    draws: tuple[str, ...]
    """Some of `DRAWS`, in that order."""


def holding(hole: Cards, board: Cards) -> Holding:
    """Names a hold'em hand as a player would, on a board of three to five cards.

    `made` is what the hole cards add to the board, within the best five cards. A pair or trips on
    the board is everyone's, so it is left out. `sh.Holding.MADE` lists the names.

    - `straight_flush`, `quads`, `full_house`, `flush`, `straight`: That hand, and better than the
      board alone. 22 on 777 is a full house. A royal flush is a straight flush.
    - `set`: A pocket pair with a third on the board.
    - `trips`: One hole card with a pair on the board.
    - `two_pair`: Each hole card pairs the board, and both pairs play.
    - `overpair`: A pocket pair above every board card.
    - `top_pair`, `middle_pair`, `bottom_pair`: One hole card pairs the board's highest rank, one
      between, or its lowest. K2 on K772 is top pair, as the twos do not play.
    - `underpair`: A pocket pair below the highest board card: both QQ and 22 on K73.
    - `high_card`: Kickers at most: AK on 772 or 777, and 33 on KK77.
    - `board`: The board is itself a straight or better, and the hole cards add at most a kicker to
      its quads.

    `draws` is a tuple in the order of `sh.Holding.DRAWS`, and is empty on the river. A draw needs a
    hole card and leads to a higher category than the hand has: a straight can have a flush draw,
    but a flush has no draw.

    - `flush_draw`: Four cards of a suit.
    - `open_ended`: Four ranks in a row, and either end makes a straight.
    - `double_gutshot`: Two ranks make a straight in any other way.
    - `gutshot`: One rank makes a straight, as with AKQJ and A234 too.
    - `overcards`: `made` is `high_card`, and both hole cards are above the board.
    - `backdoor_flush_draw`: On the flop, three cards of a suit.
    - `backdoor_straight_draw`: On the flop, no one card makes a straight, but two can.

    A rank counts only if its straight beats any that the board would then have. So 5-2 on 9876 is a
    straight, and A-2 on it has no draw.
    """
    shared, held = _read(board, "the hole cards", hole)
    if len(held) != 2:
        raise CardError(f"a holding has 2 hole cards, not {len(held)}")
    return _holding(held, shared)


def breakdown(weights: Mapping[int, float], board: Cards, dead: Cards | None) -> dict[str, float]:
    shared, gone = _read(board, "the dead cards", () if dead is None else dead)
    known = _core.mask(shared + gone)
    live = {mask: weight for mask, weight in weights.items() if not mask & known}
    if not weights:
        raise RangeError("the range is empty")
    if not live:
        raise RangeError("known cards block every combination of the range")
    parts: dict[str, list[float]] = {name: [] for name in Holding.MADE + Holding.DRAWS}
    for mask, weight in live.items():
        found = _holding(combination(mask), shared)
        for name in (found.made, *found.draws):
            parts[name].append(weight)
    total = math.fsum(live.values())
    return {name: math.fsum(part) / total for name, part in parts.items()}


def _read(board: Cards, place: str, others: Cards) -> tuple[_Known, _Known]:
    shared, more = _read_cards("the board", board), _read_cards(place, others)
    if not 3 <= len(shared) <= 5:
        raise CardError(f"the board must have 3 to 5 cards, not {len(shared)}")
    check_holders([(place, more), ("the board", shared)])
    return shared, more


def _read_cards(place: str, given: Cards) -> _Known:
    try:
        cards = _core.as_cards(given)
        _core.mask(cards)  # which refuses a card that comes twice
        if any(card.is_joker for card in cards):
            raise CardError("hold'em has no jokers")
    except (CardError, TypeError) as error:
        raise _checks.at_place(place, error) from None
    return cards


def _holding(hole: _Known, board: _Known) -> Holding:
    strength = _core.evaluate(hole + board)
    made = _made(strength, hole, board)
    if len(board) == 5:
        return Holding(made, ())
    draws = set(_draws(Category(strength >> 26), hole, board))
    if made == "high_card" and min(hole).rank > max(board).rank:
        draws.add("overcards")
    return Holding(made, tuple(name for name in Holding.DRAWS if name in draws))


def _made(strength: int, hole: _Known, board: _Known) -> str:
    category = Category(strength >> 26)  # the layout is in docs/reference/strengths.md
    playing = {card.rank for card in hole if strength >> 13 + card.rank & 1}
    if category is Category.QUADS and not playing:
        return "board"
    if category >= Category.STRAIGHT:
        unimproved = len(board) == 5 and _core.evaluate(board) == strength
        return "board" if unimproved else category.name.lower()
    if not playing:
        return "high_card"
    pocket = hole[0].rank == hole[1].rank
    if category is Category.TRIPS:
        return "set" if pocket else "trips"
    if len(playing) == 2:
        return "two_pair"
    (rank,) = playing
    if pocket:
        return "overpair" if rank > max(board).rank else "underpair"
    if rank == max(board).rank:
        return "top_pair"
    return "bottom_pair" if rank == min(board).rank else "middle_pair"


def _draws(category: Category, hole: _Known, board: _Known) -> Iterator[str]:
    flop = len(board) == 3
    if category < Category.FLUSH:
        suits = [card.suit for card in hole + board]
        longest = max(map(suits.count, suits[:2]))
        if longest == 4:
            yield "flush_draw"
        elif longest == 3 and flop:
            yield "backdoor_flush_draw"
    if category < Category.STRAIGHT and (
        draw := _straight_draw(_ranks(hole + board), _ranks(board), flop)
    ):
        yield draw


def _ranks(cards: _Known) -> int:
    return sum({1 << card.rank for card in cards})


@lru_cache(maxsize=1024)
def _straight_draw(ranks: int, board: int, flop: bool) -> str | None:
    def beats_board(more: int) -> bool:
        return _straights(ranks | more).bit_length() > _straights(board | more).bit_length()

    bits = [1 << rank for rank in range(13)]
    outs = sum(filter(beats_board, bits))
    if outs.bit_count() > 1:
        # Two outs at the ends of four ranks in a row.
        ends, held = _with_low_ace(outs), _with_low_ace(ranks)
        is_open = ends & ends >> 5 & held >> 1 & held >> 2 & held >> 3 & held >> 4
        return "open_ended" if is_open else "double_gutshot"
    if outs:
        return "gutshot"
    if flop and any(beats_board(a | b) for a, b in combinations(bits, 2)):
        return "backdoor_straight_draw"
    return None


def _with_low_ace(ranks: int) -> int:
    return ranks << 1 | ranks >> 12


def _straights(ranks: int) -> int:
    """A bit for each straight, the best highest."""
    line = _with_low_ace(ranks)
    return line & line >> 1 & line >> 2 & line >> 3 & line >> 4
