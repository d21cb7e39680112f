"""The view and the events of Big Two."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    cards: int
    passed: bool
    showing: list[str]


class View(TypedDict):
    phase: Literal["dealing", "playing", "over"]
    hand: list[str]
    opening: str | None
    to_beat: shared.Play | None
    moves: list[shared.Play | shared.Pass]
    players: list[Player]


class Undealt(TypedDict):
    type: Literal["undealt"]
    count: int


class Open(TypedDict):
    type: Literal["open"]
    seat: int
    card: str


class Lead(TypedDict):
    type: Literal["lead"]
    seat: int


class Show(shared.Show):
    penalty: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Play, shared.Pass, shared.Win),
    *(Undealt, Open, Lead, Show),
)
