"""How a player plays, counted from finished rounds. docs/bots/simulation.md defines each count."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields

from .. import _checks
from ..engine import Table, game_descriptor
from ..errors import RecordError


@dataclass(frozen=True, slots=True)
class Behaviour:
    """In how many of its rounds a player did each thing. Two of these add up with `+`."""

    rounds: int = 0
    entered: int = 0
    """It put in chips that it did not have to; in poker, on the first street."""
    raised: int = 0
    folded: int = 0
    showdowns: int = 0
    won: int = 0
    """It ended with more chips than it began with."""

    @property
    def rates(self) -> dict[str, float]:
        """Each count as a share of `rounds`; 0 if there were none."""
        return {name: getattr(self, name) / (self.rounds or 1) for name in COUNTS[1:]}

    def __add__(self, other: Behaviour) -> Behaviour:
        if not isinstance(other, Behaviour):
            return NotImplemented
        return Behaviour(*[getattr(self, name) + getattr(other, name) for name in COUNTS])


COUNTS = tuple(field.name for field in fields(Behaviour))


class Tally:
    """Each seat's Behaviour over rounds, of which one that comes again counts once."""

    def __init__(self) -> None:
        self.seats: dict[int, Behaviour] = {}
        self.rounds = self.repeats = 0
        self._seen: set[int] = set()

    def add(self, given: Table | str) -> bool:
        """False, and nothing is counted, if the round is not over."""
        table = Table.loads(given) if isinstance(given, str) else given
        if table.payoffs is None:
            return False
        if (key := hash(table.dumps())) in self._seen:
            self.repeats += 1
            return True
        self._seen.add(key)
        self.rounds += 1
        for seat, counts in enumerate(count_round(table)):
            self.seats[seat] = self.seats.get(seat, Behaviour()) + Behaviour(*counts)
        return True


def count_behaviour(rounds: Table | str | Iterable[Table | str]) -> dict[int, Behaviour]:
    """Each seat's Behaviour over finished Tables and saved records. A repeat counts once."""
    if isinstance(rounds, str | bytes) or not isinstance(rounds, Iterable):
        rounds = [rounds]
    tally = Tally()
    for index, given in enumerate(rounds):
        if not isinstance(given, Table | str):
            wanted = "a Table or the text of a record (histories.stats counts hand histories)"
            raise _checks.wrong_type(f"round {index}", wanted, given)
        try:
            if not tally.add(given):
                raise RecordError("it is not over")
        except RecordError as error:
            raise RecordError(f"round {index}: {error}") from None
    return tally.seats


def count_round(table: Table) -> list[list[int]]:
    """For each seat of a finished round, 0 or 1 for each field of Behaviour."""
    stats, events = game_descriptor(table.game).stats, [e.data for e in table.all_events()]
    shown = stats.showdown(table.game, events) if stats.showdown else ()
    entered, raised, folded, first_street = set(), set(), set(), True
    for event in events:
        kind, seat = event["type"], event.get("seat")
        if kind == "street":
            first_street = False
        elif isinstance(seat, int):
            if first_street and kind in stats.entering:
                entered.add(seat)
            if kind in stats.raising:
                raised.add(seat)
            if kind in stats.folding:
                folded.add(seat)
    return [
        [1, seat in entered, seat in raised, seat in folded, seat in shown, payoff > 0]
        for seat, payoff in enumerate(table.payoffs or ())
    ]
