"""The view and the events of high card."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    points: int
    showing: list[str]


class View(TypedDict):
    phase: Literal["picking", "dealing", "over"]
    round: int
    rounds: int
    players: list[Player]
    button: int
    cards_left: int


EVENTS = (shared.Deal, shared.Pick, shared.Score, shared.Round)
