"""Bridge for three: each bids alone for a fourth hand, and the other two defend together."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from ...cards import Card
from ...engine import Event, option
from .._shared.auctions import Bidding
from .._shared.options import players_option
from .._shared.tricks import Hand, in_suits
from .contract import ContractGame, DummyState
from .scoring import TRICKS

DUMMY = 3

_BIDDING = Bidding(3)


@dataclass(frozen=True, kw_only=True)
class Cutthroat(ContractGame):
    """docs/games/bridge.md describes the options."""

    players: int = players_option(3)
    exposed: int = option(
        0,
        (
            "Dummy's cards shown before bidding",
            "叫牌前亮出的明手张数",
            "叫牌前亮出的夢家張數",
        ),
        bounds=(0, TRICKS),
    )
    vulnerable: bool = option(False, ("Vulnerable", "有局", "有身價"))

    def start(self) -> CutthroatState:
        return CutthroatState(self)


class CutthroatState(DummyState):
    __slots__ = ("exposed",)

    game: Cutthroat

    def __init__(self, game: Cutthroat) -> None:
        super().__init__(game, _BIDDING, 4, (game.vulnerable,) * 3)
        self.exposed: Hand = ()

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.exposed = self.exposed

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        events, fourth = super().receive(cards), cards[DUMMY * TRICKS :]
        self.tricks.give(DUMMY, fourth)
        self.exposed = in_suits(fourth[: self.game.exposed])
        return [*events, self.expose(DUMMY)] if self.exposed else events

    def face_up(self) -> Hand:
        return super().face_up() if self.tricks.played else self.exposed

    def side_of(self, declarer: int) -> tuple[int, ...]:
        return declarer, DUMMY

    def after(self, hand: int) -> int:
        """Dummy lies opposite declarer, between the defenders."""
        left = (self.side[0] + 1) % 3
        return DUMMY if hand == left else ((left if hand == DUMMY else hand) + 1) % 3

    def known_partners(self, seat: int) -> tuple[int, ...]:
        if self.declarer in (None, seat):
            return ()
        return tuple(other for other in range(3) if other not in (seat, self.declarer))

    def share(self, points: int) -> tuple[int, ...]:
        return tuple(2 * points if seat == self.declarer else -points for seat in range(3))
