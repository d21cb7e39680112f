"""How a player plays, counted from finished rounds. docs/bots/simulation.md defines each count."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import TypeAlias

from .. import _checks
from ..engine import Table, game_descriptor
from ..errors import RecordError
from ..phh import History

Round: TypeAlias = Table | History | str


@dataclass(frozen=True, slots=True)
class Behaviour:
    """In how many of its rounds a player did each thing. Two of these add up with `+`."""

    rounds: int = 0
    entered: int = 0
    """It put in chips that it did not have to; in poker, on the first street (VPIP)."""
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


def count_behaviour(rounds: Round | Iterable[Round]) -> dict[str | int, Behaviour]:
    """Each player's Behaviour over finished Tables, saved records and PHH histories.

    A player is its name where a history has one, and otherwise its seat. The rounds are taken one
    at a time, so a generator of them needs no memory.
    """
    if isinstance(rounds, str | bytes) or not isinstance(rounds, Iterable):
        rounds = [rounds]
    totals: dict[str | int, Behaviour] = {}
    for index, given in enumerate(rounds):
        if not isinstance(given, Table | History | str):
            wanted = "a Table, the text of a record or a History"
            raise _checks.wrong_type(f"round {index}", wanted, given)
        try:
            if not add_round(totals, given):
                raise RecordError("it is not over")
        except RecordError as error:
            raise RecordError(f"round {index}: {error}") from None
    return totals


def add_round(totals: dict[str | int, Behaviour], given: Round) -> bool:
    """Adds the round to `totals` if it is over, and says whether it is."""
    names = None
    if isinstance(given, History):
        table, names = given.replay(), given.fields.get("players")
    else:
        table = Table.loads(given) if isinstance(given, str) else given
    if table.payoffs is None:
        return False
    for seat, counts in enumerate(count_round(table)):
        player = (names and names[seat]) or seat
        totals[player] = totals.get(player, Behaviour()) + Behaviour(*counts)
    return True


def count_round(table: Table) -> list[list[int]]:
    """For each seat of a finished round, 0 or 1 for each field of Behaviour."""
    stats, events = game_descriptor(table.game).stats, [event.data for event in table._events]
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
