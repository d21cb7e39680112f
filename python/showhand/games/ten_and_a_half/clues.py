"""A hand that draws and stays face down is still under ten and a half."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.card import DECK
from ...engine.sampling.clues import Json, OpenPlay, cards_in
from .hands import category_of

if TYPE_CHECKING:
    from .rules import TenAndAHalfState  # noqa: F401


class TenAndAHalfClues(OpenPlay["TenAndAHalfState"]):
    def hear(self, event: Json) -> None:
        seat = event.get("seat", 0)
        if event.get("up") and self.heard == [event] and seat not in self.state.shown:
            up = (*self.state.hands[seat][1:], *cards_in(event))
            too_much = [c for c in DECK if c not in up and category_of((c, *up)) != "points"]
            self.trail.lacks(seat, too_much)
        super().hear(event)
