"""The view and the events of 十点半."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    stack: int
    bet: int
    cards: int
    showing: list[str]
    category: str | None


class View(TypedDict):
    phase: Literal["betting", "dealing", "drawing", "over"]
    button: int
    hand: list[str]
    total: float | None
    players: list[Player]


class Move(TypedDict):
    type: Literal["hit", "stand", "bust"]
    seat: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Show, shared.Bet),
    *(Move, shared.WinFrom, shared.Forfeit),
)
