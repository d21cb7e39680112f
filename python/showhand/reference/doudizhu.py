"""斗地主: read cards by trying every body, and list plays by trying every part of the hand.

Wild cards are tried as every rank.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from ..cards import Card, Cards, parse
from .hints import ACE, BIG_JOKER, SMALL_JOKER, TWO, Style, hint_key, rank_of

MOST_CARDS = 20
LETTERS = "3456789TJQKA2"
BOMB_TIER = 13  # a bomb with wild cards is so much weaker, and four of one wild rank stronger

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


def readings(cards: Cards, *, any_kickers: bool = False, wild: Sequence[str] = "") -> list[Play]:
    """Every way to read all these cards as one play. `wild` are ranks, a letter each."""
    held = tuple(sorted(parse(cards), key=lambda card: (rank_of(card), card)))
    counts = Counter(map(rank_of, held))
    if counts.keys() == {SMALL_JOKER, BIG_JOKER}:
        return [Play("rocket", held, BIG_JOKER)]
    if len(held) > MOST_CARDS:
        return []
    wilds = [card for card in held if rank_of(card) in map(LETTERS.index, wild)]
    alone = len(counts) == 1
    found = {}
    for meant in [counts] if alone else _meanings(held, wilds):
        for kind in SHAPES:
            for body in _bodies(kind, meant, any_kickers):
                tier = (1 if alone else -1) if kind == "bomb" and wilds else 0
                strength = body[-1] + tier * BOMB_TIER
                found[kind, strength] = Play(kind, _laid_out(held, wilds, kind, body), strength)
    if not wild:
        return list(found.values())
    return sorted(
        found.values(), key=lambda p: (p.kind != "bomb", KINDS.index(p.kind), -p.strength)
    )


def beats(play: Play, other: Play) -> bool:
    if (play.kind, len(play.cards)) == (other.kind, len(other.cards)):
        return play.strength > other.strength
    return play.kind == "rocket" or (play.kind == "bomb" and other.kind != "rocket")


def plays(
    hand: Cards, to_beat: Play | None = None, *, any_kickers: bool = False, wild: Sequence[str] = ""
) -> list[Play]:
    """The hand's plays that beat `to_beat`, or all of them, with the lowest suits."""
    held = sorted(parse(hand))
    piles = [[card for card in held if rank_of(card) == rank] for rank in range(BIG_JOKER + 1)]
    found = []
    for taken in product(*(range(len(pile) + 1) for pile in piles)):
        cards = [card for pile, count in zip(piles, taken, strict=True) for card in pile[:count]]
        found += readings(cards, any_kickers=any_kickers, wild=wild)
    found.sort(key=lambda play: (KINDS.index(play.kind), len(play.cards), play.strength))
    return [play for play in found if to_beat is None or beats(play, to_beat)]


def hints(
    hand: Cards, to_beat: Play | None = None, *, any_kickers: bool = False, wild: Sequence[str] = ""
) -> list[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    style = Style((5, 3, 2), other_bomb=(SMALL_JOKER, BIG_JOKER))
    held = parse(hand)
    wilds = [card for card in held if rank_of(card) in map(LETTERS.index, wild)]

    def key(play: Play) -> tuple[object, ...]:
        kind, cards, strength = play
        bomb = {"bomb": 2 + strength // BOMB_TIER, "rocket": 4}.get(kind, 0)
        spent = sorted(rank_of(card) for card in cards if card in wilds)
        return hint_key(style, held, cards, KINDS.index(kind), strength, bomb, wilds), spent

    return sorted(plays(hand, to_beat, any_kickers=any_kickers, wild=wild), key=key)


def _meanings(held: Sequence[Card], wilds: Sequence[Card]) -> Iterator[Counter[int]]:
    """The ranks that the cards may stand for, with at most four of each."""
    naturals = [rank_of(card) for card in held if card not in wilds]
    for ranks in combinations_with_replacement(range(TWO + 1), len(wilds)):
        counts = Counter([*naturals, *ranks])
        if all(count <= 4 for count in counts.values()):
            yield counts


def _laid_out(
    held: Sequence[Card], wilds: Sequence[Card], kind: str, body: range
) -> tuple[Card, ...]:
    """The body, with the lowest wild cards where it has too few of a rank, and then the kickers."""
    width = SHAPES[kind][0]
    piles = [[card for card in held if rank_of(card) == rank][:width] for rank in body]
    spare = [card for card in wilds if not any(card in pile for pile in piles)]
    first = [pile[i] if i < len(pile) else spare.pop(0) for pile in piles for i in range(width)]
    return *first, *(card for card in held if card not in first)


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
