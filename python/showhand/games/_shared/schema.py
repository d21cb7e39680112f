"""Events that several games have. A card is its text, and "??" is one that a record lacks."""

from typing import Literal, TypedDict


class Deal(TypedDict):
    type: Literal["deal"]
    seat: int
    down: int
    up: list[str]


class OwnCards(TypedDict):
    """For that seat alone."""

    type: Literal["cards"]
    seat: int
    cards: list[str]


class Show(TypedDict):
    type: Literal["show"]
    seat: int
    cards: list[str]


class Win(TypedDict):
    type: Literal["win"]
    seat: int
    amount: int


class WinFrom(Win):
    payer: int


class Bet(TypedDict):
    type: Literal["bet"]
    seat: int
    amount: int


class Seal(TypedDict):
    """The seat has made a choice that is still secret."""

    type: Literal["seal"]
    seat: int


class Round(TypedDict):
    type: Literal["round"]
    number: int


class Pass(TypedDict):
    type: Literal["pass"]
    seat: int


class Play(TypedDict):
    type: Literal["play"]
    seat: int
    kind: str
    cards: list[str]
    strength: int


class Lead(TypedDict):
    type: Literal["lead"]
    seat: int


class Open(TypedDict):
    """The seat leads first, because it has this card."""

    type: Literal["open"]
    seat: int
    card: str


class Penalty(Show):
    penalty: int


class SheddingView(TypedDict):
    hand: list[str]
    to_beat: Play | None
    moves: list[Play | Pass]


class Shedder(TypedDict):
    """One of that view's `players`."""

    cards: int
    showing: list[str]


SHEDDING_EVENTS = (Deal, OwnCards, Play, Pass)


class Pick(TypedDict):
    type: Literal["pick"]
    seat: int
    value: int


class Score(TypedDict):
    type: Literal["score"]
    seat: int
    points: int


class Laid(TypedDict):
    """One seat's part of a view's `trick` or `last_trick`."""

    seat: int
    cards: list[str]


class TrickPlay(Laid):
    type: Literal["play"]


class TrickWon(TypedDict):
    type: Literal["trick"]
    seat: int


class TrickPoints(TrickWon):
    points: int


class TrickView(TypedDict):
    hand: list[str]
    trick: list[Laid]
    last_trick: list[Laid]
    played: list[str]


class Void(TypedDict):
    """Nobody has bid."""

    type: Literal["void"]


class Forfeit(TypedDict):
    type: Literal["forfeit"]
    seat: int
