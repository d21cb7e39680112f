"""掼蛋: two sides race to shed their cards, and climb from level 2 until one passes the ace."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from ... import _checks
from ...engine import State, store_options
from ...errors import ShowhandError
from .._shared.levels import LevelGame, partner_of
from .levels import MOST_FAILURES
from .state import GuandanState

_FLAGS = ("three_failures", "return_level_cards", "joker_kickers", "single_deals")


@dataclass(frozen=True, kw_only=True)
class Guandan(LevelGame):
    """docs/games/guandan.md describes the options."""

    level: str = "2"
    leader: int | None = None
    three_failures: bool = False
    return_level_cards: bool = False
    joker_kickers: bool = True
    double_win: int = 3
    single_deals: bool = False
    last_order: tuple[int, ...] | None = None
    other_level: str | None = None
    failures: tuple[int, ...] = (0, 0)

    telling_events: ClassVar = frozenset({"resist", "show"})

    def __post_init__(self) -> None:
        super().__post_init__()
        leader, last = self.leader, self.last_order
        store_options(
            self,
            leader=None if leader is None else _checks.integer("leader", leader, 0, 3),
            double_win=_checks.integer("double_win", self.double_win, 3, 4),
            last_order=None if last is None else _read_order(last),
            failures=_read_numbers("failures", self.failures, 2, MOST_FAILURES - 1),
            **{name: _checks.flag(name, vars(self)[name]) for name in _FLAGS},
        )
        if last is None and self.other_level not in (None, self.level):
            raise ShowhandError(
                "other_level needs last_order, to tell which side is at which level"
            )
        if last is not None and self.single_deals:
            raise ShowhandError("single_deals have no tribute, and so no last_order")

    def start(self) -> GuandanState:
        return GuandanState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        game = super().for_round(stacks, button, previous)
        if not isinstance(previous, GuandanState) or previous.outcome is None or self.single_deals:
            return game
        *_, level, other_level, failures = previous.outcome
        return replace(
            game, level=level, other_level=other_level, failures=failures, last_order=previous.out
        )


def _read_numbers(name: str, values: Any, most: int, highest: int) -> tuple[int, ...]:
    if not isinstance(values, list | tuple):
        raise _checks.wrong_type(name, "a list of whole numbers", values)
    if not 2 <= len(values) <= most:
        span = "2" if most == 2 else f"2 to {most}"
        raise ShowhandError(f"{name} must have {span} entries, not {len(values)}")
    return tuple(_checks.integer(f"{name}[{i}]", v, 0, highest) for i, v in enumerate(values))


def _read_order(given: Any) -> tuple[int, ...]:
    seats = _read_numbers("last_order", given, 4, 3)
    needed = 2 if seats[1] == partner_of(seats[0]) else 3
    if len(set(seats)) != len(seats) or len(seats) < needed:
        raise ShowhandError(
            f"last_order must be different seats, two partners or at least three, not {list(seats)}"
        )
    return seats[:needed]
