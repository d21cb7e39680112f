"""One node of a solution. Its arrays have a place for each hand, as `Range.weights` does."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from .. import _core
from ..cards import Card
from ..odds import Range
from ..odds.ranges.terms import LEAST_WEIGHT
from .solution import Solution, every_core, solve
from .spot import Array, Place, Spot


class Node:
    """Where a line leads. `player` is 0 or 1, or None if a card comes or the betting is over."""

    def __init__(self, solution: Solution, place: Place) -> None:
        spot = solution.spot
        self._solution, self._place, self._solver = solution, place, solution._solver
        self.line, self.player, self.actions = place.line, place.player, place.actions
        self.board: tuple[Card, ...] = spot.board + place.later
        self.pot = spot.pot + sum(place.paid)
        self.stacks = spot.stack - place.paid[0], spot.stack - place.paid[1]

    def at(self, line: str) -> Node:
        """The node after more actions and cards."""
        return self._solution.at(f"{self.line} {line}")

    @cached_property
    def strategy(self) -> Array:
        """(actions, 1326): how often each hand takes each action; zeros outside the range."""
        if self.player is None:
            return np.zeros((0, 1326))
        return _fixed(self._solver.strategy(self._place.node, self._place.later))

    @cached_property
    def values(self) -> Array:
        """(actions, 1326): the chips that each action brings each hand from here on.

        A fold is worth 0. A hand outside the range, or that no hand can oppose here, has NaN.
        """
        if self.player is None:
            return np.zeros((0, 1326))
        [values] = self._solver.values([self._place.node], self._place.later, every_core())
        return _fixed(values)

    @cached_property
    def ranges(self) -> tuple[Range, Range]:
        """The hands with which each player gets here: out of position, then in position."""
        oop, ip = np.minimum(self._weights * self._solution.spot._heaviest, 1)
        return _range(oop), _range(ip)

    @cached_property
    def frequencies(self) -> dict[str, float]:
        """How often the player takes each action, over all deals that get here."""
        if self.player is None:
            return {}
        return dict(zip(self.actions, self._mean(self.player, self.strategy).tolist(), strict=True))

    @cached_property
    def equity(self) -> Array:
        """(2, 1326): each player's share of the pot with each hand, if nobody bet again."""
        if not self._chances.any():
            return _fixed(np.full((2, 1326), np.nan))
        # Every hand of the spot's ranges gets a figure, also one that never comes here.
        first = (self._solution.spot._weights > 0).astype(float)
        sides = [(first[p], self._weights[1 - p] / self._weights[1 - p].max()) for p in (0, 1)]
        spots = (
            Spot(_range(own), _range(other), self.board, 1, 1, bets=()) for own, other in sides
        )
        return _fixed(np.concatenate([solve(spot, iterations=0).at().values for spot in spots]))

    @cached_property
    def _weights(self) -> Array:
        return _fixed(self._solver.ranges(self._place.node, self._place.later))

    @cached_property
    def _chances(self) -> Array:
        """(2, 1326): the weight of the deals that get here, by each player's hand."""
        return self._weights * [_core.weight_beside(self._weights[[p]]) for p in (1, 0)]

    def _mean(self, player: int, by_hand: Array) -> Array:
        """NaN if no deal gets here."""
        chances = self._chances[player]
        with np.errstate(invalid="ignore"):
            return np.asarray(np.nan_to_num(by_hand) @ chances / chances.sum())

    def __repr__(self) -> str:
        shares = ", ".join(f"{action} {share:.1%}" for action, share in self.frequencies.items())
        return f"<Node {self.line!r}, pot {self.pot}{': ' if shares else ''}{shares}>"


def _fixed(numbers: np.typing.ArrayLike) -> Array:
    array = np.array(numbers, np.float64)
    array.flags.writeable = False
    return array


def _range(weights: Array) -> Range:
    weights = np.where(weights < LEAST_WEIGHT, 0, weights)
    return Range(weights) if weights.any() else Range("AA") - Range("AA")
