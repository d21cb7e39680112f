"""What the duties of 跑得快 tell of the hidden cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import Card
from ...engine.sampling.clues import Json
from .._shared.clues import LowestOpens
from .._shared.play_rules import HEIGHTS

if TYPE_CHECKING:
    from .rules import PaodekuaiState  # noqa: F401


class PaodekuaiClues(LowestOpens["PaodekuaiState"]):
    def height(self, card: Card) -> int:
        return 4 * HEIGHTS[card] + 3 - card.suit

    def hear(self, event: Json) -> None:
        state, seat = self.state, event.get("seat", 0)
        game = state.game
        if event["type"] == "pass" and game.must_beat:
            for rank in {card.rank for card in game.deck}:
                alike = tuple([card for card in game.deck if card.rank == rank])
                for count in range(len(alike)):
                    if state.rules.plays(alike[: count + 1], state.target):
                        self.trail.at_most(seat, alike, count)
                        break
        guarding = not game.liability and len(state.hands[(seat + 1) % state.seats]) == 1
        if guarding and event.get("kind") == "solo" and not game.whole_bombs:
            self.trail.lacks(seat, [c for c in game.deck if HEIGHTS[c] > event["strength"]])
        super().hear(event)
