"""Showing, mucking and paying out a poker hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...cards import Card
from ...engine.protocol import Told
from .._shared.pots import Pot, share_out
from . import tell

if TYPE_CHECKING:
    from ..._core import Betting
    from .rules import Poker


class Contest:
    """The pots, and the hands that have been shown for them."""

    __slots__ = ("board", "game", "hands", "highs", "lows", "pots")

    def __init__(self, game: Poker, pots: list[Pot], board: tuple[Card, ...]) -> None:
        self.game, self.pots, self.board = game, pots, board
        self.hands: dict[int, tuple[Card, ...]] = {}
        self.highs: dict[int, int] = {}
        self.lows: dict[int, int] = {}

    def copy(self) -> Contest:
        twin = Contest(self.game, self.pots, self.board)
        twin.hands, twin.highs, twin.lows = dict(self.hands), dict(self.highs), dict(self.lows)
        return twin

    def could_win(self, seat: int, cards: tuple[Card, ...]) -> bool:
        """Whether the hand beats or ties those shown so far, for some half of some pot."""
        high, low = self._strengths(cards)
        for _, rivals in reversed(self.pots):  # its last pot has the fewest rivals
            if seat in rivals:
                return _unbeaten(high, self.highs, rivals) or (
                    low > 0 and _unbeaten(low, self.lows, rivals)
                )
        return True

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.hands[seat] = cards
        self.highs[seat], self.lows[seat] = self._strengths(cards)

    def muck(self, seat: int) -> None:
        """Gives up every pot that someone else can still win."""
        pots = self.pots = self.pots[:]  # clones share the old list
        for index, (amount, seats) in enumerate(pots):
            if seat in seats and len(seats) > 1:
                place = seats.index(seat)
                pots[index] = Pot(amount, seats[:place] + seats[place + 1 :])

    def pay(self, betting: Betting, events: list[Told]) -> None:
        high, low, _, _ = self.game._rankings
        for index, (amount, seats) in enumerate(self.pots):
            lows = _best(seats, self.lows) if len(seats) > 1 and self.game._variant.split else []
            halves = (
                [("high", amount - amount // 2), ("low", amount // 2)]
                if lows
                else [("all", amount)]
            )
            for half, chips in halves:
                winners = lows if half == "low" else _best(seats, self.highs) or list(seats)
                ranking = low if low and half == "low" else high
                for seat, won in share_out(chips, self._by_claim(winners, half)):
                    betting.award(seat, won)
                    shown = (ranking, self.hands[seat], self.board) if seat in self.hands else None
                    events.append((tell.win, seat, won, index, half, shown))

    def _strengths(self, cards: tuple[Card, ...]) -> tuple[int, int]:
        high, low, _, _ = self.game._rankings
        return high.evaluate(cards, self.board), low.evaluate(cards, self.board) if low else 0

    def _by_claim(self, winners: list[int], half: str) -> list[int]:
        """In the order that odd chips go: from the button, or in stud by a card and its suit."""
        variant = self.game._variant
        if len(winners) == 1 or not variant.is_stud:
            return winners
        if half == "low" or variant.ranking == "razz":
            return sorted(winners, key=lambda seat: min(map(ace_low, self.hands[seat])))
        return sorted(winners, key=lambda seat: max(self.hands[seat]), reverse=True)


def ace_low(card: Card) -> int:
    """Orders cards by rank and then suit, with the aces first."""
    return (card + 4) % 52


def _unbeaten(strength: int, shown: dict[int, int], rivals: Sequence[int]) -> bool:
    return not [seat for seat, other in shown.items() if other > strength and seat in rivals]


def _best(seats: Sequence[int], strengths: dict[int, int]) -> list[int]:
    best = max([strengths.get(seat, 0) for seat in seats])
    return [seat for seat in seats if strengths.get(seat) == best] if best else []
