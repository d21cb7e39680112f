"""The views and the events of zhajinhua and Teen Patti."""

from typing import Literal, NotRequired, TypedDict

from .._shared import schema as shared


class Player(TypedDict):
    stack: int
    paid: int
    looked: bool
    folded: bool
    lost: bool
    all_in: bool
    raises: int
    challenges: int
    compared: int
    cards: int
    showing: list[str]


class View(TypedDict):
    phase: Literal["dealing", "betting", "sideshow", "over"]
    round: int
    button: int
    pot: int
    stake: int
    hand: list[str]
    paid_seen: list[int]
    raisers: list[int]
    duels: list[list[int]]
    players: list[Player]


class TeenPattiView(View):
    asker: int | None


class Chips(TypedDict):
    type: Literal["ante", "call", "all_in"]
    seat: int
    amount: int


class Raise(TypedDict):
    type: Literal["raise"]
    seat: int
    amount: int
    stake: int


class Move(TypedDict):
    type: Literal["look", "fold", "lose"]
    seat: int


class Reveal(TypedDict):
    """Only for the player who compares with that seat."""

    type: Literal["reveal"]
    seat: int
    cards: list[str]


class Showdown(TypedDict):
    type: Literal["showdown"]
    reason: Literal["max_pot", "max_rounds", "all_in"]


class Win(shared.Win):
    """A hand that was shown has its category and its cards."""

    pot: int
    category: NotRequired[str]
    cards: NotRequired[list[str]]


class Bonus(TypedDict):
    type: Literal["bonus"]
    seat: int
    payer: int
    amount: int


class Compare(TypedDict):
    type: Literal["compare"]
    seat: int
    amount: int
    opponent: int


class Ask(TypedDict):
    type: Literal["ask_show", "ask_sideshow"]
    seat: int
    amount: int
    opponent: int


class Answer(TypedDict):
    type: Literal["accept", "refuse"]
    seat: int


_BOTH = (
    *(shared.Deal, shared.OwnCards, shared.Show, shared.Round, shared.Forfeit),
    *(Chips, Raise, Move, Reveal, Showdown, Win, Bonus),
)
ZHAJINHUA_EVENTS = (*_BOTH, Compare)
TEEN_PATTI_EVENTS = (*_BOTH, Ask, Answer)
