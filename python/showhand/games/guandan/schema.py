"""The view and the events of 掼蛋. An `order` has the seats that are out, the first first."""

from typing import Literal, TypedDict

from .._shared import schema as shared

Phase = Literal["dealing", "tribute", "returning", "playing", "over"]


class Play(shared.Play):
    strength: int


class Gift(TypedDict):
    type: Literal["tribute", "return"]
    seat: int
    receiver: int
    card: str


class Player(TypedDict):
    cards: int
    passed: bool
    showing: list[str]


class View(TypedDict):
    phase: Phase
    level: str
    other_level: str
    last_order: list[int]
    failures: list[int]
    hand: list[str]
    gifts: list[Gift]
    to_beat: Play | None
    moves: list[Play | shared.Pass]
    order: list[int]
    winners: list[int]
    players: list[Player]


class Open(TypedDict):
    type: Literal["open"]
    seat: int
    card: str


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


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.Show),
    *(Open, Gift, Resist, Lead, Play, Out, Drop, Outcome),
)
