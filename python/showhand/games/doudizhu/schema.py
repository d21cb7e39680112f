"""The view and the events of 斗地主."""

from typing import Literal, NotRequired, TypedDict

from .._shared import schema as shared


class Call(TypedDict):
    """A value of 0 is a pass."""

    seat: int
    value: int


class Player(shared.Shedder):
    played: list[str]
    doubled: NotRequired[bool]
    stack: NotRequired[int]


class View(shared.SheddingView):
    """A field that is not required comes with its house rule."""

    phase: Literal["dealing", "bidding", "doubling", "playing", "over"]
    button: int
    stake: int
    bids: list[Call]
    bid: int
    landlord: int | None
    kitty: list[str]
    multiplier: int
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


class Landlord(TypedDict):
    type: Literal["landlord"]
    seat: int
    bid: int


class FaceUp(shared.Laid):
    type: Literal["kitty", "open"]


class Multiplier(TypedDict):
    type: Literal["multiplier"]
    reason: Literal["bomb", "rocket", "spring", "anti_spring", "rob", "open_hand"]
    multiplier: int


EVENTS = (
    *(*shared.SHEDDING_EVENTS, shared.Show, shared.Win, shared.Void),
    *(Bid, Landlord, FaceUp, Multiplier, Declared, Wild),
)
