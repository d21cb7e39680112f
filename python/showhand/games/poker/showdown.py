"""Showing, mucking and paying out a poker hand."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ...cards import Card
from ...engine.protocol import Told
from .._shared.pots import share_out
from . import tell

if TYPE_CHECKING:
    from ..._core import Betting
    from .rules import Poker


class Contest:
    """The pots, and the hands that have been shown for them."""

    __slots__ = ("board", "game", "hands", "highs", "lows", "pots")

    def __init__(
        self, game: Poker, pots: Sequence[tuple[int, tuple[int, ...]]], board: tuple[Card, ...]
    ) -> None:
        self.game, self.pots, self.board = game, pots, board
        self.hands: dict[int, tuple[Card, ...]] = {}
        self.highs: dict[int, int] = {}
        self.lows: dict[int, int] = {}

    def copy(self) -> Contest:
        twin = Contest(self.game, self.pots, self.board)
        twin.hands, twin.highs, twin.lows = dict(self.hands), dict(self.highs), dict(self.lows)
        return twin

    def show(self, seat: int, cards: Any, unless_beaten: bool = False) -> bool:
        """With `unless_beaten`, only if it beats or ties those so far for some half of some pot."""
        high_ranking, low_ranking, _, _ = self.game._rankings
        high = high_ranking.evaluate(cards, self.board)
        low = low_ranking.evaluate(cards, self.board) if low_ranking else 0
        for _, rivals in self.pots[::-1] if unless_beaten else ():  # the last has the fewest rivals
            if seat in rivals:
                if _beaten(high, self.highs, rivals) and (
                    not low or _beaten(low, self.lows, rivals)
                ):
                    return False
                break
        self.hands[seat], self.highs[seat], self.lows[seat] = cards, high, low
        return True

    def muck(self, seat: int) -> None:
        """Gives up every pot that someone else can still win."""
        pots = self.pots = list(self.pots)  # clones share the old list
        for index, (amount, seats) in enumerate(pots):
            if seat in seats and len(seats) > 1:
                place = seats.index(seat)
                pots[index] = amount, seats[:place] + seats[place + 1 :]

    def pay(self, betting: Betting, events: list[Told]) -> None:
        high, low, _, _ = self.game._rankings
        for index, (amount, seats) in enumerate(self.pots):
            winners = _best(seats, self.highs) or list(seats)
            halves = [("all", amount, winners, high)]
            if low and len(seats) > 1 and (lows := _best(seats, self.lows)):
                halves = [
                    ("high", amount - amount // 2, winners, high),
                    ("low", amount // 2, lows, low),
                ]
            for half, chips, winners, ranking in halves:
                for seat, won in share_out(chips, self._by_claim(winners, half)):
                    betting.award(seat, won)
                    shown = (ranking, self.hands[seat], self.board) if seat in self.hands else None
                    events.append((tell.win, seat, won, index, half, shown))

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


# These loops take half the time of comprehensions.


def _beaten(strength: int, shown: dict[int, int], rivals: Sequence[int]) -> bool:
    for seat, other in shown.items():  # noqa: SIM110
        if other > strength and seat in rivals:
            return True
    return False


def _best(seats: Sequence[int], strengths: dict[int, int]) -> list[int]:
    best, winners = 1, []
    for seat in seats:
        if (strength := strengths.get(seat, 0)) > best:
            best, winners = strength, [seat]
        elif strength == best:
            winners.append(seat)
    return winners
