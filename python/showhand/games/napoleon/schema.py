"""The view and the events of 拿破崙."""

from typing import Literal, TypeAlias, TypedDict

from .._shared import schema as shared
from .._shared.auctions import AUCTION_EVENTS, AuctionView

Phase: TypeAlias = Literal["dealing", "bidding", "burying", "naming", "playing", "over"]


class Player(TypedDict):
    cards: int
    points: int


class View(AuctionView, shared.TrickView):
    phase: Phase
    kitty: list[str]
    buried: list[str]
    called: str | None
    secretary: int | None
    led: str | None
    suits_led: list[str]
    forced: list[str]
    players: list[Player]


class Contract(TypedDict):
    type: Literal["contract"]
    seat: int
    value: str
    points: int


class Kitty(shared.Laid):
    type: Literal["kitty", "bury"]


class Name(TypedDict):
    type: Literal["name"]
    seat: int
    card: str


class Suit(TypedDict):
    type: Literal["suit"]
    seat: int
    value: str


class Secretary(TypedDict):
    type: Literal["demand", "secretary"]
    seat: int


class Result(TypedDict):
    type: Literal["result"]
    seat: int
    secretary: int
    points: int
    promised: int


EVENTS = (
    *(shared.Deal, shared.OwnCards, *AUCTION_EVENTS, shared.TrickPlay),
    *(Contract, Kitty, Name, Suit, Secretary, shared.TrickPoints, Result),
)
