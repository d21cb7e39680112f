"""Reads a mapping from hands to weights into a weight for each combination's mask."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ... import _checks, _core
from ..._checks import show
from ...cards.card import JOKERS
from ...errors import CardError, RangeError, ShowhandError
from .reading import read_range
from .terms import LEAST_WEIGHT

MOST_KEYS = 10_000
_JOKERS = _core.mask(JOKERS)


def read_mapping(given: Mapping[Any, Any]) -> dict[int, float]:
    return read_keys(given, MOST_KEYS, _masks)


def read_keys(
    given: Mapping[Any, Any], most: int, masks_of: Callable[[object], Iterable[int]]
) -> dict[int, float]:
    """The weights above 0. Where keys overlap, the later one wins."""
    if len(given) > most:
        raise RangeError(f"a mapping of weights has at most {most} keys, not {len(given)}")
    weights: dict[int, float] = {}
    for key, value in given.items():
        try:
            weight = read_weight(value)
            for mask in masks_of(key):
                weights[mask] = weight
        except (ShowhandError, TypeError) as error:
            raise _checks.at_place(f"key {show(key)}", error) from None
    if not any(weights.values()):
        raise RangeError("the range is empty: no weight is above 0")
    return {mask: weight for mask, weight in weights.items() if weight}


def read_weight(value: object) -> float:
    if type(value) is float and LEAST_WEIGHT <= value <= 1:
        return value
    try:
        weight = _checks.real("a weight", int(value) if type(value) is bool else value, 0, 1)
    except ShowhandError as error:
        raise RangeError(str(error)) from None
    if 0 < weight < LEAST_WEIGHT:
        raise RangeError(f"the weight {weight} is under {LEAST_WEIGHT}; to leave it out, give 0")
    return abs(weight)  # of -0.0


def hand_mask(cards: Any, size: int) -> int:
    mask = _core.mask(cards)
    if mask.bit_count() != size:
        what = "a combination" if size == 2 else "a hand of an Omaha range"
        raise CardError(f"{what} has {size} cards, not {mask.bit_count()}")
    return mask


def _masks(key: object) -> Iterable[int]:
    if not isinstance(key, str):
        return one_mask(key)
    return _short_text(key) if len(key) < 8 else _masks_of_text(key)


def one_mask(cards: object, size: int = 2) -> tuple[int]:
    if (mask := hand_mask(cards, size)) & _JOKERS:
        raise CardError("a range holds no jokers")
    return (mask,)


def _masks_of_text(key: str) -> Iterable[int]:
    with suppress(CardError):
        return one_mask(key)
    named = read_range(key)
    if min(named.values()) < 1:
        raise RangeError("it has a weight of its own; give the weight as its value")
    return tuple(named)


_short_text = lru_cache(2048)(_masks_of_text)
