"""跑得快: read cards by trying every body, and list plays by trying every part of the hand."""

from __future__ import annotations

from collections import Counter
from itertools import product
from typing import NamedTuple

from ..cards import Card, Cards, parse
from .hints import ACE, TWO, Style, hint_key, rank_of

_TRIOS = ("trio", "trio_with_solo", "trio_with_two")
KINDS = ("solo", "pair", *_TRIOS, "solo_chain", "pair_chain", "plane", "quad_with_three", "bomb")


class Rules(NamedTuple):
    ace_bomb: bool = False
    four_with_three: bool = False
    whole_bombs: bool = False


PLAIN = Rules()


class Play(NamedTuple):
    """Equal to the `showhand.Play` with the same fields."""

    kind: str
    cards: tuple[Card, ...]
    strength: int

    @property
    def length(self) -> int:
        """How many ranks its body has."""
        return self.strength - rank_of(self.cards[0]) + 1


def readings(cards: Cards, rules: Rules = PLAIN, *, last: bool = False) -> list[Play]:
    """Every way to read all these cards as one play, the highest first."""
    held = sorted(parse(cards), key=lambda card: (rank_of(card), card))
    counts = Counter(map(rank_of, held))
    if len(counts) == 1 and _bombs(counts, rules):
        return [Play("bomb", tuple(held), rank_of(held[0]))]
    found = []
    for width, top in product((1, 2, 3, 4), counts):
        for length in range(1, top + 2):
            body = range(top - length + 1, top + 1)
            if counts[body[0]] < width or (length > 1 and top > ACE):
                break
            if kind := _kind(width, length, len(held) - width * length, rules, last):
                first = [c for r in body for c in [c for c in held if rank_of(c) == r][:width]]
                found.append(Play(kind, (*first, *(c for c in held if c not in first)), top))
    return sorted(found, key=lambda play: (-play.strength, KINDS.index(play.kind), play.length))


def beats(play: Play, other: Play) -> bool:
    if play.kind == other.kind or {play.kind, other.kind} <= {*_TRIOS}:
        return play.length == other.length and play.strength > other.strength
    return play.kind == "bomb"


def plays(hand: Cards, to_beat: Play | None = None, rules: Rules = PLAIN) -> list[Play]:
    """The hand's plays that beat `to_beat`, or all of them, with the lowest suits."""
    held = sorted(parse(hand))
    piles = [[card for card in held if rank_of(card) == rank] for rank in range(TWO + 1)]
    kept = _bombs(Counter(map(rank_of, held)), rules) if rules.whole_bombs else set()
    found = []
    for taken in product(*(range(len(pile) + 1) for pile in piles)):
        cards = [card for pile, count in zip(piles, taken, strict=True) for card in pile[:count]]
        for play in readings(cards, rules, last=len(cards) == len(held)):
            whole = {play.strength} if play.kind in ("bomb", "quad_with_three") else set()
            if not (kept - whole) & set(map(rank_of, cards)):
                found.append(play)
    found.sort(key=lambda play: (KINDS.index(play.kind), play.length, play.strength))
    return [play for play in found if to_beat is None or beats(play, to_beat)]


def hints(hand: Cards, to_beat: Play | None = None, rules: Rules = PLAIN) -> list[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    style, held = Style((5, 2, 2), other_bomb=(ACE,) * 3 if rules.ace_bomb else ()), parse(hand)

    def key(play: Play) -> tuple[object, ...]:
        bomb = play.kind == "bomb"
        return hint_key(style, held, play.cards, KINDS.index(play.kind), play.strength, bomb)

    return sorted(plays(held, to_beat, rules), key=key)


def _bombs(counts: Counter[int], rules: Rules) -> set[int]:
    return {r for r, count in counts.items() if count == (3 if r == ACE and rules.ace_bomb else 4)}


def _kind(width: int, length: int, extras: int, rules: Rules, last: bool) -> str | None:
    """Of a body of `length` ranks with `width` cards of each."""
    if width == 3 and (extras == 2 * length or (last and extras < 2 * length)):
        return "plane" if length > 1 else _TRIOS[extras]
    if (width, length, extras) == (4, 1, 3) and rules.four_with_three:
        return "quad_with_three"
    if width == 2 and not extras:
        return "pair_chain" if length > 1 else "pair"
    if width == 1 and not extras:
        return "solo_chain" if length >= 5 else "solo" if length == 1 else None
    return None
