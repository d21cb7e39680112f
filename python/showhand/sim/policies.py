"""A policy over observations and action numbers, as a player at a real table."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import _checks
from ..dealing import Rng
from ..engine import Action, Game, Table
from ..engine.actions import FORFEIT
from ..engine.descriptor import BetSizes
from ..errors import ShowhandError
from .bots import TableBot, takes
from .numbered import encoding_of, features_of, masked, read_number


class PolicyBot(TableBot):
    """A bot for `simulate` from `policy(observation, mask)`, which gives an action number.

    The arrays are one row of a Step's. A policy with a parameter `rng` gets a seeded Rng, and one
    with `features` those of the legal actions.
    """

    def __init__(
        self, game: Game | str, policy: Callable[..., Any], bet_sizes: BetSizes = None
    ) -> None:
        if not callable(policy):
            raise _checks.wrong_type("policy", "a function of an observation and a mask", policy)
        self._encoding = encoding_of(game, bet_sizes)
        self._policy, self._takes_rng = policy, takes(policy, "rng")
        self._takes_features = takes(policy, "features")
        self._given = game, policy, bet_sizes
        self._table: Table | None = None

    def choose(self, table: Table, seat: int, rng: Rng | None = None) -> Action:
        """What the policy plays for a seat that is to act. It is told only what the seat knows."""
        encoding = self._encoding
        self._catch_up(table)
        if seat not in table.to_act:
            table.default(seat)  # raises, and says whose turn it is
        view, legal = table.view(seat), table.legal(seat)
        offers = encoding.offers(view, legal)
        mask = np.zeros(len(encoding.names), np.int8)
        mask[list(offers)] = 1
        observation = np.frombuffer(encoding._observe(view), np.float32)
        more: dict[str, Any] = {"rng": rng or Rng()} if self._takes_rng else {}
        if self._takes_features:
            more["features"] = features_of(encoding, view, legal, offers)
        number = read_number(self._policy(observation, mask, **more))
        if number not in offers:
            raise masked(encoding, number, offers, "the policy", seat)
        return offers[number]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._given

    def _own_copy(self) -> PolicyBot:
        return type(self)(*self._given)

    def _catch_up(self, table: Table) -> None:
        """An observation has the round's history, so the encoding hears each action once."""
        if not isinstance(table, Table):
            raise _checks.wrong_type("table", "a showhand.Table", table)
        if table is not self._table:
            game, own = table.game, self._encoding.game
            if (game.name, game.seats) != (own.name, own.seats):
                raise ShowhandError(
                    f"the policy is for {own.name} with {own.seats} seats, "
                    f"not {game.name} with {game.seats}"
                )
            self._table, self._state, self._heard = table, game.start(), 0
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
