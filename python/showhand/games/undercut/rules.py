"""UnderCut: both pick a number in secret, and being just under the other's pays best."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ...cards import Card
from ...engine import Action, Event, Legal, Numbers, Turn, option
from ...engine.sampling.clues import OpenPlay
from .._shared.scoring import TURNS, ScoredGame, ScoredState
from .schema import View

NUMBERS = range(1, 6)

_PICKS = Legal(Numbers("pick", NUMBERS))
_BOTH = Turn((0, 1))


def score(a: int, b: int) -> tuple[int, int]:
    """The points of those who showed `a` and `b`."""
    if abs(a - b) == 1:
        points = 6 if min(a, b) == 1 else a + b
        return (points, 0) if a < b else (0, points)
    return (a if a > b else 0), (b if b > a else 0)


@dataclass(frozen=True, kw_only=True)
class Undercut(ScoredGame):
    """docs/games/small-games.md describes the options."""

    rounds: int = option(5, TURNS, bounds=(1, 10_000))

    @property
    def deck(self) -> tuple[Card, ...]:
        return ()

    def start(self) -> UndercutState:
        return UndercutState(self)


class UndercutState(ScoredState):
    __slots__ = ("last", "sealed")

    clues = OpenPlay

    def __init__(self, game: Undercut) -> None:
        super().__init__(game)
        self.sealed: dict[int | None, int] = {}
        """The number of the seat that has picked, until the other has too."""
        self.last: tuple[int | None, ...] = (None, None)
        self.waiting = _BOTH

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.sealed, twin.last = self.sealed.copy(), self.last

    def choices(self, seat: int) -> Legal:
        return _PICKS

    def safe_action(self, seat: int) -> Action:
        """A 1 cannot be undercut."""
        return Action("pick", 1)

    def play(self, seat: int, action: Action) -> list[Event]:
        assert action.value is not None
        self.sealed[seat] = action.value
        events = [Event({"type": "seal", "seat": seat})]
        if self._wait_for_others(seat):
            return events
        self.last = a, b = self.sealed.pop(0), self.sealed.pop(1)
        events += [Event({"type": "pick", "seat": s, "value": self.last[s]}) for s in (0, 1)]
        return events + self.end_round(score(a, b), _BOTH)

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        raise AssertionError("UnderCut never asks for cards")

    def visible(self, seat: int | None) -> View:
        return {
            "phase": "picking" if self.waiting.seats else "over",
            "round": self.round,
            "rounds": self.game.rounds,
            "players": [{"points": self.points[s], "last_pick": self.last[s]} for s in (0, 1)],
            "pick": self.sealed.get(seat),
        }

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        return ()
