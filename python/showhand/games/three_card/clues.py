"""Whose cards are whose, which no event tells until a seat looks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import Card
from ...engine import Event
from ...engine.sampling.clues import OpenPlay

if TYPE_CHECKING:
    from .state import ThreeCardState  # noqa: F401


class ThreeCardClues(OpenPlay["ThreeCardState"]):
    def deal(self, cards: tuple[Card, ...], events: list[Event]) -> None:
        for place, seat in enumerate(self.state.live):
            self.trail.deal(seat, range(3 * place, 3 * place + 3))
