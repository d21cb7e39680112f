"""What a seat can tell of the hidden cards, where several games tell it alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from ...cards import Card
from ...engine.sampling.clues import Json, OpenPlay

if TYPE_CHECKING:
    from .shedding_round import SheddingState

S = TypeVar("S", bound="SheddingState")


class LowestOpens(OpenPlay[S]):
    """The lowest card that was dealt gives the first lead."""

    def height(self, card: Card) -> int:
        return self.state.rules.places[card]

    def hear(self, event: Json) -> None:
        if event["type"] == "open":
            lowest = self.height(Card(event["card"]))
            lower = [card for card in self.state.game.deck if self.height(card) < lowest]
            for seat in range(self.state.seats):
                self.trail.lacks(seat, lower)
        super().hear(event)
