"""The view and the events of 吹牛."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    cards: int
    passed: bool
    claims: int
    challenges: int
    lies: int
    truths: int
    took: list[str]


class Layer(TypedDict):
    seat: int
    count: int


class View(TypedDict):
    phase: Literal["dealing", "playing", "challenging", "over"]
    button: int
    hand: list[str]
    rank: str | None
    pile: list[Layer]
    laid: list[str]
    plays: int
    players: list[Player]


class Claim(Layer):
    type: Literal["claim"]
    rank: str


class OwnLaid(shared.Laid):
    """For that seat alone."""

    type: Literal["laid"]


class Accept(TypedDict):
    type: Literal["accept"]
    opponent: int


class Challenge(shared.Laid):
    type: Literal["challenge"]
    opponent: int
    true: bool


class Pile(Layer):
    """It is taken by the seat, or cleared away before the seat leads."""

    type: Literal["take", "clear"]


class Void(TypedDict):
    type: Literal["void"]
    plays: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.Win),
    *(Claim, OwnLaid, Accept, Challenge, Pile, Void),
)
