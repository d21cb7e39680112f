"""The view and the events of UnderCut."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    points: int
    last_pick: int | None


class View(TypedDict):
    phase: Literal["picking", "over"]
    round: int
    rounds: int
    players: list[Player]
    pick: int | None


EVENTS = (shared.Seal, shared.Pick, shared.Score, shared.Round)
