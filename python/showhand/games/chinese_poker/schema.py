"""The view and the events of 十三支. A hand is set in rows, or declared as a natural."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Rows(TypedDict):
    front: list[str]
    middle: list[str]
    back: list[str]
    mis_set: bool


class Natural(TypedDict):
    natural: str
    cards: list[str]


class Player(TypedDict):
    ready: bool
    setting: Rows | Natural | None


class View(TypedDict):
    phase: Literal["dealing", "setting", "over"]
    hand: list[str]
    players: list[Player]


class SetRows(Rows):
    """`arrange` is for that seat alone."""

    type: Literal["arrange", "show"]
    seat: int


class SetNatural(Natural):
    """`declare` is for that seat alone."""

    type: Literal["declare", "show"]
    seat: int


class Ready(TypedDict):
    type: Literal["ready"]
    seat: int


EVENTS = (shared.Deal, shared.OwnCards, SetRows, SetNatural, Ready)
