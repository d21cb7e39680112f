"""The view and the events of 跑得快."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(shared.Shedder):
    bombs: int


class View(shared.SheddingView):
    phase: Literal["dealing", "playing", "over"]
    opening: str | None
    players: list[Player]


class Announced(TypedDict):
    type: Literal["last_card", "heart_ten", "liable"]
    seat: int


class Bomb(TypedDict):
    """Nobody beat it, so each opponent pays `amount`."""

    type: Literal["bomb"]
    seat: int
    amount: int


EVENTS = (
    *(*shared.SHEDDING_EVENTS, shared.Win, shared.Open, shared.Lead, shared.Penalty),
    *(Announced, Bomb),
)
