"""升级: two sides play tricks for fives, tens and kings, and climb from level 2 to the ace."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ... import _checks
from ...engine import State, store_options
from ...errors import ShowhandError
from .._shared.levels import LevelGame
from .state import ShengjiState


@dataclass(frozen=True, kw_only=True)
class Shengji(LevelGame):
    """docs/games/shengji.md describes the options."""

    button: int = 3
    level: str = "2"
    banker: int | None = None
    other_level: str | None = None
    declaring: str = "during"
    throws: bool = True
    throw_penalty: str = "none"
    kitty_multiplier: str = "cards"
    level_tractors: bool = True
    compulsory: bool = False

    telling_events: ClassVar = frozenset({"failed_throw"})

    def __post_init__(self) -> None:
        super().__post_init__()
        banker = self.banker
        store_options(
            self,
            button=_checks.integer("button", self.button, 0, 3),
            banker=None if banker is None else _checks.integer("banker", banker, 0, 3),
            declaring=_checks.choice("declaring", self.declaring, ("during", "after")),
            throws=_checks.flag("throws", self.throws),
            throw_penalty=_checks.choice(
                "throw_penalty", self.throw_penalty, ("none", "attempt", "card")
            ),
            kitty_multiplier=_checks.choice(
                "kitty_multiplier", self.kitty_multiplier, ("cards", "doubling")
            ),
            level_tractors=_checks.flag("level_tractors", self.level_tractors),
            compulsory=_checks.flag("compulsory", self.compulsory),
        )
        if banker is None and self.other_level not in (None, self.level):
            raise ShowhandError("other_level needs a banker, to tell which side is at which level")

    def start(self) -> ShengjiState:
        return ShengjiState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        game = super().for_round(stacks, button, previous)
        if not isinstance(previous, ShengjiState) or previous.outcome is None:
            return game
        _, _, banker, level, other_level = previous.outcome
        return replace(game, banker=banker, level=level, other_level=other_level)
