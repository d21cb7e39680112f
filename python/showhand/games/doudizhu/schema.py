"""The view and the events of 斗地主."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Play(shared.Play):
    strength: int


class Call(TypedDict):
    """A value of 0 is a pass."""

    seat: int
    value: int


class Player(TypedDict):
    cards: int
    played: list[str]
    showing: list[str]


class View(TypedDict):
    phase: Literal["dealing", "bidding", "playing", "over"]
    button: int
    stake: int
    hand: list[str]
    bids: list[Call]
    bid: int
    landlord: int | None
    kitty: list[str]
    multiplier: int
    to_beat: Play | None
    moves: list[Play | shared.Pass]
    players: list[Player]


class Bid(Call):
    type: Literal["bid"]


class Void(TypedDict):
    type: Literal["void"]


class Landlord(TypedDict):
    type: Literal["landlord"]
    seat: int
    bid: int


class Kitty(TypedDict):
    type: Literal["kitty"]
    seat: int
    cards: list[str]


class Multiplier(TypedDict):
    type: Literal["multiplier"]
    reason: Literal["bomb", "rocket", "spring", "anti_spring"]
    multiplier: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.Show, shared.Win),
    *(Bid, Void, Landlord, Kitty, Play, Multiplier),
)
