"""Push/fold charts: before the flop, each player in turn folds or goes all in."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from .. import _checks, _core
from .._executors import every_core
from .._progress import Progress, check_progress, stage
from ..errors import ShowhandError
from ..odds import Range
from ..odds.icm import MOST_AMOUNT, amounts
from ..odds.ranges.hands import GRID, masks

Array = NDArray[np.float64]
Amounts = Iterable[float | Decimal]

MOST_PLAYERS = 9
MOST_BIG_BLINDS = 1000
LEAST_AMOUNT = 1e-6
LEAST_EXPLOITABILITY = 1e-4

_CLASSES = [hand for row in GRID for hand in row]
_matchups: tuple[Array, Array] | None = None  # counted once for the process


@dataclass(frozen=True, eq=False)
class Chart:
    """Who goes all in after each line: a letter for each earlier player, as in "fpc"."""

    stacks: tuple[float, ...]
    blinds: tuple[float, float]
    ante: float
    prizes: tuple[float, ...] | None
    exploitability: float
    """The most that any one player gains by a best response, in big blinds a hand."""
    _shares: Array = field(repr=False)
    _gains: Array = field(repr=False)
    _has_choice: list[bool] = field(repr=False)

    def lines(self) -> list[str]:
        """Each line after which a player has a choice, the shortest first."""
        found, lines = [], [""]
        for _ in self.stacks:
            choices = [line for line in lines if self._has_choice[self._turn(line)]]
            found += choices
            lines = sorted([line + "f" for line in choices] + [x + _all_in(x) for x in lines])
        return found

    def range(self, line: str = "") -> Range:
        """The hands with which the next player pushes, or calls if someone has pushed."""
        shares = zip(_CLASSES, self._shares[self._turn(line)].tolist(), strict=True)
        return Range._of({mask: share for hand, share in shares if share for mask in masks(hand)})

    def gains(self, line: str = "") -> dict[str, float]:
        """What each class, such as "AKs", makes by going all in over folding: chips, or prizes."""
        turn = self._turn(line)
        if not self._has_choice[turn]:
            raise ShowhandError(f"after {_checks.show(line)}, the next player {_NO_CHOICE}")
        return dict(zip(map(str, _CLASSES), self._gains[turn].tolist(), strict=True))

    def _turn(self, line: str) -> int:
        if not isinstance(line, str):
            raise _checks.wrong_type("line", 'a text such as "fpc"', line)
        letters, place = line.replace(" ", ""), f"line {_checks.show(line)}"
        if len(letters) >= len(self.stacks):
            raise ShowhandError(f"{place} leaves none of the {len(self.stacks)} players to act")
        turn = 1
        for seat, letter in enumerate(letters):
            stays = _all_in(letters[:seat])
            if letter not in ("f", stays):
                raise ShowhandError(f"{place}: player {seat} has 'f' or {stays!r}, not {letter!r}")
            if letter == "f" and not self._has_choice[turn]:
                raise ShowhandError(f"{place}: player {seat} {_NO_CHOICE}")
            turn += (1 if letter == "f" else 2) << seat
        return turn


_NO_CHOICE = "has nothing more to put in, and so never folds"


def _all_in(line: str) -> str:
    return "c" if "p" in line else "p"


def push_fold(
    stacks: Amounts,
    blinds: Amounts = (1, 2),
    ante: float | Decimal = 0,
    prizes: Amounts | None = None,
    *,
    exploitability: float = 0.001,
    threads: int | None = None,
    progress: Progress = None,
) -> Chart:
    """An equilibrium for two to nine players, in chips, or by ICM if there are `prizes`.

    `stacks` are in the order of acting, so the blinds are last, and are as before any posting.
    It stops when no player can gain more than `exploitability` big blinds a hand.
    """
    chips, (small, big) = _read_stacks(stacks), _read_blinds(blinds)
    for seat, stack in enumerate(chips):
        if stack > MOST_BIG_BLINDS * big:
            raise ShowhandError(
                f"stacks[{seat}] may be at most {MOST_BIG_BLINDS:,} big blinds, "
                f"not {stack:g} with a big blind of {big:g}"
            )
    ante = _checks.real("ante", float(ante) if isinstance(ante, Decimal) else ante, 0, MOST_AMOUNT)
    paid = None if prizes is None else _read_prizes(prizes, len(chips))
    target = _checks.real("exploitability, in big blinds,", exploitability, LEAST_EXPLOITABILITY, 1)
    threads = every_core() if threads is None else _checks.threads(threads)
    check_progress(progress)

    due = np.array([0] * (len(chips) - 2) + [small, big]) + ante
    # The core counts in big blinds. What is at stake in prizes is worth all the chips in play.
    at_stake = np.array(paid or [0]) - (paid or [0])[-1]
    unit = big * at_stake.sum() / sum(chips) if paid else big
    heads_up = len(chips) == 2
    shares, gains, has_choice, found = _core.push_fold(
        [stack / big for stack in chips],
        (np.minimum(due, chips) / big).tolist(),
        (at_stake / unit).tolist() if paid else [],
        matchups(stage(progress, 0, 0.8)) if heads_up else None,
        target,
        threads,
        stage(progress, 0.8 * heads_up, 1),
    )
    if found > target:
        message = f"push_fold stopped at an exploitability of {found:.2g} big blinds"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    if progress:
        progress(1.0)
    return Chart(chips, (small, big), ante, paid, found, shares, gains * unit, has_choice)


def matchups(progress: Progress = None) -> tuple[Array, Array]:
    """For each two classes: the pairs of hands that share no card, and the first's equity."""
    global _matchups
    if _matchups is None:
        _matchups = _core.count_matchups(progress)
    return _matchups


def _read_stacks(given: Amounts) -> tuple[float, ...]:
    stacks = amounts("stacks", given, MOST_PLAYERS + 1, LEAST_AMOUNT)
    if not 2 <= len(stacks) <= MOST_PLAYERS:
        found = len(stacks) if len(stacks) < 2 else "more"
        raise ShowhandError(f"push_fold takes 2 to {MOST_PLAYERS} stacks, not {found}")
    return tuple(stacks)


def _read_blinds(given: Amounts) -> list[float]:
    blinds = amounts("blinds", given, 3)
    if len(blinds) != 2 or blinds[1] < max(blinds[0], LEAST_AMOUNT):
        raise ShowhandError(
            f"blinds must be the small and then the big, of at least {LEAST_AMOUNT}, "
            f"not {_checks.show(given)}"
        )
    return blinds


def _read_prizes(given: Amounts, players: int) -> tuple[float, ...]:
    """One for each place. As in `icm`, those below the last player's are already paid."""
    prizes = amounts("prizes", given, players)
    prizes += [0.0] * (players - len(prizes))
    for place, (higher, lower) in enumerate(pairwise(prizes), 1):
        if lower > higher:
            raise ShowhandError(
                f"prizes start at first place and may not rise, but prizes[{place}] is {lower:g} "
                f"after {higher:g}"
            )
    if prizes[0] - prizes[-1] < LEAST_AMOUNT:
        raise ShowhandError(f"prizes leave nothing to play for: every place gets {prizes[0]:g}")
    return tuple(prizes)
