"""The few bet sizes that stand for a whole range of legal amounts."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import cast

from ... import _checks
from ...engine import Action, Choice, Numbers
from ...engine.descriptor import BetSizes
from ...errors import ShowhandError

MOST_SIZES = 1000
_POT_SIZES = ("min", 0.5, 1, "all_in")

_action = lru_cache(maxsize=4096)(Action)  # found faster than it is made


class Sizes:
    """Actions of one kind, numbered from `first`."""

    def __init__(
        self, kind: str, sizes: BetSizes, first: int, usual: Sequence[float | str] = _POT_SIZES
    ) -> None:
        sizes = usual if sizes is None else sizes
        if isinstance(sizes, str | bytes | dict | set) or not hasattr(sizes, "__len__"):
            raise _checks.wrong_type("bet_sizes", 'a list of numbers, "min" and "all_in"', sizes)
        if not 1 <= len(sizes) <= MOST_SIZES:
            raise ShowhandError(f"bet_sizes must have 1 to {MOST_SIZES} entries, not {len(sizes)}")
        self.kind, self.first = kind, first
        self.names: list[str] = []
        self._sizes: list[str | tuple[int, int]] = []
        for index, size in enumerate(sizes):
            place = f"bet_sizes[{index}]"
            if isinstance(size, str):
                text = _checks.choice(place, size, ("min", "all_in"))
                self._sizes.append(text)
            else:
                number = _checks.real(place, size, 0.001, 10**6)
                text = f"{number:g}"
                # 0.29 of 100 chips is 29 and a third of 99 is 33, which floats would miss.
                self._sizes.append(Fraction(number).limit_denominator(10**6).as_integer_ratio())
            if f"{kind} {text}" in self.names:
                raise ShowhandError(f"{place} repeats {text}")
            self.names.append(f"{kind} {text}")

    def facts(self) -> dict[str, object]:
        """For `Sizes` in cpp/envs."""
        ratios = ((int(s != "min"), 0) if isinstance(s, str) else s for s in self._sizes)
        return {"first_size": self.first, "sizes": [part for ratio in ratios for part in ratio]}

    def offers(self, choice: Choice, base: int, unit: int) -> dict[int, Action]:
        """A number stands for `base` and that many units, rounded down into the legal amounts."""
        legal = cast(range, cast(Numbers, choice).values)
        least, most, step = legal.start, legal[-1], legal.step
        offers = {}
        for number, size in enumerate(self._sizes, self.first):
            if isinstance(size, str):
                amount = least if size == "min" else most
            else:
                amount = base + unit * size[0] // size[1]
                amount = least if amount < least else most if amount > most else amount
            offers[number] = _action(self.kind, amount - (amount - least) % step)
        return offers
