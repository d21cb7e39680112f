"""A range's weights as an array, in which cards a < b have the index b * (b - 1) / 2 + a."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ... import _checks, _core
from ...errors import RangeError
from .hands import COMBINATIONS, combination, indexes
from .mappings import read_mapping, read_weight
from .terms import LEAST_WEIGHT

Array: TypeAlias = NDArray[np.float64]

_MASKS = np.array(list(indexes()), np.uint64)


def by_mask(weights: Array) -> dict[int, float]:
    (held,) = weights.nonzero()
    return dict(zip(_MASKS[held].tolist(), weights[held].tolist(), strict=True))


def read_array(given: Any) -> Array | dict[int, float]:
    """A checked copy."""
    if type(given) is not np.ndarray:
        if _has_labels(given):
            return read_mapping(given)
        if hasattr(given, "iloc") and set(given.index) == set(range(COMBINATIONS)):
            given = given.sort_index()  # the labels still say which hand, after `sort_values`
        given = _as_array(given)
    if given.shape != (COMBINATIONS,):
        raise _wrong_shape(given.shape)
    weights = None
    if given.dtype.kind in "fiub":
        given = given.astype(np.float64, copy=False)
        weights = _core.checked_weights(given, LEAST_WEIGHT)
    return _read_each(given.tolist()) if weights is None else weights


def _has_labels(given: Any) -> bool:
    """Whether it is a pandas Series that is indexed by anything but numbers."""
    kind = getattr(getattr(getattr(given, "index", None), "dtype", None), "kind", "i")
    return kind not in "iu" and given.ndim == 1


def _as_array(given: Any) -> NDArray[Any]:
    if isinstance(given, list | tuple):
        if len(given) != COMBINATIONS:
            raise _wrong_shape((len(given),))
        plain = set(map(type, given)) <= {float, np.float64, np.bool_}
        return np.fromiter(given, float if plain else object, COMBINATIONS)
    if np.ma.isMaskedArray(given) and given.shape == (COMBINATIONS,):
        return _as_array(given.tolist())  # in which a masked weight is None
    return np.asarray(given)


def _wrong_shape(shape: tuple[int, ...]) -> RangeError:
    return RangeError(f"an array of weights must have the shape ({COMBINATIONS},), not {shape}")


def _read_each(values: list[object]) -> Array:
    weights = np.empty(COMBINATIONS)
    for mask, index in indexes().items():
        try:
            weights[index] = read_weight(values[index])
        except (RangeError, TypeError) as error:
            cards = "".join(map(str, combination(mask)))
            raise _checks.at_place(f"index {index} ({cards})", error) from None
    if not weights.any():
        raise RangeError("the range is empty: every weight is 0")
    return weights


def combined(first: Array, sign: str, second: Array) -> Array:
    if sign == "-":
        # Rounded, so that 1 less 0.7 is the 0.3 that a text gives.
        weights = np.where(second > 0, (first - second).round(15), first)
        weights[weights < LEAST_WEIGHT] = 0
    else:
        weights = np.maximum(first, second) if sign == "|" else np.minimum(first, second)
    return weights
