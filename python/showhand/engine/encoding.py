"""What each game gives the environment: its observation as parts, and its actions as numbers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import prod
from typing import Any, NamedTuple, TypeAlias

from ..cards.card import ALL_CARDS
from .actions import Action
from .legal import Legal
from .protocol import Game

View: TypeAlias = dict[str, Any]
Vector: TypeAlias = "array[float]"
"""Single numbers are written to it several times faster than to a NumPy array."""
Part: TypeAlias = tuple[tuple[int, ...], int]
"""A shape, and the highest value in it."""

CARDS = {str(card): int(card) for card in ALL_CARDS}


class Twin(NamedTuple):
    """A game's environment in cpp/envs, and what that must know."""

    name: str
    options: Collection[str]
    """Those that it follows. Any other must have its default."""
    facts: dict[str, Any]


class Encoding(ABC):
    """It never gets the table, so it cannot tell a seat more than the seat may know."""

    def __init__(self, game: Game, parts: Mapping[str, Part], names: Sequence[str]) -> None:
        self.game, self.seats, self.names = game, game.seats, tuple(names)
        self.numbers = {name: number for number, name in enumerate(names)}
        self.grids = {name: shape for name, (shape, _) in parts.items() if len(shape) > 1}
        self.spans: dict[str, slice] = {}
        self.at: dict[str, int] = {}
        """Where each part starts."""
        highest: list[int] = []
        for name, (shape, most) in parts.items():
            self.at[name] = len(highest)
            highest += [most] * prod(shape)
            self.spans[name] = slice(self.at[name], len(highest))
        self.highest = highest
        self._blank = array("f", [0]) * len(highest)
        self._restart()

    def _restart(self) -> None:
        """Forgets the last round."""
        self.history = [self._blank[:] for _ in range(self.seats)]
        """For each seat, the parts that `hear` keeps. The others are left at 0."""

    def _observe(self, view: View) -> Vector:
        vector = self.history[view["seat"]][:]
        self.write(vector, view)
        return vector

    def _twin(self) -> Twin | None:
        return None

    def _action_cards(self) -> Sequence[Sequence[int]] | None:
        """For a game whose actions are plays: how many cards of each rank every action takes."""
        return None

    def record(self, part: str, seat: int, amount: float = 1, row: int = 0) -> None:
        """Adds to a seat's entry in a row of the history, as each observer numbers that seat."""
        seats = self.seats
        start = self.at[part] + row * seats
        for observer, vector in enumerate(self.history):
            vector[start + (seat - observer) % seats] += amount

    def hear(self, view: View, action: Action) -> None:  # noqa: B027
        """Keeps what the whole table hears of an action, if views lack a history.

        `view` is the actor's, from before the action. This is much cheaper than reading events.
        """

    @abstractmethod
    def write(self, vector: Vector, view: View) -> None:
        """Fills in the parts that come from the view."""

    @abstractmethod
    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        """The unmasked numbers of the seat that is to act, each with what it plays."""


def from_own_seat(view: View, field: str) -> list[Any]:
    """A list with an entry for each seat, turned so that the observer comes first."""
    entries: list[Any] = view[field]
    return entries[view["seat"] :] + entries[: view["seat"]]


def mark(vector: Vector, start: int, cards: Iterable[str]) -> None:
    """Counts each card, so that one held twice is a 2."""
    for card in cards:
        vector[start + CARDS[card]] += 1


def plain_offers(numbers: Mapping[str, int], legal: Legal) -> dict[int, Action]:
    """The legal actions whose name is just their kind."""
    return {numbers[kind]: legal[kind][0] for kind in legal.kinds if kind in numbers}
