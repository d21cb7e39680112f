"""斗地主: read cards by trying every body, and list plays by trying every part of the hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from ..cards import Card, parse
from .hints import ACE, BIG_JOKER, SMALL_JOKER, TWO, Style, hint_key, rank_of

if TYPE_CHECKING:
    from ..cards import Cards

MOST_CARDS = 20

# A body is a run of ranks with the same number of cards of each; kickers come with each rank.
# kind: cards of a rank, the shortest and longest run, kickers to a rank, cards in a kicker
SHAPES = {
    "solo": (1, 1, 1, 0, 1),
    "pair": (2, 1, 1, 0, 1),
    "trio": (3, 1, 1, 0, 1),
    "trio_with_solo": (3, 1, 1, 1, 1),
    "trio_with_pair": (3, 1, 1, 1, 2),
    "solo_chain": (1, 5, 12, 0, 1),
    "pair_chain": (2, 3, 12, 0, 1),
    "trio_chain": (3, 2, 12, 0, 1),
    "plane_with_solos": (3, 2, 12, 1, 1),
    "plane_with_pairs": (3, 2, 12, 1, 2),
    "quad_with_solos": (4, 1, 1, 2, 1),
    "quad_with_pairs": (4, 1, 1, 2, 2),
    "bomb": (4, 1, 1, 0, 1),
}
KINDS = (*SHAPES, "rocket")


class Play(NamedTuple):
    """Equal to the `showhand.Play` with the same fields."""

    kind: str
    cards: tuple[Card, ...]
    strength: int


def readings(cards: Cards, *, any_kickers: bool = False) -> list[Play]:
    """Every way to read all these cards as one play."""
    held = tuple(sorted(parse(cards), key=lambda card: (rank_of(card), card)))
    counts = Counter(map(rank_of, held))
    if counts.keys() == {SMALL_JOKER, BIG_JOKER}:
        return [Play("rocket", held, BIG_JOKER)]
    if len(held) > MOST_CARDS:
        return []
    found = []
    for kind, (width, *_) in SHAPES.items():
        for body in _bodies(kind, counts, any_kickers):
            first = [c for rank in body for c in [c for c in held if rank_of(c) == rank][:width]]
            kickers = [card for card in held if card not in first]
            found.append(Play(kind, (*first, *kickers), body[-1]))
    return found


def beats(play: Play, other: Play) -> bool:
    if (play.kind, len(play.cards)) == (other.kind, len(other.cards)):
        return play.strength > other.strength
    return play.kind == "rocket" or (play.kind == "bomb" and other.kind != "rocket")


def plays(hand: Cards, to_beat: Play | None = None, *, any_kickers: bool = False) -> list[Play]:
    """The hand's plays that beat `to_beat`, or all of them, with the lowest suits."""
    held = sorted(parse(hand))
    piles = [[card for card in held if rank_of(card) == rank] for rank in range(BIG_JOKER + 1)]
    found = []
    for taken in product(*(range(len(pile) + 1) for pile in piles)):
        cards = [card for pile, count in zip(piles, taken, strict=True) for card in pile[:count]]
        found += readings(cards, any_kickers=any_kickers)
    found.sort(key=lambda play: (KINDS.index(play.kind), len(play.cards), play.strength))
    return [play for play in found if to_beat is None or beats(play, to_beat)]


def hints(hand: Cards, to_beat: Play | None = None, *, any_kickers: bool = False) -> list[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    style = Style((5, 3, 2), other_bomb=(SMALL_JOKER, BIG_JOKER))

    def key(play: Play) -> tuple[object, ...]:
        bomb = {"bomb": 1, "rocket": 2}.get(play.kind, 0)
        return hint_key(style, parse(hand), play.cards, KINDS.index(play.kind), play.strength, bomb)

    return sorted(plays(hand, to_beat, any_kickers=any_kickers), key=key)


def _bodies(kind: str, counts: Counter[int], any_kickers: bool) -> Iterator[range]:
    """The ranks of each body that makes the cards a play of this kind."""
    width, shortest, longest, kickers, kicker_size = SHAPES[kind]
    length, spare = divmod(counts.total(), width + kickers * kicker_size)
    if spare or not shortest <= length <= longest:
        return
    for top in sorted(counts):
        body = range(top - length + 1, top + 1)
        if (length > 1 and top > ACE) or any(counts[rank] < width for rank in body):
            continue
        rest = counts - Counter(dict.fromkeys(body, width))
        if any(count % kicker_size for count in rest.values()):
            continue
        if (any_kickers and kind.startswith(("plane", "quad"))) or _plain_kickers(rest, body):
            yield body


def _plain_kickers(rest: Counter[int], body: range) -> bool:
    """No card of the body's ranks, no bomb, no rocket, and no trio that would extend the body."""
    beside = [rank for rank in (body[0] - 1, body[-1] + 1) if rank != TWO]
    return not (
        any(rank in body for rank in rest)
        or 4 in rest.values()
        or (SMALL_JOKER in rest and BIG_JOKER in rest)
        or any(rest[rank] == 3 for rank in beside)
    )
