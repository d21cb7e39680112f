"""Bridge for three: each bids alone for a fourth hand, and the other two defend together."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from ... import _checks
from ...cards import Card
from ...engine import Event, store_options
from .._shared.auctions import Bidding
from .._shared.tricks import Hand, in_suits
from .contract import ContractGame, DummyState
from .scoring import TRICKS

DUMMY = 3

_BIDDING = Bidding(3)


@dataclass(frozen=True, kw_only=True)
class Cutthroat(ContractGame):
    """docs/games/bridge.md describes the options."""

    players: int = 3
    exposed: int = 0
    vulnerable: bool = False

    _seats = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        store_options(
            self,
            exposed=_checks.integer("exposed", self.exposed, 0, TRICKS),
            vulnerable=_checks.flag("vulnerable", self.vulnerable),
        )

    def start(self) -> CutthroatState:
        return CutthroatState(self)


class CutthroatState(DummyState):
    __slots__ = ("exposed",)

    game: Cutthroat

    def __init__(self, game: Cutthroat) -> None:
        super().__init__(game, _BIDDING, 4)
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

    def is_vulnerable(self, seat: int) -> bool:
        return self.game.vulnerable

    def share(self, points: int) -> tuple[int, ...]:
        return tuple(2 * points if seat == self.declarer else -points for seat in range(3))
