"""The view and the events of 掼蛋. An `order` has the seats that are out, the first first."""

from typing import Literal, TypedDict

from .._shared import schema as shared

Phase = Literal["dealing", "tribute", "returning", "playing", "over"]


class Gift(TypedDict):
    type: Literal["tribute", "return"]
    seat: int
    receiver: int
    card: str


class Player(shared.Shedder):
    passed: bool


class View(shared.SheddingView):
    phase: Phase
    level: str
    other_level: str
    last_order: list[int]
    failures: list[int]
    gifts: list[Gift]
    order: list[int]
    winners: list[int]
    players: list[Player]


class Resist(shared.Laid):
    type: Literal["resist"]


class Lead(TypedDict):
    """`inherit` is 接风."""

    type: Literal["lead", "inherit"]
    seat: int


class Out(TypedDict):
    type: Literal["out"]
    seat: int
    place: int


class Drop(TypedDict):
    type: Literal["drop"]
    seats: list[int]


class Outcome(TypedDict):
    """`level` and `other_level` are the next deal's."""

    type: Literal["outcome"]
    order: list[int]
    earned: int
    passed: bool
    level: str
    other_level: str


EVENTS = (*shared.SHEDDING_EVENTS, shared.Show, shared.Open, Gift, Resist, Lead, Out, Drop, Outcome)
