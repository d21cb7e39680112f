"""What a seat can tell of the hidden cards in the three games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import Card
from ...cards.card import DECK
from ...engine import Event
from ...engine.sampling.clues import Json, OpenPlay
from ...engine.sampling.trail import ASIDE, OPEN

if TYPE_CHECKING:
    from .contract import ContractState  # noqa: F401


class ContractClues(OpenPlay["ContractState"]):
    def deal(self, cards: tuple[Card, ...], events: list[Event]) -> None:
        super().deal(cards, events)
        self.trail.gather(ASIDE, self.state.seats)  # a hand without a seat

    def hear(self, event: Json) -> None:
        led = self.state.tricks.led
        if event["type"] == "take":
            self.trail.gather(OPEN, event["seat"])
        elif event["type"] == "play" and led is not None and Card(*event["cards"]).suit != led:
            self.trail.lacks(event["seat"], DECK[led::4])
        super().hear(event)
