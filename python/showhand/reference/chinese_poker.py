"""Chinese poker: try all 72,072 arrangements, and settle one pair of players at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import TypeAlias

from ..cards import Card, Cards, parse
from .base import ACE, TWO, Score
from .five_card import classify, one_suit, ranks_of

Row: TypeAlias = tuple[Card, ...]

EXPONENTS = ((3, 4, 8), (6, 8, 48), (192, 256, 384))
ROW_PRICES = (
    {"TRIPS": 3},
    {"FULL_HOUSE": 2, "QUADS": 8, "STRAIGHT_FLUSH": 10, "ROYAL_FLUSH": 10},
    {"QUADS": 4, "STRAIGHT_FLUSH": 5, "ROYAL_FLUSH": 5},
)


def score(row: Sequence[Card]) -> Score:
    return classify(ranks_of(row), one_suit(row), TWO).score()


def arrangements(hand: Row) -> Iterator[tuple[Row, Row, Row]]:
    for front in combinations(hand, 3):
        rest = [card for card in hand if card not in front]
        for middle in combinations(rest, 5):
            yield front, middle, tuple(card for card in rest if card not in middle)


@cache
def percentiles(size: int) -> dict[int, float]:
    """For each strength, the share of all hands that are weaker, plus half of the equal ones."""
    hands: Counter[int] = Counter()
    for ranks in combinations_with_replacement(range(ACE, -1, -1), size):
        ways = prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        if len(set(ranks)) == 5:
            hands[classify(ranks, True, TWO).score()[0]] += 4
            ways -= 4
        hands[classify(ranks, False, TWO).score()[0]] += ways
    shares, weaker = {}, 0
    for strength in sorted(hands):
        shares[strength] = (weaker + hands[strength] / 2) / comb(52, size)
        weaker += hands[strength]
    return shares


def measure(scores: Sequence[Score], scoring: str, double_sweep: bool, row_bonuses: bool) -> float:
    """The expected gain of three rows against one opponent."""
    chances, value = [], 0.0
    for row, (strength, category) in enumerate(scores):
        share = percentiles(5 if row else 3)[strength]
        chance = sum(share**k for k in EXPONENTS[row]) / 3
        price = ROW_PRICES[row].get(category, 1) if row_bonuses else 1
        value += chance * price - (1 - chance)
        chances.append(chance)
    a, b, c = chances
    three, none = a * b * c, (1 - a) * (1 - b) * (1 - c)
    two = a * b * (1 - c) + a * (1 - b) * c + (1 - a) * b * c
    if scoring == "2-4":
        value += 2 * (two + three) - 1
    if scoring == "1-6":
        value += 3 * (three - none)
    if double_sweep:
        value += {"plain": 3, "2-4": 4, "1-6": 6}[scoring] * (three - none)
    return value


def suggest(
    hand: Cards,
    *,
    count: int = 1,
    scoring: str = "plain",
    double_sweep: bool = False,
    row_bonuses: bool = False,
) -> list[tuple[tuple[Row, Row, Row], float]]:
    """The best arrangements with their values, one for each triple of strengths."""
    cards = parse(hand)
    scored = {row: score(row) for size in (3, 5) for row in combinations(cards, size)}
    found = {}
    for rows in arrangements(cards):
        scores = front, middle, back = scored[rows[0]], scored[rows[1]], scored[rows[2]]
        if front <= middle <= back and scores not in found:
            found[scores] = rows, measure(scores, scoring, double_sweep, row_bonuses)
    return sorted(found.values(), key=lambda entry: -entry[1])[:count]


def is_run(row: Row) -> bool:
    high = sorted(card.rank for card in row)
    low = sorted(-1 if rank == ACE else rank for rank in high)
    return any(ranks == list(range(ranks[0], ranks[0] + len(row))) for ranks in (high, low))


def natural(hand: Cards) -> str | None:
    cards = parse(hand)
    ranks = ranks_of(cards)
    if len(set(ranks)) == 13:
        return "dragon"
    if sum(ranks.count(rank) % 2 for rank in set(ranks)) == 1:
        return "six_pairs"
    for name, fits in (("three_straights", is_run), ("three_flushes", one_suit)):
        fitting = [{row for row in combinations(cards, size) if fits(row)} for size in (3, 5)]
        for front in fitting[0]:
            for middle in fitting[1]:
                if tuple(card for card in cards if card not in front + middle) in fitting[1]:
                    return name
    return None


def row_results(first: Sequence[Score], second: Sequence[Score]) -> list[int]:
    """For each row, 1 if the first player wins it, -1 if the second does, and otherwise 0."""
    sound = [rows[0] <= rows[1] <= rows[2] for rows in (first, second)]
    if not all(sound):
        return [sound[0] - sound[1]] * 3
    return [(a > b) - (a < b) for a, b in zip(first, second, strict=True)]


def settle(
    table: Sequence[Cards],
    *,
    declared: Collection[int] = (),
    scoring: str = "plain",
    double_sweep: bool = False,
    double_table_sweep: bool = False,
    row_bonuses: bool = False,
) -> tuple[int, ...]:
    """Each seat's gain, from its 13 cards in the order front, middle, back."""
    hands, seats = [parse(hand) for hand in table], range(len(table))
    scores = [[score(hand[:3]), score(hand[3:8]), score(hand[8:])] for hand in hands]

    def claim(seat: int) -> int:
        return 0 if seat not in declared else 13 if natural(hands[seat]) == "dragon" else 3

    def sweeps_table(seat: int) -> bool:
        results = [row_results(scores[seat], scores[other]) for other in seats if other != seat]
        return len(results) > 1 and not declared and all(rows == [1, 1, 1] for rows in results)

    def gain(seat: int, other: int) -> int:
        if claim(seat) or claim(other):
            if claim(seat) == claim(other):
                return 0
            return claim(seat) if claim(seat) > claim(other) else -claim(other)
        results, units = row_results(scores[seat], scores[other]), 0
        for row, result in enumerate(results):
            _, category = scores[seat if result > 0 else other][row]
            units += result * (ROW_PRICES[row].get(category, 1) if row_bonuses else 1)
        lead = sum(results)
        if scoring == "2-4":
            units += (lead > 0) - (lead < 0)
        if scoring == "1-6" and abs(lead) == 3:
            units += lead
        if double_sweep and abs(lead) == 3:
            units *= 2
        if double_table_sweep and (sweeps_table(seat) or sweeps_table(other)):
            units *= 2
        return units

    return tuple(sum(gain(seat, other) for other in seats if other != seat) for seat in seats)
