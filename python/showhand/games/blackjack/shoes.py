"""Shoes, hands and moves as the core counts them: by value."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, TypeAlias

from ... import _checks, _core
from ..._checks import show
from ...cards import Card, Cards
from ...errors import CardError, ShowhandError
from .house import Rules, read_values

Shoe: TypeAlias = Mapping[str, int] | Sequence[int]

NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
MOST_OF_A_VALUE = 10**6


def allowed_moves(values: Sequence[float]) -> dict[str, float]:
    return {
        move: value
        for move, value in zip(_core.BLACKJACK_MOVES, values, strict=True)
        if not math.isnan(value)
    }


def counts_of(values: Sequence[int]) -> list[int]:
    """By value, with an unused entry 0, as the core takes shoes and hands."""
    return [values.count(value) for value in range(11)]


def by_value(name: str, given: Any, least: int, most: int) -> list[int]:
    """A whole number for each card value, from ten in a row (ace first) or a mapping by name."""
    if isinstance(given, Mapping):
        numbers = [0] * 11
        for key, number in given.items():
            values = read_values(str(key)) if isinstance(key, str | int) else []
            if len(values) != 1:
                raise ShowhandError(f"{name}: {show(key)} is not one of {', '.join(NAMES)}")
            numbers[values[0]] += _checks.integer(f"{name}[{show(key)}]", number, least, most)
        return numbers
    if isinstance(given, str | bytes | set) or not hasattr(given, "__len__"):
        raise _checks.wrong_type(name, "ten numbers, for the ace to the ten, or a mapping", given)
    if (count := _checks.length(given)) != len(NAMES):
        raise ShowhandError(f"{name} must have 10 numbers, for the ace to the ten, not {count}")
    named = zip(NAMES, given, strict=True)
    return [0, *(_checks.integer(f"{name}[{key!r}]", n, least, most) for key, n in named)]


def full_shoe(rules: Rules) -> list[int]:
    return [0, *[4 * rules.decks] * 9, 16 * rules.decks]


def read_up_card(up: Cards) -> int:
    if isinstance(up, Integral) and not isinstance(up, Card | bool):
        raise CardError(
            f"the up card {show(up)} could be a value or a card id; give a text or a Card"
        )
    values = read_values(up)
    if len(values) != 1:
        raise CardError(f"the dealer shows one card, not {len(values)}")
    return values[0]


def remaining(rules: Rules, shoe: Shoe | None, seen: list[int]) -> list[int]:
    if shoe is not None:
        return by_value("shoe", shoe, 0, MOST_OF_A_VALUE)
    counts = full_shoe(rules)
    for value, number in Counter(seen).items():
        if number > counts[value]:
            raise CardError(
                f"{number} cards of value {NAMES[value - 1]} are out, "
                f"but the shoe has only {counts[value]}"
            )
        counts[value] -= number
    return counts
