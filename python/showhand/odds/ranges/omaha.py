"""What `Range(text, game="omaha")` gives: four-card hands, each with a weight."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np

from ... import _checks
from ...cards import Card
from ...errors import RangeError
from . import Range
from .arrays import Array, combined
from .base import BaseRange
from .mappings import hand_mask
from .omaha_patterns import HANDS, SIZE
from .omaha_reading import read_omaha_mapping, read_omaha_range
from .omaha_writing import cards_of, write_omaha_range

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ...cards import Cards

_COMBO = np.dtype([("cards", np.uint64), ("weight", np.float64)])  # as the core lays it out


def _pack(masks: NDArray[np.uint64], weights: Array) -> bytes:
    combos = np.empty(len(masks), _COMBO)
    # Only proportions matter, and products of ten tiny weights would vanish.
    combos["cards"], combos["weight"] = masks, weights / weights.max()
    return combos.tobytes()


def without(packed: bytes, cards: int) -> dict[int, float] | bytes:
    """The hands that hold none of these cards, as `Spot` keeps them."""
    combos = np.frombuffer(packed, _COMBO)
    if cards:
        combos = combos.compress((combos["cards"] & np.uint64(cards)) == 0)
    if len(combos) < 2:
        return dict.fromkeys(combos["cards"].tolist(), 1.0)
    return _pack(combos["cards"], combos["weight"]) if cards else packed


class OmahaRange(BaseRange[tuple[Card, ...]]):
    """A range of four-card hands, from a text such as "AA**,KKQQds:0.5" or from a mapping."""

    _size = SIZE
    _masks: NDArray[np.uint64]  # rising
    _shares: Array

    def __new__(cls, text: object) -> Self:
        if isinstance(text, OmahaRange):
            return cls._of(text._spread())
        if isinstance(text, Range):
            raise RangeError("a two-card range cannot become an Omaha range")
        if isinstance(text, Mapping):
            return cls._of(read_omaha_mapping(text))
        if not isinstance(text, str):
            wanted = "a text such as 'AA**,KKQQds', or a mapping of hands to weights"
            raise _checks.wrong_type("an Omaha range", wanted, text)
        return cls._of(read_omaha_range(text))

    @classmethod
    def _of(cls, weights: Array) -> Self:
        (held,) = (weights > 0).nonzero()
        made = object.__new__(cls)
        vars(made).update(_masks=HANDS[held], _shares=weights[held])
        return made

    def _spread(self) -> Array:
        """A weight for every hand."""
        weights = np.zeros(len(HANDS))
        weights[HANDS.searchsorted(self._masks)] = self._shares
        return weights

    @cached_property
    def _is_random(self) -> bool:
        return len(self) == len(HANDS) and bool(np.ptp(self._shares) == 0)

    @cached_property
    def _combos(self) -> bytes:
        return _pack(self._masks, self._shares)

    def weight(self, cards: Cards) -> float:
        """The weight of four cards, given in any form and order; 0 if the range lacks them."""
        mask = hand_mask(cards, SIZE)
        place = self._masks.searchsorted(np.uint64(mask))
        held = place < len(self) and self._masks.item(place) == mask
        return self._shares.item(place) if held else 0.0

    def items(self) -> list[tuple[tuple[Card, ...], float]]:
        """Each hand with its weight, from the highest cards down."""
        hands = map(cards_of, self._masks.tolist())
        return sorted(zip(hands, self._shares.tolist(), strict=True), reverse=True)

    def _combined(self, sign: str, other: Self) -> Self:
        return self._of(combined(self._spread(), sign, other._spread()))

    def __len__(self) -> int:
        return len(self._masks)

    def _key(self) -> tuple[bytes, bytes]:
        return self._masks.tobytes(), self._shares.tobytes()

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, OmahaRange) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    @cached_property
    def _text(self) -> str:
        return write_omaha_range(self._spread())

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Range({str(self)!r}, game='omaha')"
