"""What rooms add to a recorded hand: more runs of the board, full blinds, the house's chips."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self, cast

from ...cards.json_form import card_texts
from ...engine import Event, Turn
from ...engine.protocol import Told, deal_of
from .recorded import RecordedState
from .showdown import Contest
from .state import Held, Known
from .tell import BOARD

if TYPE_CHECKING:
    from .rules import Poker

MOST_RUNS = 4


class RoomState(RecordedState):
    """Later runs share the cards that were out at the last bet, and come after the first river."""

    __slots__ = ("common", "reruns")

    def __init__(self, game: Poker) -> None:
        self.common: Held = ()
        self.reruns: tuple[Held, ...] = ()
        super().__init__(game)

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.common, twin.reruns = self.common, self.reruns

    def receive(self, cards: Known) -> list[Told]:
        if self.contest is None:
            return super().receive(cards)
        self.reruns += (self.common + cards,)
        self.stub, self.due, self.phase = self.stub - len(cards), (), "showdown"
        told = {"type": "board", "cards": card_texts(cards), "run": len(self.reruns) + 1}
        events: list[Told] = [Event(told)]
        self._continue_showdown(events)
        return events

    def _open_betting(self, events: list[Told]) -> None:
        betting, blind = self.betting, max(self.game.blinds, default=0)
        if self.street == 0 and self.game.full_blinds and max(betting.bets) < blind:
            # A raise by a seat with no chips left sets the price and moves nothing.
            betting.play(betting.stacks.index(0), "raise", blind)
        if not betting.is_over():
            self.common = self.board
        super()._open_betting(events)

    def _can_rank(self, seat: int) -> bool:
        return super()._can_rank(seat) and not any(None in board for board in self.reruns)

    def _continue_showdown(self, events: list[Told]) -> None:
        count = len(self.board) - len(self.common)
        if 0 < count <= self.stub and len(self.reruns) + 1 < self.game.runs:
            self.phase, self.due, self.waiting = "dealing", ((BOARD, 0, count),), deal_of(count)
        else:
            super()._continue_showdown(events)

    def _pay(self, contest: Contest, events: list[Told]) -> None:
        """Each run is for an equal part of every pot. Odd chips go to the earlier runs."""
        boards = (self.board, *self.reruns)
        runs = len(boards)
        for run, board in enumerate(boards):
            pots = [(chips // runs + (run < chips % runs), seats) for chips, seats in contest.pots]
            part = Contest(self.game, pots, cast(Known, board))
            for seat, cards in contest.hands.items():
                part.show(seat, cards)
            part.pay(self.betting, events)

    def _end(self) -> None:
        super()._end()
        first, *others = self.betting.payoffs
        self.waiting = Turn((), 0, (), (first + self.game.house_chips, *others))
