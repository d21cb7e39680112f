"""Adds up players' hands."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, NamedTuple

from ... import _checks
from ...errors import RecordError, ShowhandError
from ..history import History, each_history
from .conduct import ONCE_A_HAND
from .parts import EXACT, Hand, Part, Seen, parts_of

MOST_ERRORS = 100
GROUPS = ("currency", "room", "game", "stake", "position")
SHARES = (*ONCE_A_HAND, "aggression")
MONEY = ("net", "all_in_ev", "bb_per_100", "bb_per_100_error", "ev_bb_per_100")


class Count(NamedTuple):
    times: int
    chances: int


class _Share:
    """A PlayerStats' count of the same name, as a share of its chances."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, found: PlayerStats, owner: type | None = None) -> float:
        if found is None:
            return self
        return found._times[self._name] / (found._chances[self._name] or 1)


class PlayerStats:
    """One player's figures. A share is 0 where there was no chance; `counts` tells which.

    The figures of money raise a ShowhandError if the hands are in several `currencies`.
    """

    __module__ = "showhand.histories"

    vpip, pfr, three_bet, fold_to_three_bet = _Share(), _Share(), _Share(), _Share()
    cbet, fold_to_cbet, aggression = _Share(), _Share(), _Share()
    went_to_showdown, won_at_showdown = _Share(), _Share()

    def __init__(self, name: str) -> None:
        self._name = name
        self._times: Counter[str] = Counter()
        self._chances: Counter[str] = Counter()
        self._currencies: set[str] = set()
        self._hands = self._with_blinds = self._calls = self._all_ins = 0
        self._net = self._ev = Decimal(0)
        self._mean = self._squares = self._ev_blinds = 0.0

    def _add(self, part: Part) -> None:
        later = part.conduct.later
        for name, taken in part.conduct.taken.items():
            self._chances[name] += 1
            self._times[name] += taken
        self._times["aggression"] += later["raise"]
        self._chances["aggression"] += later["raise"] + later["call"] + later["fold"]
        self._calls += later["call"]
        self._hands += 1
        self._all_ins += part.adjusted
        self._currencies.add(part.currency)
        self._net, self._ev = EXACT.add(self._net, part.net), EXACT.add(self._ev, part.all_in_ev)
        if not part.big_blind:  # as when a tournament puts everyone all in
            return
        self._with_blinds += 1
        self._ev_blinds += float(part.all_in_ev) / float(part.big_blind)
        blinds = float(part.net) / float(part.big_blind)
        step = blinds - self._mean  # Welford's sums, which do not cancel
        self._mean += step / self._with_blinds
        self._squares += step * (blinds - self._mean)

    @property
    def hands(self) -> int:
        return self._hands

    @property
    def counts(self) -> dict[str, Count]:
        """The `times` and `chances` behind each share."""
        return {name: Count(self._times[name], self._chances[name]) for name in SHARES}

    @property
    def aggression_factor(self) -> float | None:
        """Bets and raises for each call after the first round of betting; None with no call."""
        return self._times["aggression"] / self._calls if self._calls else None

    @property
    def all_ins(self) -> int:
        """The hands in which `all_in_ev` has an expectation in place of the result."""
        return self._all_ins

    @property
    def currencies(self) -> tuple[str, ...]:
        return tuple(sorted(self._currencies))

    @property
    def net(self) -> Decimal:
        self._check_currency()
        return self._net

    @property
    def all_in_ev(self) -> Decimal:
        self._check_currency()
        return self._ev

    @property
    def bb_per_100(self) -> float:
        self._check_currency()
        return 100 * self._mean

    @property
    def bb_per_100_error(self) -> float | None:
        """One standard error; None after a single hand."""
        self._check_currency()
        hands = self._with_blinds
        return 100 * math.sqrt(self._squares / (hands - 1) / hands) if hands > 1 else None

    @property
    def ev_bb_per_100(self) -> float:
        self._check_currency()
        return 100 * self._ev_blinds / (self._with_blinds or 1)

    def _check_currency(self) -> None:
        if len(self._currencies) > 1:
            raise ShowhandError(
                f"{_checks.show(self._name)} has hands in "
                f"{' and '.join(map(_checks.show, self.currencies))}, which do not add up; "
                'ask for stats(hands, by="currency")'
            )

    def __repr__(self) -> str:
        return f"<PlayerStats of {_checks.show(self._name)}, {self._hands:,} hands>"


class Statistics(Mapping[Any, PlayerStats]):
    """PlayerStats by name, or with `by` by a tuple of the name and those values."""

    __module__ = "showhand.histories"

    hands: int
    """How many were counted; the `repeats`, the `unfinished` and the `broken` were not."""
    repeats: int
    unfinished: int
    broken: int
    errors: list[RecordError]
    """Those of the first 100 broken hands."""

    def __init__(self, by: str | Iterable[str] = ()) -> None:
        if not isinstance(by, Iterable):
            raise _checks.wrong_type("by", "a text or a list of them", by)
        named = [by] if isinstance(by, str) else by
        self._by = tuple(dict.fromkeys(_checks.choice("by", group, GROUPS) for group in named))
        self._players: dict[Any, PlayerStats] = {}
        self._seen = Seen()
        self.hands = self.repeats = self.unfinished = self.broken = 0
        self.errors = []

    def _add(self, history: History) -> list[Part]:
        """Counts the hand as what it is. If that is broken, it also raises."""
        try:
            parts = parts_of(Hand(history))
        except RecordError as error:
            self.broken += 1
            if len(self.errors) < MOST_ERRORS:
                self.errors.append(RecordError(str(error)))  # a traceback would hold the file
            raise
        if parts and self._seen.repeats(history):
            self.repeats += 1
            return []
        self.hands += bool(parts)
        self.unfinished += not parts
        for part in parts:
            groups = [getattr(part, group) for group in self._by]
            key = (part.player, *groups) if groups else part.player
            if key not in self._players:
                self._players[key] = PlayerStats(part.player)
            self._players[key]._add(part)
        return parts

    def columns(self) -> dict[str, list[Any]]:
        """A row for each key, the most hands first, for `pandas.DataFrame` or `polars.DataFrame`.

        Money is in floats, and None for a row in several currencies. So is a share with no chance.
        """
        rows = [self._row(key) for key in self._ranked()]
        return {
            name: [float(x) if isinstance(x := row[name], Decimal) else x for row in rows]
            for name in self._names
        }

    @property
    def _names(self) -> list[str]:
        keys = dict.fromkeys(("player", *self._by, "currency"))
        shares = (name for share in SHARES for name in (share, f"{share}_chances"))
        return [*keys, "hands", *shares, "aggression_factor", "all_ins", *MONEY]

    def _ranked(self) -> list[Any]:
        return sorted(self, key=lambda key: (-self[key].hands, key))

    def _row(self, key: Any) -> dict[str, Any]:
        found = self[key]
        row: dict[str, Any] = dict(
            zip(("player", *self._by), key if self._by else [key], strict=True)
        )
        row |= {"currency": "+".join(found.currencies), "hands": found.hands}
        for name, count in found.counts.items():
            row[name] = getattr(found, name) if count.chances else None
            row[f"{name}_chances"] = count.chances
        row |= {"aggression_factor": found.aggression_factor, "all_ins": found.all_ins}
        known = () if len(found.currencies) > 1 else MONEY if found._with_blinds else MONEY[:2]
        return row | {name: getattr(found, name) if name in known else None for name in MONEY}

    def __getitem__(self, key: Any) -> PlayerStats:
        return self._players[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._players)

    def __len__(self) -> int:
        return len(self._players)

    def __repr__(self) -> str:
        return (
            f"<Statistics of {self.hands:,} hands; left out: {self.repeats:,} repeated, "
            f"{self.unfinished:,} unfinished, {self.broken:,} broken>"
        )


def stats(hands: History | Iterable[History], by: str | Iterable[str] = ()) -> Statistics:
    """A tracker's figures for each player. Hands are taken one at a time, and each counts once.

    `by` splits them by any of "position", "stake", "game", "room" and "currency".
    """
    totals = Statistics(by)
    for history in each_history(hands):
        try:
            totals._add(history)
        except RecordError:
            continue  # it is in `broken`
    return totals
