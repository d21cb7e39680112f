"""What the games with a bet before the deal and a pay table share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ... import _checks
from ...engine import Game, Option, store_options
from ...engine.protocol import read_amounts
from ...text import Json, Story
from .options import NO_CAP

MOST_BET = 10**12  # with MOST_PAY, so that a payoff is exact as a JavaScript number
MOST_PAY = 1000

BET_OPTIONS = {
    "min_bet": Option(("Least bet", "最小下注", "最小下注"), bounds=(1, MOST_BET), stakes=True),
    "max_bet": Option(
        ("Largest bet", "最大下注", "最大下注"), bounds=(1, MOST_BET), unset=NO_CAP, stakes=True
    ),
}


@dataclass(frozen=True, kw_only=True)
class WagerGame(Game):
    stacks: tuple[int, ...]
    min_bet: int = 1
    max_bet: int | None = None

    def __post_init__(self) -> None:
        store_options(self, min_bet=_checks.integer("min_bet", self.min_bet, 1, MOST_BET))
        if self.max_bet is not None:
            store_options(
                self, max_bet=_checks.integer("max_bet", self.max_bet, self.min_bet, MOST_BET)
            )

    def _bets_up_to(self, chips: int) -> range:
        """The bets within the table's limits and `chips`; there may be none."""
        return range(self.min_bet, min(chips, self.max_bet or MOST_BET) + 1)


class WagerStory(Story):
    """Players may leave before they bet, and so a round may end with nothing settled."""

    def _is_void(self, view: Json) -> bool:
        raise NotImplementedError

    def _house(self, view: Json) -> str:
        """How the dealer or the banker did."""
        raise NotImplementedError

    def _verdicts(self, view: Json) -> list[str]:
        if self._is_void(view):
            return [*self.ending(view)]
        seat = view["seat"]
        own = [] if seat in (None, view.get("button")) else [self._net(view, seat)]
        return [self._house(view), *own]

    def ending(self, view: Json) -> Iterable[str]:
        return [self.say("story.void")] if self._is_void(view) else []


def read_pays(name: str, values: object, count: int, least: int) -> tuple[int, ...]:
    """A pay table: so many to one, best hand first."""
    pays = read_amounts(name, values, count, count, least=least)
    for index, pay in enumerate(pays):
        _checks.integer(f"{name}[{index}]", pay, least, MOST_PAY)
    return pays
