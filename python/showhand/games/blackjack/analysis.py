"""Exact values, from the core."""

from __future__ import annotations

from ... import _checks, _core
from ..._checks import show
from ...cards import Cards
from ...errors import CardError, ShowhandError
from .house import Rules, check_rules, read_values, total_of
from .shoes import NAMES, Shoe, allowed_moves, counts_of, read_up_card, remaining
from .strategy import Strategy, check_strategy


def dealer_probabilities(
    up: Cards, rules: Rules | None = None, *, shoe: Shoe | None = None, peeked: bool = False
) -> dict[int | str, float]:
    """The chances of 17 to 21, "blackjack" and "bust"; if `peeked`, given no blackjack.

    `shoe` is what is left, without the up card; by default, the rest of a full shoe.
    """
    rules, card = check_rules(rules), read_up_card(up)
    counts = remaining(rules, shoe, [card])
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
    left = remaining(rules, shoe, [*values, card, *[split] * bool(split)])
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
    rules = check_rules(rules)
    cells = None if strategy is None else check_strategy(strategy)._cells
    counts = remaining(rules, shoe, [])
    if sum(counts) < 4:
        raise ShowhandError(f"the shoe is too small: it has {sum(counts)} cards")
    return _core.expected_return(rules._fields(), counts, cells, threads)


def effects_of_removal(
    rules: Rules | None = None, *, shoe: Shoe | None = None, threads: int = 1
) -> dict[str, float]:
    """How `expected_return` changes when one card of each value in the shoe is taken out."""
    counts = remaining(check_rules(rules), shoe, [])[1:]
    whole = expected_return(rules, shoe=counts, threads=threads)
    effects = {}
    for index, name in enumerate(NAMES):
        if counts[index]:
            less = [count - (i == index) for i, count in enumerate(counts)]
            effects[name] = expected_return(rules, shoe=less, threads=threads) - whole
    return effects
