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


class Seal(TypedDict):
    type: Literal["seal"]
    seat: int


EVENTS = (Seal, shared.Pick, shared.Score, shared.Round)
