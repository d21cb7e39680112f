"""The view and the events of 斗地主."""

from typing import Literal, NotRequired, TypedDict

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
    doubled: NotRequired[bool]
    stack: NotRequired[int]


class View(TypedDict):
    """A field that is not required comes with its house rule."""

    phase: Literal["dealing", "bidding", "doubling", "playing", "over"]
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
    wild: NotRequired[list[str]]
    opened: NotRequired[bool]


class Bid(Call):
    type: Literal["bid"]


class Declared(TypedDict):
    type: Literal["call", "rob", "double", "no_double"]
    seat: int


class Wild(TypedDict):
    """With `again`, the rank was wild already, and another is drawn."""

    type: Literal["wild"]
    rank: str
    again: bool


class Open(TypedDict):
    type: Literal["open"]
    seat: int
    cards: list[str]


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
    reason: Literal["bomb", "rocket", "spring", "anti_spring", "rob", "open_hand"]
    multiplier: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.Show, shared.Win),
    *(Bid, Void, Landlord, Kitty, Play, Multiplier, Declared, Wild, Open),
)
