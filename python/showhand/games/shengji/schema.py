"""The view and the events of 升级. A `trump` is a suit's letter, or None for no trump suit."""

from typing import Literal, TypedDict

from .._shared import schema as shared

Phase = Literal["dealing", "declaring", "burying", "playing", "over"]


class Player(TypedDict):
    cards: int
    played: list[str]
    lacks: list[str]


class View(TypedDict):
    phase: Phase
    level: str
    other_level: str
    trump: str | None
    banker: int | None
    declaration: shared.Laid | None
    turned: str | None
    hand: list[str]
    kitty: list[str]
    trick: list[shared.Laid]
    last_trick: list[shared.Laid]
    trick_sizes: list[int]
    shown: list[shared.Laid]
    points: int
    winners: list[int]
    players: list[Player]


class Declare(shared.Laid):
    type: Literal["declare"]


class Redeal(TypedDict):
    type: Literal["redeal"]


class TurnUp(TypedDict):
    type: Literal["turn_up"]
    card: str


class Bank(TypedDict):
    type: Literal["bank"]
    seat: int
    level: str
    trump: str | None


class Bury(TypedDict):
    type: Literal["bury"]
    seat: int


class Buried(shared.Laid):
    """For the banker alone."""

    type: Literal["buried"]


class FailedThrow(shared.Laid):
    """The `play` that follows has the cards that were led in its place."""

    type: Literal["failed_throw"]
    penalty: int


class Kitty(TypedDict):
    """The multiplier is 0 if the banker's side took the last trick."""

    type: Literal["kitty"]
    cards: list[str]
    points: int
    multiplier: int


class Outcome(TypedDict):
    """`banker` and `level` are the next deal's."""

    type: Literal["outcome"]
    points: int
    held: bool
    earned: int
    banker: int
    level: str


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.TrickPlay, shared.TrickPoints),
    *(Declare, Redeal, TurnUp, Bank, Bury, Buried, FailedThrow, Kitty, Outcome),
)
