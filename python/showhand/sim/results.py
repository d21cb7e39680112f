"""What a match of bots comes to, by bot, by team and by role. Sums are whole numbers to the end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import add
from statistics import NormalDist

from .behaviour import Behaviour

_Z_95 = NormalDist().inv_cdf(0.975)


def _interval(mean: float, error: float) -> tuple[float, float]:
    return mean - _Z_95 * error, mean + _Z_95 * error


@dataclass(frozen=True, slots=True)
class Score:
    """How a team or a role did, for each of its seats."""

    mean: float
    """The chips won for each round."""
    std_error: float
    win_rate: float
    """The share of its rounds with a gain."""
    win_rate_error: float
    rounds: int
    """Counted once for each seat, so a round of 斗地主 is two for the peasants."""

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the mean."""
        return _interval(self.mean, self.std_error)


@dataclass(frozen=True, slots=True)
class Result:
    """Each tuple has one entry for each bot, in the order given."""

    mean: tuple[float, ...]
    """The chips won for each round."""
    std_error: tuple[float, ...]
    behaviour: tuple[Behaviour, ...]
    rounds: int
    seed: int
    """The seed that gives this result again, also if none was given."""
    teams: dict[tuple[int, ...], Score] = field(hash=False)
    """In a game of fixed partners, by the numbers of each team's bots."""
    roles: dict[str, Score] = field(hash=False)
    """Each role that came up, whoever had it."""
    bot_roles: tuple[dict[str, Score], ...] = field(hash=False)

    @property
    def interval(self) -> tuple[tuple[float, float], ...]:
        """The 95% confidence interval of each mean."""
        return tuple(map(_interval, self.mean, self.std_error))


SUMS = 9


def add_rotation(sums: list[int], payoffs: Sequence[int]) -> None:
    """Rounds on the same cards depend on each other, so a whole rotation is one observation."""
    if not payoffs:
        return
    rounds, gain, wins = len(payoffs), sum(payoffs), sum([payoff > 0 for payoff in payoffs])
    more = (1, rounds, rounds**2, gain, gain**2, gain * rounds, wins, wins**2, wins * rounds)
    sums[:] = map(add, sums, more)


def score(sums: Sequence[int]) -> Score:
    """How often a bot has a role is chance too, so the errors are those of a ratio of two sums."""
    rotations, rounds, rounds_squared = sums[:3]

    def ratio(total: int, squares: int, products: int) -> tuple[float, float]:
        if rotations < 2:
            return total / rounds, math.inf
        spread = rounds**2 * squares - 2 * total * rounds * products + total**2 * rounds_squared
        return total / rounds, math.sqrt(spread * rotations / ((rotations - 1) * rounds**4))

    return Score(*ratio(*sums[3:6]), *ratio(*sums[6:]), rounds)
