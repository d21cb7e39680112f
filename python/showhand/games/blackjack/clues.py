"""Every card is dealt face up, but for the hole card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import Card
from ...engine import Event
from ...engine.sampling.clues import Json, OpenPlay
from ...engine.sampling.trail import OPEN

if TYPE_CHECKING:
    from .state import BlackjackState  # noqa: F401


_HOLE = "hole"


class BlackjackClues(OpenPlay["BlackjackState"]):
    def deal(self, cards: tuple[Card, ...], events: list[Event]) -> None:
        up = len(cards) - (self.state.phase == "dealing" and self.state.game.peek)
        self.trail.deal(OPEN, range(up), cards[:up])
        self.trail.deal_rest(_HOLE)

    def hear(self, event: Json) -> None:
        if event["type"] == "hole_card":
            self.trail.holds(_HOLE, [Card(event["card"])])
