"""What a seat can tell of the hidden cards in poker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import Card
from ...engine import Action, Event
from ...engine.sampling.clues import Json, OpenPlay, cards_in
from ...engine.sampling.trail import ASIDE, LAID, OPEN

if TYPE_CHECKING:
    from .state import PokerState  # noqa: F401


class PokerClues(OpenPlay["PokerState"]):
    """The muck is `ASIDE`, and the discards of the draw in progress are `LAID`."""

    face_down = ("discard",)
    ignored = ("win",)

    def deal(self, cards: tuple[Card, ...], events: list[Event]) -> None:
        """By the counts alone, since a record may not give the cards."""
        start = 0
        for event in self.heard:
            if event["type"] in ("deal", "board"):
                seat, up = event.get("seat", OPEN), cards_in(event)
                down = range(start, start + event.get("down", 0))
                own = cards[down.start : down.stop] if seat == self.seat else None
                self.trail.deal(seat, down, own)
                self.trail.deal(seat, range(down.stop, start := down.stop + len(up)), up)

    def lay(self, seat: int, action: Action) -> tuple[Action, int]:
        if not action.value:
            return super().lay(seat, action)
        return Action("discard"), self.trail.move(seat, LAID, len(action.cards) + action.value)

    def reshuffle(self) -> None:
        if self.trail.size(ASIDE) < len(self.state.waiting.reshuffle):
            self.trail.gather(LAID, ASIDE)
        super().reshuffle()

    def hear(self, event: Json) -> None:
        if event["type"] in ("fold", "street"):
            self.trail.gather(event.get("seat", LAID), ASIDE)
        super().hear(event)
        if event["type"] == "show":
            self.trail.splits(event["seat"], cards_in(event))

    def seals(self) -> bool:
        """A record may only leave open who is next."""
        return False
