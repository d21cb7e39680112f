"""A policy over observations and action numbers, as a player at a real table."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import _checks
from ..dealing import Rng
from ..engine import Action, Game, Legal, Table
from ..engine.actions import FORFEIT
from ..engine.descriptor import BetSizes
from ..engine.encoding import Encoding, View
from ..errors import ShowhandError
from ..text import refusal
from .bots import TableBot, takes
from .numbered import encoding_of, feature_layout, features_of, masked, read_number


class PolicyBot(TableBot):
    """A bot from `policy(observation, mask)`, which gives an action number.

    The arrays are one row of a Step's. A policy with a parameter `rng` gets a seeded Rng, and one
    with `features` a row for each legal action.
    """

    def __init__(
        self, game: Game | str, policy: Callable[..., Any], bet_sizes: BetSizes = None
    ) -> None:
        if not callable(policy):
            raise _checks.wrong_type("policy", "a function of an observation and a mask", policy)
        self._encoding = encoding_of(game, bet_sizes)
        self._policy, self._takes_rng = policy, takes(policy, "rng")
        self._takes_features = takes(policy, "features") and bool(feature_layout(self._encoding))
        self._hears = type(self._encoding).hear is not Encoding.hear
        self._given = game, policy, bet_sizes
        self._table: Table | None = None

    def __call__(self, view: View, legal: Legal, rng: Rng | None = None) -> Action:
        """What the policy plays, for the view and the legal actions of a seat that is to act."""
        if not (isinstance(view, dict) and {"game", "seat", "to_act"} <= view.keys()):
            raise _checks.wrong_type("view", "a table's view of a seat", view)
        if not isinstance(legal, Legal):
            raise _checks.wrong_type("legal", "a showhand.Legal", legal)
        players = view.get("players")
        self._check_game(view["game"], len(players) if isinstance(players, list) else None)
        if self._hears:
            raise ShowhandError(
                f"the observations of {view['game']} have a history that its views lack; "
                "use choose(table, seat)"
            )
        if view["seat"] not in view["to_act"]:
            raise refusal("not_your_turn")._reworded(f"seat {view['seat']} is not to act")
        return self._decide(view, legal, rng)

    def choose(self, table: Table, seat: int, rng: Rng | None = None) -> Action:
        """The same from a table, of which it is told only what the seat knows."""
        if not isinstance(table, Table):
            raise _checks.wrong_type("table", "a showhand.Table", table)
        self._check_game(table.game.name, table.game.seats)
        if seat not in table.to_act:
            table.default(seat)  # raises, and says whose turn it is
        if self._hears:
            self._catch_up(table)
        return self._decide(table.view(seat), table.legal(seat), rng)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._given

    def _own_copy(self) -> PolicyBot:
        return type(self)(*self._given) if self._hears else self

    def _check_game(self, name: str, seats: int | None) -> None:
        own = self._encoding.game
        if name != own.name or seats not in (None, own.seats):
            raise ShowhandError(
                f"the policy is for {own.name} with {own.seats} seats, "
                f"not {name}{f' with {seats}' if seats else ''}"
            )

    def _decide(self, view: View, legal: Legal, rng: Rng | None) -> Action:
        encoding = self._encoding
        offers = encoding.offers(view, legal)
        mask = np.zeros(len(encoding.names), np.int8)
        mask[list(offers)] = 1
        observation = np.frombuffer(encoding._observe(view), np.float32)
        more: dict[str, Any] = {"rng": rng or Rng()} if self._takes_rng else {}
        if self._takes_features:
            more["features"] = features_of(encoding, view, legal, offers)
        number = read_number(self._policy(observation, mask, **more))
        if number not in offers:
            raise masked(encoding, number, offers, "the policy", view["seat"])
        return offers[number]

    def _catch_up(self, table: Table) -> None:
        """The encoding hears each action once."""
        if table is not self._table:
            self._table, self._state, self._heard = table, table.game.start(), 0
            self._encoding._restart()
        for seat, what in table.steps(self._heard):
            if what is FORFEIT and seat is not None:
                self._state.forfeit(seat)
            elif isinstance(what, Action) and seat is not None:
                self._encoding.hear(self._state.view(seat), what)
                self._state.play(seat, what)
            else:
                self._state._take(what)  # type: ignore[arg-type]
            self._heard += 1
