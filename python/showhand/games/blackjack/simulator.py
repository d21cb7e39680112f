"""Plays millions of rounds in the core."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from ... import _checks, _core
from ..._executors import check_executor, summed
from ..._progress import Progress, check_progress
from ...dealing.rng import Rng, Seed, fixed_seed
from ...errors import ShowhandError
from .house import PENETRATION, Rules, check_rules
from .shoes import Shoe, by_value
from .strategy import Strategy, basic_strategy, check_strategy

MOST_ROUNDS = 10**13
MOST_BET = 10**6
COUNTS = {"hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)}
TRUE_COUNTS = range(-20, 21)  # as in the core

_USUAL_PENETRATION = 0.75


@dataclass(frozen=True, slots=True)
class AtCount:
    """The rounds that began at one true count. `mean` and `std_error` are for a bet of one."""

    rounds: int
    bet: int
    mean: float
    std_error: float


@dataclass(frozen=True, slots=True)
class Simulation:
    rounds: int
    mean: float
    """The gain for each round, in betting units; with flat bets, a fraction of the bet."""
    std_error: float
    std_dev: float
    """Of one round's gain."""
    mean_bet: float
    by_count: dict[int, AtCount]
    """Empty without a counting system."""


def simulate(
    rules: Rules | None = None,
    rounds: int = 10**7,
    seed: Seed = None,
    threads: int = 1,
    *,
    strategy: Strategy | None = None,
    penetration: float | None = None,
    count: str | Shoe | None = None,
    ramp: Mapping[int, int] | None = None,
    insure_from: int | None = None,
    progress: Progress = None,
    executor: Executor | None = None,
) -> Simulation:
    """Plays one seat by `strategy`, which defaults to the rules' basic strategy.

    The shoe is reshuffled once `penetration` of it is gone: by default before every round, or
    at 0.75 with a `count` ("hi-lo", or a tag for each card value). `ramp` maps true counts to the
    bets made from there up, and insurance is taken from the true count `insure_from` up.

    Errors treat rounds as independent. The simulator draws cards with xoshiro256++, keyed from the
    seed's ChaCha20 stream for each 2^18 rounds, each of which starts from a fresh shoe.
    """
    rules = check_rules(rules)
    rounds = _checks.integer("rounds", rounds, 1, MOST_ROUNDS)
    threads, key = _checks.threads(threads), fixed_seed(seed)
    check_executor(executor)
    check_progress(progress)
    tags, bets = _tags(count), _bets(ramp)
    if count is None and (ramp is not None or insure_from is not None):
        raise ShowhandError("ramp and insure_from need a count")
    never = TRUE_COUNTS.stop
    insure_from = never if insure_from is None else _true_count("insure_from", insure_from)
    if penetration is None:
        penetration = 0 if count is None else _USUAL_PENETRATION
    cut = cut_card(penetration, rules.decks)
    chart = basic_strategy(rules) if strategy is None else check_strategy(strategy)

    table = rules._fields(), chart._cells, rules.decks, cut, tags, insure_from
    size = _core.BLACKJACK_CHUNK * max(16, 4 * threads)
    play = partial(_play, table, key, rounds, size, threads)
    sums = summed(executor, play, range(0, rounds, size), progress)
    return _summary(sums, bets, 2 * rules.payout.denominator, counted=count is not None)


def _play(
    table: tuple[tuple[int, ...], bytes, int, int, list[int], int],
    seed: int,
    rounds: int,
    size: int,
    threads: int,
    start: int,
) -> list[list[int]]:
    rng = Rng(seed, position=start // _core.BLACKJACK_CHUNK)
    return _core.simulate_blackjack(*table, rng, min(size, rounds - start), threads)


def cut_card(penetration: object, decks: int) -> int:
    """How many cards may be gone before the shoe is reshuffled."""
    return round(_checks.real("penetration", penetration, *PENETRATION) * 52 * decks)


def _true_count(name: str, value: object) -> int:
    return _checks.integer(name, value, TRUE_COUNTS[0], TRUE_COUNTS[-1])


def _tags(count: str | Shoe | None) -> list[int]:
    if count is None:
        return [0] * 11
    if isinstance(count, str):
        count = COUNTS[_checks.choice("count", count, COUNTS)]
    tags = by_value("count", count, -100, 100)
    if not any(tags):
        raise ShowhandError("count has no tag other than 0")
    return tags


def _bets(ramp: Mapping[int, int] | None) -> list[int]:
    if ramp is not None and not isinstance(ramp, Mapping):
        raise _checks.wrong_type("ramp", "a mapping of true counts to bets", ramp)
    steps = {
        _true_count("a true count in ramp", start): _checks.integer(
            f"ramp[{start}]", bet, 0, MOST_BET
        )
        for start, bet in (ramp or {}).items()
    }
    bets = [1]
    for true_count in TRUE_COUNTS:
        bets.append(steps.get(true_count, bets[-1]))
    return bets[1:]


def _summary(
    sums: Sequence[Sequence[int]], bets: list[int], unit: int, counted: bool
) -> Simulation:
    def spread(rounds: int, total: int, squares: int) -> tuple[float, float]:
        variance = (
            (squares * rounds - total**2) / (rounds * (rounds - 1)) if rounds > 1 else math.nan
        )
        return total / (rounds * unit), math.sqrt(variance) / unit

    by_count = {}
    rounds = total = squares = staked = 0
    for true_count, bet, (n, gain, square) in zip(TRUE_COUNTS, bets, sums, strict=True):
        rounds, staked = rounds + n, staked + n * bet
        total, squares = total + gain * bet, squares + square * bet**2
        if n and counted:
            mean, deviation = spread(n, gain, square)
            by_count[true_count] = AtCount(n, bet, mean, deviation / math.sqrt(n))
    mean, deviation = spread(rounds, total, squares)
    return Simulation(
        rounds, mean, deviation / math.sqrt(rounds), deviation, staked / rounds, by_count
    )
