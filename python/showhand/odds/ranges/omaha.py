"""What `Range(text, game="omaha")` gives: four-card hands, each with a weight."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from operator import sub
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from ... import _checks
from ...errors import RangeError
from . import Range
from .arrays import Array, combined
from .omaha_patterns import HANDS, SIZE
from .omaha_reading import four_cards, read_omaha_mapping, read_omaha_range
from .omaha_writing import cards_of, write_omaha_range

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ...cards import Card, Cards

_COMBO = np.dtype([("cards", np.uint64), ("weight", np.float64)])  # as the core lays it out
_MIXED = "an Omaha range and a two-card range cannot be combined"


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


def _two_cards_only(name: str) -> Callable[..., NoReturn]:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise RangeError(f"{name} is for two-card ranges, not for an Omaha range")

    return refuse


def fields_of(text: object) -> dict[str, Any]:
    if isinstance(text, OmahaRange):
        return vars(text)
    if isinstance(text, Range):
        raise RangeError("a two-card range cannot become an Omaha range")
    if isinstance(text, Mapping):
        return _fields(read_omaha_mapping(text))
    if not isinstance(text, str):
        wanted = "a text such as 'AA**,KKQQds', or a mapping of hands to weights"
        raise _checks.wrong_type("an Omaha range", wanted, text)
    return _fields(read_omaha_range(text))


def _fields(weights: Array) -> dict[str, Any]:
    (held,) = (weights > 0).nonzero()
    return {"_given": None, "_masks": HANDS[held], "_shares": weights[held]}


class OmahaRange(Range):
    """A range of four-card hands, from a text such as "AA**,KKQQds:0.5"."""

    _size = SIZE
    _masks: NDArray[np.uint64]  # rising
    _shares: Array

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
        mask = four_cards(cards)
        place = self._masks.searchsorted(np.uint64(mask))
        held = place < len(self) and self._masks.item(place) == mask
        return self._shares.item(place) if held else 0.0

    def items(self) -> list[tuple[tuple[Card, ...], float]]:  # type: ignore[override]
        """Each hand with its weight, from the highest cards down."""
        hands = map(cards_of, self._masks.tolist())
        return sorted(zip(hands, self._shares.tolist(), strict=True), reverse=True)

    matrix = _two_cards_only("matrix")
    grid = _two_cards_only("grid")
    weights = _two_cards_only("weights")
    order = _two_cards_only("order")
    breakdown = _two_cards_only("breakdown")

    def _repr_svg_(self) -> None:  # type: ignore[override]
        """There is no grid, so a notebook shows the text."""

    def _combined(self, sign: str, other: Range) -> Range:
        if not isinstance(other, OmahaRange):
            raise RangeError(_MIXED)
        result = object.__new__(OmahaRange)
        vars(result).update(_fields(combined(self._spread(), sign, other._spread())))
        return result

    def __ror__(self, other: object) -> Any:
        """Python asks a subclass first, even on the right."""
        if type(other) is Range:
            raise RangeError(_MIXED)
        return NotImplemented

    __rand__ = __rsub__ = __ror__

    def __len__(self) -> int:
        return len(self._masks)

    def _key(self) -> tuple[bytes, bytes]:
        return self._masks.tobytes(), self._shares.tobytes()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return isinstance(other, OmahaRange) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    @cached_property
    def _text(self) -> str:
        return write_omaha_range(self._spread())

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Range({str(self)!r}, game='omaha')"

    def __reduce__(self) -> tuple[Any, tuple[Any, ...]]:
        return (Range, (str(self), "omaha")) if self else (sub, (Range("AA", "omaha"),) * 2)
