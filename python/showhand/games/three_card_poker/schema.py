"""The view and the events of Three Card Poker."""

from typing import Literal, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    stack: int
    ante: int
    play: int
    pair_plus: int
    folded: bool
    cards: int
    showing: list[str]


class View(TypedDict):
    phase: Literal["betting", "dealing", "playing", "over"]
    hand: list[str]
    dealer: list[str]
    players: list[Player]


class Bet(TypedDict):
    type: Literal["ante", "pair_plus", "play"]
    seat: int
    amount: int


class Fold(TypedDict):
    type: Literal["fold"]
    seat: int


class DealerHand(TypedDict):
    type: Literal["dealer_hand"]
    cards: list[str]
    qualifies: bool


class Result(TypedDict):
    type: Literal["result"]
    seat: int
    wager: Literal["ante", "play", "ante_bonus", "pair_plus"]
    gain: int


EVENTS = (shared.Deal, shared.OwnCards, shared.Show, shared.Forfeit, Bet, Fold, DealerHand, Result)
