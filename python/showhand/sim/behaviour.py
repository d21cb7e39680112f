"""How a player plays, counted from finished rounds. docs/simulation.md defines each count."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import TypeAlias

from .. import _checks
from ..engine import Table
from ..errors import RecordError
from ..games.blackjack import Blackjack
from ..games.chinese_poker import ChinesePoker
from ..games.poker import Poker
from ..games.ten_and_a_half import TenAndAHalf
from ..games.three_card import TeenPatti, Zhajinhua
from ..games.three_card_poker import ThreeCardPoker
from ..phh import History

Round: TypeAlias = Table | History | str

_PAYING = frozenset({"call", "raise", "all_in", "compare", "ask_show", "ask_sideshow"})
_ENTERING = _PAYING | {"bid", "double", "split", "insurance"}
_RAISING = frozenset({"raise", "bid", "double"})
_FOLDING = frozenset({"fold", "surrender"})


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
    payoffs = table.payoffs or ()
    entering = {"play"} if isinstance(table.game, ThreeCardPoker) else _ENTERING
    deeds: list[list[str]] = [[] for _ in payoffs]
    entered, first_street = set(), True
    for event in table._events:
        kind, seat = event.data["type"], event.data.get("seat")
        if kind == "street":
            first_street = False
        elif isinstance(seat, int):
            deeds[seat].append(kind)
            if first_street and kind in entering:
                entered.add(seat)
    shown = _at_showdown(table, deeds)
    return [
        [
            1,
            seat in entered,
            not _RAISING.isdisjoint(did),
            not _FOLDING.isdisjoint(did),
            seat in shown,
            payoffs[seat] > 0,
        ]
        for seat, did in enumerate(deeds)
    ]


def _at_showdown(table: Table, deeds: list[list[str]]) -> set[int]:
    """The seats whose hands were held against another. Showing a hand for fun is not that."""
    game, seats = table.game, range(len(deeds))
    if isinstance(game, Blackjack):  # each hand of a seat has a result
        return {
            seat
            for seat, did in enumerate(deeds)
            if did.count("result") > did.count("bust") + did.count("surrender")
        }
    if isinstance(game, Zhajinhua | TeenPatti):
        return _compared(table)
    if not isinstance(game, Poker | ThreeCardPoker | TenAndAHalf | ChinesePoker):
        return set()
    left = {seat for seat in seats if "fold" not in deeds[seat] and "bust" not in deeds[seat]}
    return set() if isinstance(game, Poker) and len(left) < 2 else left


def _compared(table: Table) -> set[int]:
    seats: set[int] = set()
    asked: set[int] = set()
    live = set(range(table.game.seats))
    for event in table._events:
        kind, data = event.data["type"], event.data
        if "opponent" in data:
            asked = {data["seat"], data["opponent"]}
        if kind in ("compare", "ask_show", "accept"):
            seats |= asked
        elif kind in ("fold", "lose"):
            live.remove(data["seat"])
        elif kind == "showdown" or (kind == "all_in" and isinstance(table.game, Zhajinhua)):
            seats |= live
    return seats
