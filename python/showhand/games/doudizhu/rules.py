"""斗地主: the highest bidder is the landlord, and races two peasants to shed every card."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from ... import _checks
from ...cards import Card
from ...cards.card import ALL_CARDS
from ...engine import Game, State, read_amounts, store_options
from ...errors import ShowhandError
from .scoring import MOST_MULTIPLIER, MOST_STAKE
from .state import DoudizhuState


@dataclass(frozen=True, kw_only=True)
class Doudizhu(Game):
    """docs/games/doudizhu.md describes the options."""

    players: int = 3
    button: int = 2
    stake: int = 1
    rebid: bool = False
    all_pass: str = "void"
    spring: bool = True
    any_kickers: bool = False
    bidding: str = "points"
    doubling: bool = False
    open_hand: bool = False
    wild: int = 0
    max_multiplier: int | None = None
    stacks: tuple[int, ...] | None = None
    winner_bids_first: bool = False

    # The card that is turned for a wild rank is shown by its rank alone.
    telling_events: ClassVar = frozenset({"wild"})
    lasting_seats: ClassVar = True

    def __post_init__(self) -> None:
        if _checks.integer("players", self.players) != 3:
            raise ShowhandError(f"players must be 3, not {_checks.show(self.players)}")
        cap, stacks = self.max_multiplier, self.stacks
        if cap is not None:
            cap = _checks.integer("max_multiplier", cap, 1, MOST_MULTIPLIER)
        store_options(
            self,
            players=3,
            button=_checks.integer("button", self.button, 0, 2),
            stake=_checks.integer("stake", self.stake, 1, MOST_STAKE),
            rebid=_checks.flag("rebid", self.rebid),
            all_pass=_checks.choice("all_pass", self.all_pass, ("void", "forced")),
            spring=_checks.flag("spring", self.spring),
            any_kickers=_checks.flag("any_kickers", self.any_kickers),
            bidding=_checks.choice("bidding", self.bidding, ("points", "rob")),
            doubling=_checks.flag("doubling", self.doubling),
            open_hand=_checks.flag("open_hand", self.open_hand),
            wild=_checks.integer("wild", self.wild, 0, 2),
            max_multiplier=cap,
            stacks=None if stacks is None else read_amounts("stacks", stacks, 3, 3, least=1),
            winner_bids_first=_checks.flag("winner_bids_first", self.winner_bids_first),
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        return ALL_CARDS

    def start(self) -> DoudizhuState:
        return DoudizhuState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        if self.winner_bids_first and isinstance(previous, DoudizhuState):
            void = previous.landlord is None
            button = (previous.game.button + 1 if void else previous.moves[-1][0] - 1) % 3
        return super().for_round(stacks, button, previous)
