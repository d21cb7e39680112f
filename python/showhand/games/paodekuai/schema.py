"""The view and the events of 跑得快."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Play(shared.Play):
    strength: int


class Player(TypedDict):
    cards: int
    bombs: int
    showing: list[str]


class View(TypedDict):
    phase: Literal["dealing", "playing", "over"]
    hand: list[str]
    opening: str | None
    to_beat: Play | None
    moves: list[Play | shared.Pass]
    players: list[Player]


class Open(TypedDict):
    type: Literal["open"]
    seat: int
    card: str


class Lead(TypedDict):
    type: Literal["lead"]
    seat: int


class LastCard(TypedDict):
    type: Literal["last_card"]
    seat: int


class Bomb(TypedDict):
    """Nobody beat it, so each opponent pays `amount`."""

    type: Literal["bomb"]
    seat: int
    amount: int


class HeartTen(TypedDict):
    type: Literal["heart_ten"]
    seat: int


class Liable(TypedDict):
    type: Literal["liable"]
    seat: int


class Show(shared.Show):
    penalty: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Pass, shared.Win),
    *(Open, Lead, Play, LastCard, Bomb, HeartTen, Liable, Show),
)
