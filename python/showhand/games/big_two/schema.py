"""The view and the events of Big Two."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(shared.Shedder):
    passed: bool


class View(shared.SheddingView):
    phase: Literal["dealing", "playing", "over"]
    opening: str | None
    players: list[Player]


class Undealt(TypedDict):
    type: Literal["undealt"]
    count: int


EVENTS = (*shared.SHEDDING_EVENTS, shared.Win, Undealt, shared.Open, shared.Lead, shared.Penalty)
