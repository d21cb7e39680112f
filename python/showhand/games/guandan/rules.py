"""掼蛋: two sides race to shed their cards, and climb from level 2 until one passes the ace."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...engine import State, option
from ...engine.options import read_numbers
from ...errors import ShowhandError
from .._shared.levels import LevelGame, level_option, partner_of, read_level
from .._shared.options import seat_option
from .levels import MOST_FAILURES
from .state import GuandanState


def _read_order(name: str, given: object) -> tuple[int, ...]:
    seats = read_numbers(name, given, 2, 4, 0, 3)
    needed = 2 if seats[1] == partner_of(seats[0]) else 3
    if len(set(seats)) != len(seats) or len(seats) < needed:
        raise ShowhandError(
            f"{name} must be different seats, two partners or at least three, not {list(seats)}"
        )
    return seats[:needed]


@dataclass(frozen=True, kw_only=True)
class Guandan(LevelGame):
    """docs/games/guandan.md describes the options."""

    level: str = level_option()
    leader: int | None = seat_option()
    three_failures: bool = option(
        False,
        ("Three failures at A go back to 2", "三次不过 A 退回 2", "三次不過 A 退回 2"),
        when={"single_deals": (False,)},
    )
    return_level_cards: bool = option(
        False,
        ("Level cards may be returned", "可以还级牌", "可以還級牌"),
        when={"single_deals": (False,)},
    )
    joker_kickers: bool = option(
        True, ("A trio may carry two jokers", "三带二可带对王", "三帶二可帶對王")
    )
    double_win: int = option(
        3, ("Levels for a 1-2 finish", "双下升几级", "雙下升幾級"), bounds=(3, 4)
    )
    single_deals: bool = option(
        False, ("Single deals, without tribute", "单局，不升级不进贡", "單局，不升級不進貢")
    )
    last_order: tuple[int, ...] | None = option(None, read=_read_order)
    other_level: str | None = option(None, read=read_level)
    failures: tuple[int, ...] = option((0, 0), bounds=(0, MOST_FAILURES - 1), entries=(2, 2))

    telling_events: ClassVar = frozenset({"resist", "show"})

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.last_order is None and self.other_level not in (None, self.level):
            raise ShowhandError(
                "other_level needs last_order, to tell which side is at which level"
            )
        if self.last_order and self.single_deals:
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
