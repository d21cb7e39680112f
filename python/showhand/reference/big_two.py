"""Big Two's plays, found by trying every subset of a hand."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from ..cards import Card, Cards, parse
from ..errors import CardError
from .hints import Style, hint_key

_RANKS = "3456789TJQKA2"
_KINDS = ("single", "pair", "triple", "straight", "flush", "full_house", "quads", "straight_flush")
_BOMBS = ("quads", "straight_flush")

# From the lowest up. Each straight is written so that its leading card comes last.
_PLAIN = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")
_STRAIGHTS = {
    "deuces_high": (*_PLAIN, "34562", "345A2"),
    "taiwan": ("A2345", *_PLAIN, "34562"),
    "poker": ("A2345", "23456", *_PLAIN),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Hong Kong's by default."""

    suit_order: str = "shcd"
    straights: str = "deuces_high"
    triples: bool = True
    flushes: bool = True
    flush_by_suit: bool = False
    like_beats_like: bool = False
    bombs: bool = False


HONG_KONG = Rules()
TAIWAN = Rules(
    suit_order="shdc", straights="taiwan", flushes=False, like_beats_like=True, bombs=True
)


class Play(NamedTuple):
    kind: str
    cards: tuple[Card, ...]
    strength: tuple[int, ...]
    """Among plays of one kind, higher wins."""


def readings(cards: Cards, rules: Rules = HONG_KONG) -> list[Play]:
    """The play that all these cards make, if any."""
    return _readings(_read(cards), rules)


def beats(play: Play, other: Play, rules: Rules = HONG_KONG) -> bool:
    if play.kind == other.kind:
        return play.strength > other.strength
    higher_kind = _KINDS.index(play.kind) > _KINDS.index(other.kind)
    if rules.bombs and play.kind in _BOMBS:
        return higher_kind
    return higher_kind and len(play.cards) == len(other.cards) and not rules.like_beats_like


def plays(hand: Cards, to_beat: Play | None = None, rules: Rules = HONG_KONG) -> list[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind and strength."""
    cards = _read(hand)
    found = [
        play
        for size in range(1, 6)
        for subset in combinations(cards, size)
        for play in _readings(subset, rules)
        if to_beat is None or beats(play, to_beat, rules)
    ]
    return sorted(found, key=lambda play: (_KINDS.index(play.kind), play.strength))


def hints(hand: Cards, to_beat: Play | None = None, rules: Rules = HONG_KONG) -> list[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    style, held = Style((5, 0, 0), low_runs=True, quads_are_bombs=rules.bombs), _read(hand)

    def key(play: Play) -> tuple[object, ...]:
        bomb = 1 + _BOMBS.index(play.kind) if rules.bombs and play.kind in _BOMBS else 0
        return hint_key(style, held, play.cards, _KINDS.index(play.kind), play.strength, bomb)

    return sorted(plays(hand, to_beat, rules), key=key)


def _read(given: Cards) -> tuple[Card, ...]:
    cards = tuple(parse(given))
    for card in cards:
        if card.is_joker:
            raise CardError(f"joker {card}: Big Two has no jokers")
        if cards.count(card) > 1:
            raise CardError(f"{card} appears twice")
    return cards


def _readings(cards: tuple[Card, ...], rules: Rules) -> list[Play]:
    # Each card as (rank, suit), where higher is better; the best card comes first.
    worst_suit_first = rules.suit_order[::-1]
    values = [(_RANKS.index(text[0]), worst_suit_first.index(text[1])) for text in map(str, cards)]
    values.sort(reverse=True)
    ranks = [rank for rank, _ in values]
    groups = Counter(ranks).most_common()
    shape = [count for _, count in groups]

    if shape in ([1], [2]) or (shape == [3] and rules.triples):
        return [Play(_KINDS[len(cards) - 1], cards, values[0])]
    if shape == [3, 2]:
        return [Play("full_house", cards, (groups[0][0],))]
    if shape == [4, 1]:
        return [Play("quads", cards, (groups[0][0],))]
    if shape != [1, 1, 1, 1, 1]:
        return []

    suited = len({suit for _, suit in values}) == 1
    suit_of = {_RANKS[rank]: suit for rank, suit in values}
    for place, straight in enumerate(_STRAIGHTS[rules.straights]):
        if set(straight) == suit_of.keys():
            kind = "straight_flush" if suited else "straight"
            return [Play(kind, cards, (place, suit_of[straight[-1]]))]
    if suited and rules.flushes:
        top, suit = values[0]
        first = (suit, top) if rules.flush_by_suit else (top, suit)
        return [Play("flush", cards, (*first, *ranks[1:]))]
    return []
