"""The view and the events of every poker game."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .._shared import schema as shared

Phase: TypeAlias = Literal["dealing", "drawing", "betting", "showdown", "over"]


class Player(TypedDict):
    stack: int
    bet: int
    paid: int
    folded: bool
    cards: int
    showing: list[str]
    discarded: int


class View(TypedDict):
    street: str
    phase: Phase
    button: int
    pot: int
    bet: int
    board: list[str]
    hand: list[str]
    discards: list[str]
    raises: list[list[int]]
    calls: list[int]
    players: list[Player]


class Chips(TypedDict):
    type: Literal["ante", "blind", "bring_in", "call", "uncalled"]
    seat: int
    amount: int


class Raise(TypedDict):
    type: Literal["raise"]
    seat: int
    amount: int
    to: int


class Move(TypedDict):
    type: Literal["check", "fold", "muck"]
    seat: int


class Street(TypedDict):
    type: Literal["street"]
    name: str


class Board(TypedDict):
    type: Literal["board"]
    cards: list[str]


class Draw(TypedDict):
    type: Literal["stand", "discard"]
    seat: int
    count: int


class Discards(TypedDict):
    """For that seat alone."""

    type: Literal["discards"]
    seat: int
    cards: list[str]


class Reshuffle(TypedDict):
    type: Literal["reshuffle"]


class Win(shared.Win):
    """A hand that was shown has its category and the cards that play."""

    pot: int
    half: Literal["all", "high", "low"]
    category: NotRequired[str]
    cards: NotRequired[list[str]]


EVENTS = (
    *(shared.Deal, shared.OwnCards, shared.Show, shared.Forfeit),
    *(Chips, Raise, Move, Street, Board, Draw, Discards, Reshuffle, Win),
)
