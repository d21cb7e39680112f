"""What bets say of a hidden hand, and what a bet of one's own is worth against such hands.

A game brings hands that a rival may hold, each with a *worth* from 0 to 1: how likely it would
seem to its holder to beat one other hand. Every action then weighs them by how likely it was.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...dealing import Rng

Floats: TypeAlias = NDArray[np.float64]

_WILD = 0.03  # the share of players taken to bet and call with anything
_BLUFFS = 0.25  # how many weak hands raise, for each strong one
_FAVOURITES_EDGE = 0.25
_BLUFFS_MADE = 60  # of a hundred that would pay; one who makes them all is called


class Spot(NamedTuple):
    """What a player acted on."""

    size: float
    """The bet as a share of the pot with that bet in it."""
    rivals: int
    pressure: float
    """How much strength had been shown before, in raises."""

    def stays(self, worth: Floats) -> Floats:
        return self._clears(worth, 0.03 + 0.7 * self.size, 0.85)

    def raises(self, worth: Floats) -> Floats:
        return self._clears(worth, 0.5 + 0.35 * self.size, 0.55)

    def _clears(self, worth: Floats, bar: float, tightening: float) -> Floats:
        """The chance that each hand is thought good enough, for players differ on the bar."""
        room = (1 - min(bar, 0.9) ** self.rivals**-0.5) * tightening**self.pressure + 0.01
        ramp: Floats = (worth - 1 + room) / min(1.5 * room, 0.3) + 0.5
        return np.minimum(np.maximum(ramp, 0), 1)


class Holding:
    """The weight of each hand of one rival, apart for a sound player and a wild one.

    Each raise makes the wild one likelier, so nobody can raise a reader off every hand.
    """

    def __init__(self, hands: int) -> None:
        self._sound: Floats = np.full(hands, 1 - _WILD)
        self._wild: Floats = np.full(hands, _WILD)

    @property
    def weights(self) -> Floats:
        weights = self._sound + self._wild
        return weights / float(weights.sum())

    def raised(self, worth: Floats, spot: Spot) -> None:
        strong = spot.raises(worth)
        self._sound *= np.maximum(strong, _BLUFFS * strong.sum() / len(strong))
        self._wild *= 0.7

    def called(self, worth: Floats, spot: Spot) -> None:
        self._sound *= np.maximum(spot.stays(worth), 0.05)
        self._wild *= 0.7

    def held_back(self, worth: Floats, spot: Spot) -> None:
        """It checked or called where it could have raised."""
        self._sound *= 1 - 0.7 * spot.raises(worth)
        self._wild *= 0.6

    def survived(self, chances: Floats) -> None:
        """It came through a test that each hand passes with that chance."""
        self._sound *= chances
        self._wild *= chances

    def stays(self, worth: Floats, spot: Spot) -> Floats:
        """The chance that each hand pays a bet."""
        return (self._wild + self._sound * spot.stays(worth)) / (self._wild + self._sound)


class Rival(NamedTuple):
    """A row is one way that the seat's own cards may turn out. A bet is one that it considers."""

    beaten: Floats
    """By row and hand: 1 if the seat wins, a half for a tie, 0 if it loses or a card is in both."""
    possible: Floats
    """By row and hand: 0 if a card is in both, or else 1."""
    weights: Floats
    stays: Floats
    """By bet and hand."""
    adds: Floats
    """By bet: the chips that staying costs."""


class Outlook(NamedTuple):
    """Chances and chips, by row and bet, each multiplied by the weight of its row."""

    weight: Floats
    unopposed: Floats
    """That all the rivals fold."""
    won: Floats
    """That some stay, and lose."""
    added: Floats
    """What those have added to the pot."""

    @classmethod
    def against(cls, rivals: Iterable[Rival]) -> Outlook:
        weight = unopposed = wins = np.ones((1, 1))
        added = np.zeros((1, 1))
        for beaten, possible, weights, stays, adds in rivals:
            staying = (weights * stays).T
            whole = possible @ weights[:, None]
            folds, loses = whole - possible @ staying, beaten @ staying
            added = added * (folds + loses) + wins * loses * adds
            weight, unopposed, wins = weight * whole, unopposed * folds, wins * (folds + loses)
        return cls(weight, unopposed, wins - unopposed, added)

    def overall(self) -> Outlook:
        """As one row, for a seat that must choose before it knows which."""
        return Outlook(*(part.sum(0, keepdims=True) for part in self))

    @property
    def share(self) -> Floats:
        """The chance of winning if anyone stays."""
        return self.won / np.maximum(self.weight - self.unopposed, 1e-9 * self.weight)

    def gains(self, pot: float, costs: Floats, even: float, bets_to_come: Floats) -> Floats:
        """The chips that each bet gains over a fold. `even` is the share of a middling hand.

        In each round of `bets_to_come`, a favourite wins more than its share, and an outsider less.
        """
        edge = np.minimum(self.share / even - 1.15, 1) * _FAVOURITES_EDGE * bets_to_come
        taken = self.unopposed * (pot + costs) + (1 + edge) * (
            self.won * (pot + costs) + self.added
        )
        return taken / self.weight - costs


def choose(gains: Floats, bluffs: NDArray[np.bool_], rng: Rng) -> int | None:
    """The place of the best bet, or None if a fold is better. Some bluffs are let go."""
    if rng.below(100) >= _BLUFFS_MADE:
        gains = np.where(bluffs, -1, gains)
    best = int(gains.argmax())
    return best if gains[best] >= 0 else None
