"""The view and the events of blackjack. An event's `hand` counts its seat's hands from 0."""

from typing import Literal, TypeAlias, TypedDict

from .._shared.schema import Forfeit

Phase: TypeAlias = Literal["betting", "dealing", "insurance", "playing", "dealer", "over"]
Status: TypeAlias = Literal["playing", "stood", "bust", "blackjack", "surrendered"]
Outcome: TypeAlias = Literal["win", "lose", "push", "blackjack", "surrender"]


class Counted(TypedDict):
    cards: list[str]
    total: int
    soft: bool


class Hand(Counted):
    bet: int
    status: Status
    doubled: bool
    result: Outcome | None
    gain: int | None


class Dealer(Counted):
    down: int


class Player(TypedDict):
    stack: int
    insurance: int
    hands: list[Hand]


class Place(TypedDict):
    seat: int
    hand: int


class View(TypedDict):
    phase: Phase
    players: list[Player]
    active: Place | None
    hand: list[str]
    up: str | None
    dealer: Dealer
    cards_left: int
    unseen: list[int]


class Bet(TypedDict):
    type: Literal["bet", "insurance"]
    seat: int
    amount: int


class Decline(TypedDict):
    type: Literal["decline"]
    seat: int


class Deal(Counted):
    type: Literal["deal"]
    seat: int
    bet: int


class UpCard(TypedDict):
    type: Literal["up_card"]
    card: str
    down: int


class Peek(TypedDict):
    type: Literal["peek"]


class Move(Place):
    type: Literal["hit", "stand", "surrender", "bust"]


class SecondBet(Place):
    type: Literal["double", "split"]
    amount: int


class Draw(Place, Counted):
    type: Literal["card"]
    card: str


class DealerDraw(Counted):
    type: Literal["hole_card", "dealer"]
    card: str


class InsuranceResult(TypedDict):
    type: Literal["insurance_result"]
    seat: int
    gain: int


class Result(Place):
    type: Literal["result"]
    result: Outcome
    gain: int


class Reshuffle(TypedDict):
    type: Literal["reshuffle"]
    cards_left: int
    mid_round: bool


EVENTS = (
    *(Bet, Decline, Deal, UpCard, Peek, Move, SecondBet, Draw, DealerDraw),
    *(InsuranceResult, Result, Reshuffle, Forfeit),
)
