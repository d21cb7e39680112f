"""The view and the events of 牛牛."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    stack: int
    bid: int | None
    bet: int
    cards: int
    showing: list[str]
    category: str | None


class View(TypedDict):
    phase: Literal["bidding", "betting", "dealing", "over"]
    button: int | None
    factor: int
    hand: list[str]
    players: list[Player]


class Factor(TypedDict):
    type: Literal["bid", "banker"]
    seat: int
    factor: int


class Lot(TypedDict):
    type: Literal["lot"]
    seat: int
    among: list[int]


class Show(shared.Show):
    category: str


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Seal, shared.Pass, Factor, Lot),
    *(shared.Bet, Show, shared.WinFrom, shared.Forfeit),
)
