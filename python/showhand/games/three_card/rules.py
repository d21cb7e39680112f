"""The options that the three-card games share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from ... import _checks
from ...cards import Card
from ...engine import Game, store_options
from ...engine.protocol import MOST_CHIPS, read_amounts, read_chips
from ...rankings import Ranking, ranking

MOST_ROUNDS = 1000
_HOUSE_RULES = ("a23", "special_235", "flush_over_straight", "suit_order", "lowest_wins", "wild")


@dataclass(frozen=True, kw_only=True)
class ThreeCardGame(Game):
    """docs/games/three-card-games.md describes the options."""

    stacks: tuple[int, ...] = (200, 200, 200, 200)
    button: int = None  # type: ignore[assignment]
    antes: int = 1
    stake: int = None  # type: ignore[assignment]
    max_stake: int | None = None
    max_pot: int | None = None
    max_rounds: int | None = None
    blind_rounds: int = 0
    max_blind_rounds: int | None = None
    all_in: bool = True
    reveal_compared: bool = False
    trips_bonus: int = 0
    straight_flush_bonus: int = 0
    a23: str | None = None
    special_235: str | None = None
    flush_over_straight: bool | None = None
    suit_order: str | None = None
    lowest_wins: bool | None = None
    wild: str | None = None
    look_any_time: bool = False
    fold_any_time: bool = False

    telling_events = frozenset({"lose", "reveal", "show", "win", "bonus"})
    _ranking_name: ClassVar[str]
    _most_seats: ClassVar[int]

    def __post_init__(self) -> None:
        store_options(self, antes=read_chips("antes", self.antes))
        stacks = read_amounts("stacks", self.stacks, 2, self._most_seats, least=self.least_stack)
        last = len(stacks) - 1
        button = last if self.button is None else _checks.integer("button", self.button, 0, last)
        stake = self.least_stack if self.stake is None else read_chips("stake", self.stake, 1)
        blind_rounds = _checks.integer("blind_rounds", self.blind_rounds, 0, MOST_ROUNDS)
        for name in ("all_in", "reveal_compared", "look_any_time", "fold_any_time"):
            _checks.flag(name, getattr(self, name))
        store_options(
            self,
            stacks=stacks,
            button=button,
            stake=stake,
            max_stake=self._cap("max_stake", stake, MOST_CHIPS),
            max_pot=self._cap("max_pot", 1, MOST_CHIPS),
            max_rounds=self._cap("max_rounds", 1, MOST_ROUNDS),
            blind_rounds=blind_rounds,
            max_blind_rounds=self._cap("max_blind_rounds", blind_rounds, MOST_ROUNDS),
            trips_bonus=read_chips("trips_bonus", self.trips_bonus),
            straight_flush_bonus=read_chips("straight_flush_bonus", self.straight_flush_bonus),
            **self._ranking.options,
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        return self._ranking.deck

    @property
    def least_stack(self) -> int:
        return max(self.antes, 1)

    @cached_property
    def _ranking(self) -> Ranking:
        rules = {name: value for name in _HOUSE_RULES if (value := getattr(self, name)) is not None}
        return ranking(self._ranking_name, **rules)

    def _cap(self, name: str, least: int, most: int) -> int | None:
        value = getattr(self, name)
        return None if value is None else _checks.integer(name, value, least, most)
