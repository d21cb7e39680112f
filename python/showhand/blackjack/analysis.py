"""Exact values, from the core."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from .. import _checks, _core
from .._checks import show
from ..cards import Card
from ..errors import CardError, ShowhandError
from .rules import Rules, check_rules, read_values, total_of

if TYPE_CHECKING:
    from ..cards import Cards
    from .strategy import Strategy

Shoe: TypeAlias = Mapping[str, int] | Sequence[int]

NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
MOVES = _core.BLACKJACK_MOVES
MOST_OF_A_VALUE = 10**6


def dealer_probabilities(
    up: Cards, rules: Rules | None = None, *, shoe: Shoe | None = None, peeked: bool = False
) -> dict[int | str, float]:
    """The chances of 17 to 21, "blackjack" and "bust"; if `peeked`, given no blackjack.

    `shoe` is what is left, without the up card; by default, the rest of a full shoe.
    """
    rules, card = check_rules(rules), read_up_card(up)
    counts = _remaining(rules, shoe, [card])
    totals, blackjack, bust = _core.dealer_finals(rules._fields(), counts, sum(counts), card)
    share = 1.0
    if _checks.flag("peeked", peeked):
        share, blackjack = 1 - blackjack, 0.0
        if share < 1e-12:
            raise ShowhandError("every card left gives the dealer blackjack")
    chances: dict[int | str, float] = {17 + i: max(p, 0) / share for i, p in enumerate(totals)}
    return {**chances, "blackjack": blackjack, "bust": bust / share}


def action_values(
    hand: Cards,
    up: Cards,
    rules: Rules | None = None,
    *,
    shoe: Shoe | None = None,
    after_split: bool = False,
) -> dict[str, float]:
    """The value of each allowed action for a bet of one, best first, once the dealer has peeked.

    `shoe` is what is left, without the hand and the up card; by default, the rest of a full shoe.
    With `after_split`, the hand's first card was split, and it is not split again.
    """
    rules, card, values = check_rules(rules), read_up_card(up), read_values(hand)
    if len(values) < 2:
        raise CardError(f"a hand has at least 2 cards, not {len(values)}")
    if sum(values) > 21:
        raise CardError(f"the hand {show(hand)} is bust, with {total_of(values).value}")
    split = values[0] if _checks.flag("after_split", after_split) else 0
    if split and rules.max_hands == 1:
        raise ShowhandError("after_split contradicts max_hands=1")
    held = counts_of(values)
    left = _remaining(rules, shoe, [*values, card, *[split] * bool(split)])
    before = [a + b for a, b in zip(left, held, strict=True)]
    (found,) = _core.hand_values(rules._fields(), before, card, [held], split)
    return dict(sorted(allowed_moves(found).items(), key=lambda item: -item[1]))


def expected_return(
    rules: Rules | None = None,
    *,
    shoe: Shoe | None = None,
    strategy: Strategy | None = None,
    threads: int = 1,
) -> float:
    """The player's mean gain as a fraction of the bet, off the top of a full shoe or of `shoe`.

    Play is the best for the cards in the hand, or by `strategy`. Splits follow the CDZ- convention.
    """
    from .strategy import check_strategy

    rules = check_rules(rules)
    cells = None if strategy is None else check_strategy(strategy)._cells
    counts = _remaining(rules, shoe, [])
    if sum(counts) < 4:
        raise ShowhandError(f"the shoe is too small: it has {sum(counts)} cards")
    return _core.expected_return(rules._fields(), counts, cells, threads)


def effects_of_removal(
    rules: Rules | None = None, *, shoe: Shoe | None = None, threads: int = 1
) -> dict[str, float]:
    """How `expected_return` changes when one card of each value in the shoe is taken out."""
    counts = _remaining(check_rules(rules), shoe, [])[1:]
    whole = expected_return(rules, shoe=counts, threads=threads)
    effects = {}
    for index, name in enumerate(NAMES):
        if counts[index]:
            less = [count - (i == index) for i, count in enumerate(counts)]
            effects[name] = expected_return(rules, shoe=less, threads=threads) - whole
    return effects


def allowed_moves(values: Sequence[float]) -> dict[str, float]:
    return {move: value for move, value in zip(MOVES, values, strict=True) if not math.isnan(value)}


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


def _remaining(rules: Rules, shoe: Shoe | None, seen: list[int]) -> list[int]:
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
