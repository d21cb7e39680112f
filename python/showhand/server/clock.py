"""When a table must act by itself."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from . import limits
from .seating import Seating

# Choosing many cards, as in setting a hand or burying a kitty, takes longer.
_LONG_TURN_CARDS, _LONG_TURN_TIMES = 8, 3


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    between_rounds: float = 5
    bot: float = 0.9


class Asked(NamedTuple):
    turn: str
    began: float
    seconds: int
    """That a person has for it."""


class Clock:
    def __init__(self, pace: Pace) -> None:
        self.asked: dict[str, Asked] = {}
        """Those who are to act."""
        self.due, self._pace = 0.0, pace
        self.job = ""
        """What is `due`: "move", "deal" or "close"."""
        self.mover = ""
        self._deadlines: dict[str, float] = {}
        self._ready: float | None = None
        self._visited, self._watched = time.monotonic(), False

    def wind(self, seating: Seating, present: set[str]) -> None:
        """After every change to the table, or to who is connected."""
        now = time.monotonic()
        if present or self._watched:
            self._visited = now
        self._watched = bool(present)
        self._note_turns(seating, now)
        if self._deadlines:
            self._ready, self.job = None, "move"
            self.due, self.mover = min((due, name) for name, due in self._deadlines.items())
        elif seating.closing or (present & seating.players.keys() and not seating.waiting()):
            pause = self._pace.between_rounds / (1 if seating.match.table else 3)
            self._ready = self.due = self._ready or now + pause
            self.job = "close" if seating.closing else "deal"
        else:
            self._ready, self.job = None, "close"
            self.due = float("inf") if present else self._visited + limits.IDLE_SECONDS

    def dealt(self) -> None:
        self._ready = None

    def seconds_until_due(self) -> float:
        return self.due - time.monotonic()

    def seconds_left(self, name: str) -> float | None:
        due = self._deadlines.get(name)
        return None if due is None else round(max(due - time.monotonic(), 0), 2)

    def _note_turns(self, seating: Seating, now: float) -> None:
        before, self.asked, self._deadlines = self.asked, {}, {}
        if (table := seating.table) is None:
            return
        for seat in table.to_act:
            name = str(seating.match.seated[seat])
            turn, asked = seating.turn_of(name), before.get(name)
            if asked is None or asked.turn != turn:
                fewest = min(choice.get("min_cards", 0) for choice in table.legal(seat).to_json())
                times = _LONG_TURN_TIMES if fewest >= _LONG_TURN_CARDS else 1
                asked = Asked(turn, now, times * seating.settings.turn_seconds)
            quick = seating.bot_of(name) or seating.players[name].left
            self.asked[name] = asked
            self._deadlines[name] = asked.began + (self._pace.bot if quick else asked.seconds)
