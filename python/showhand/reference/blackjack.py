"""Blackjack by trying every card in turn, in exact fractions. Only small shoes are quick enough.

A card is its value, 1 to 10, and a hand or a shoe is a sorted tuple of cards.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TypeAlias

Cards: TypeAlias = tuple[int, ...]
Bets: TypeAlias = tuple[tuple[int, int], ...]  # the total and the stake of each finished hand


@dataclass(frozen=True)
class House:
    hit_soft_17: bool
    double_after_split: bool
    max_hands: int
    surrender: bool
    blackjack_pays: Fraction
    peek: bool
    double_on: str
    resplit_aces: bool
    hit_split_aces: bool


def total(hand: Cards) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) + 10 <= 21 else sum(hand)


def is_soft(hand: Cards) -> bool:
    return total(hand) != sum(hand)


def is_blackjack(hand: Cards) -> bool:
    return len(hand) == 2 and total(hand) == 21


def plus(cards: Cards, *more: int) -> Cards:
    return tuple(sorted(cards + more))


def minus(cards: Cards, *gone: int) -> Cards:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def chances(cards: Cards) -> list[tuple[int, Fraction]]:
    if not cards:
        raise ValueError("the shoe ran out")
    return [(card, Fraction(count, len(cards))) for card, count in Counter(cards).items()]


class Spot:
    """Play against one up card. A `shoe` is every card unseen, so it includes the hole card."""

    def __init__(self, house: House, up: int) -> None:
        self.house, self.up = house, up
        for name in ("dealer", "_dealer_plays", "_draws", "_values", "_play_split"):
            setattr(self, name, cache(getattr(self, name)))

    def dealer(self, shoe: Cards) -> dict[int | str, Fraction]:
        """The chance of each way that the dealer ends, after the peek if there is one."""
        ends: dict[int | str, Fraction] = {}
        for hole, chance in self._holes(shoe):
            for end, p in self._dealer_plays(plus((self.up,), hole), minus(shoe, hole)).items():
                ends[end] = ends.get(end, 0) + chance * p
        return ends

    def action_values(
        self, hand: Cards, shoe: Cards, split: int | None = None
    ) -> dict[str, Fraction]:
        """`split` is the card that was split to start this hand."""
        if is_blackjack(hand) and split is None:
            return {
                "stand": self.house.blackjack_pays * (1 - self.dealer(shoe).get("blackjack", 0))
            }
        values = {a: x for a, x in self._values(hand, shoe).items() if self._may(a, hand, split)}
        if len(hand) == 2 and split is None:
            if self.house.surrender:
                values["surrender"] = Fraction(-1, 2)
            if hand[0] == hand[1] and self.house.max_hands > 1:
                values["split"] = self._play_split(hand[0], shoe, shoe, hand[:1], 1, ())
        return values

    def _holes(self, shoe: Cards) -> list[tuple[int, Fraction]]:
        peeks = self.house.peek
        return chances(tuple(c for c in shoe if not (peeks and is_blackjack((self.up, c)))))

    def _draws(self, shoe: Cards) -> list[tuple[int, Fraction]]:
        """The player's next card, which is any but the hole card."""
        found: dict[int, Fraction] = {}
        for hole, chance in self._holes(shoe):
            for card, p in chances(minus(shoe, hole)):
                found[card] = found.get(card, 0) + chance * p
        return list(found.items())

    def _dealer_plays(self, hand: Cards, shoe: Cards) -> dict[int | str, Fraction]:
        points = total(hand)
        if is_blackjack(hand):
            return {"blackjack": Fraction(1)}
        if points > 21:
            return {"bust": Fraction(1)}
        if points > 17 or (points == 17 and not (self.house.hit_soft_17 and is_soft(hand))):
            return {points: Fraction(1)}
        ends: dict[int | str, Fraction] = {}
        for card, chance in chances(shoe):
            for end, p in self._dealer_plays(plus(hand, card), minus(shoe, card)).items():
                ends[end] = ends.get(end, 0) + chance * p
        return ends

    def _settle(self, bets: Bets, shoe: Cards) -> Fraction:
        gain = Fraction(0)
        for end, chance in self.dealer(shoe).items():
            to_beat = end if isinstance(end, int) else {"bust": 0, "blackjack": 22}[end]
            for points, stake in bets:
                if points > 21 or points < to_beat:
                    gain -= chance * stake
                elif points > to_beat:
                    gain += chance * stake
        return gain

    def _may(self, action: str, hand: Cards, split: int | None) -> bool:
        house = self.house
        if action == "stand":
            return True
        if split == 1 and not house.hit_split_aces:
            return False
        if action == "hit":
            return True
        if split is not None and not house.double_after_split:
            return False
        totals = {"9-11": (9, 10, 11), "10-11": (10, 11)}
        return house.double_on == "any" or total(hand) in totals[house.double_on]

    def _values(self, hand: Cards, shoe: Cards) -> dict[str, Fraction]:
        """Of standing, hitting and doubling, whatever the house lets this hand do."""
        values = {"stand": self._settle(((total(hand), 1),), shoe)}
        if total(hand) < 21:
            hit = double = Fraction(0)
            for card, chance in self._draws(shoe):
                more, left = plus(hand, card), minus(shoe, card)
                hit += chance * max(self._values(more, left).values())
                if len(hand) == 2:
                    double += chance * self._settle(((total(more), 2),), left)
            values["hit"] = hit
            if len(hand) == 2:
                values["double"] = double
        return values

    def _play_split(
        self, pair: int, first: Cards, shoe: Cards, hand: Cards, waiting: int, done: Bets
    ) -> Fraction:
        """Plays `hand`, then the `waiting` hands of one card, and settles all against one dealer.

        `first` was the shoe when the pair was split. Under CDZ- a hand is played as if it had
        been dealt in place of the pair, whatever the other hands have drawn.
        """

        def finish(cards: Cards, stake: int, left: Cards) -> Fraction:
            bets = tuple(sorted((*done, (min(total(cards), 22), stake))))
            if not waiting:
                return self._settle(bets, left)
            return self._play_split(pair, first, left, (pair,), waiting - 1, bets)

        may_split = len(done) + 1 + waiting < self.house.max_hands
        if hand == (pair, pair) and may_split and (pair != 1 or self.house.resplit_aces):
            return self._play_split(pair, first, shoe, (pair,), waiting + 1, done)
        action = "hit"
        if len(hand) > 1:
            unsplit = self._values(hand, minus(plus(first, pair, pair), *hand))
            action = max((a for a in unsplit if self._may(a, hand, pair)), key=unsplit.__getitem__)
        if action == "stand":
            return finish(hand, 1, shoe)
        gain = Fraction(0)
        for card, chance in self._draws(shoe):
            more, left = plus(hand, card), minus(shoe, card)
            if action == "double":
                gain += chance * finish(more, 2, left)
            else:
                gain += chance * self._play_split(pair, first, left, more, waiting, done)
        return gain


def expected_return(house: House, shoe: Cards) -> Fraction:
    """With the best action for each first two cards, and no insurance."""
    gain = Fraction(0)
    for up, p_up in chances(shoe):
        spot = Spot(house, up)
        for a, p_a in chances(minus(shoe, up)):
            for b, p_b in chances(minus(shoe, up, a)):
                hand, left = plus((a,), b), minus(shoe, up, a, b)
                ends_at_once = Fraction(0)
                if house.peek:
                    ends_at_once += sum(p for hole, p in chances(left) if is_blackjack((up, hole)))
                value = Fraction(0) if is_blackjack(hand) else -ends_at_once
                if ends_at_once < 1:
                    value += (1 - ends_at_once) * max(spot.action_values(hand, left).values())
                gain += p_up * p_a * p_b * value
    return gain
