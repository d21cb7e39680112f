"""The order in which a 提示 button offers plays, for every shedding game.

A rank is a number here: 0 for a three, 11 for an ace, 12 for a deuce, 13 and 14 for the jokers.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..cards import Card

ACE, TWO, SMALL_JOKER, BIG_JOKER = 11, 12, 13, 14


class Style(NamedTuple):
    """What is worth keeping together in a game."""

    shortest_runs: tuple[int, int, int]
    """Of single cards, pairs and trios; 0 if there is no such play."""
    low_runs: bool = False
    """Whether the ace and the deuce may come below the three."""
    quads_are_bombs: bool = True
    other_bomb: tuple[int, ...] = ()
    """The rank of each of its cards."""


def rank_of(card: Card) -> int:
    return SMALL_JOKER + card.suit if card.is_joker else (card.rank - 1) % 13


def hint_key(
    style: Style,
    hand: Iterable[Card],
    cards: Iterable[Card],
    kind: int,
    strength: Any,
    bomb: int = 0,
    wild: Iterable[Card] = (),
) -> tuple[Any, ...]:
    """Sorts the play of `cards` among a hand's. `bomb` is its class of bomb, from 1, if any."""
    hand, cards, wild = list(hand), list(cards), set(wild)
    held = Counter(rank_of(card) for card in hand if card not in wild)
    taken = Counter(rank_of(card) for card in cards if card not in wild)
    left = held - taken

    bombs = [Counter({rank: 4}) for rank in held if held[rank] >= 4 and style.quads_are_bombs]
    if style.other_bomb and Counter(style.other_bomb) <= held:
        bombs.append(Counter(style.other_bomb))
    lost = [ranks for ranks in bombs if not ranks <= left]
    spoiled = [ranks for ranks in lost if not bomb or any(left[rank] for rank in ranks)]

    armed = {rank for ranks in bombs for rank in ranks}
    cut_off = [
        rank
        for width in (1, 2, 3)
        for rank in _in_runs(style, held, width, armed) - _in_runs(style, left, width, armed)
        if left[rank] == width
    ]
    return (
        len(cards) < len(hand),
        bomb,
        len(spoiled),
        len(cards) - taken.total(),
        sum(held[rank] for rank in taken if left[rank]),
        len(cut_off),
        kind,
        len(cards),
        strength,
        sorted(taken.elements(), reverse=True),
    )


def _in_runs(style: Style, counts: Counter[int], width: int, barred: set[int]) -> set[int]:
    line = [*([ACE, TWO] if style.low_runs else []), *range(ACE + 1)]
    length = style.shortest_runs[width - 1]
    runs = [line[start : start + length] for start in range(len(line) - length + 1)]
    whole = [run for run in runs if all(counts[r] >= width and r not in barred for r in run)]
    return {rank for run in whole for rank in run}
