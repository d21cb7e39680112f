"""The views and the events of the three games."""

from typing import Literal, TypeAlias, TypedDict

from .._shared import schema as shared
from .._shared.auctions import AUCTION_EVENTS, AuctionView, Double

Phase: TypeAlias = Literal["dealing", "bidding", "exchange", "playing", "over"]


class Player(TypedDict):
    cards: int
    tricks: int
    vulnerable: bool


class _View(AuctionView, shared.TrickView):
    phase: Phase
    doubled: int
    declarer: int | None
    to_play: int | None
    played_by: list[int]


class CutthroatView(_View):
    players: list[Player]
    dummy: list[str]
    dummy_seat: int | None


class Standing(TypedDict):
    """North-South's, then East-West's."""

    games: list[int]
    part_scores: list[int]
    balance: int | None


class BridgeView(CutthroatView):
    board_number: int
    rubber: Standing | None


class HoneymoonPlayer(Player):
    showing: list[str]


class HoneymoonView(_View):
    players: list[HoneymoonPlayer]
    board: list[str]
    stock: int


class Contract(TypedDict):
    type: Literal["contract"]
    seat: int
    bid: str
    doubled: int


class Outcome(TypedDict):
    type: Literal["outcome"]
    seat: int
    bid: str
    doubled: int
    tricks: int
    points: int


class Dummy(shared.Laid):
    type: Literal["dummy"]


class Honours(TypedDict):
    type: Literal["honours"]
    seat: int
    points: int


class GameWon(TypedDict):
    type: Literal["game"]
    side: int
    games: list[int]


class RubberWon(TypedDict):
    type: Literal["rubber"]
    side: int
    points: int


class Turned(TypedDict):
    type: Literal["turn"]
    card: str


class Take(TypedDict):
    type: Literal["take"]
    seat: int
    card: str


class Exchanged(TypedDict):
    type: Literal["exchanged"]


_EVENTS = (
    *(shared.Deal, shared.OwnCards, *AUCTION_EVENTS, Double, Contract),
    *(shared.TrickPlay, shared.TrickWon, Outcome, shared.Win),
)
CUTTHROAT_EVENTS = (*_EVENTS, Dummy)
BRIDGE_EVENTS = (*CUTTHROAT_EVENTS, Honours, GameWon, RubberWon)
HONEYMOON_EVENTS = (*_EVENTS, Turned, Take, Exchanged)
