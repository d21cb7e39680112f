"""掼蛋: read cards by trying every card for each wild one, and list plays by trying every shape."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, permutations
from typing import Any, NamedTuple

from ..cards import Card, Cards, parse
from . import hints

RANKS = "23456789TJQKA"
JOKERS = ("X1", "X2")
LADDER = "A" + RANKS
SEQUENCES = {"straight": (5, 1), "plate": (2, 3), "tube": (3, 2)}  # ranks, and cards of each
KINDS = (
    *("single", "pair", "trio", "trio_with_pair", *SEQUENCES),
    *("bomb", "straight_flush", "four_jokers"),
)
STYLE = hints.Style((5, 3, 2), low_runs=True, other_bomb=(hints.SMALL_JOKER, hints.BIG_JOKER) * 2)
BOMBS = [
    *(("bomb", 4), ("bomb", 5), ("straight_flush", 5)),
    *(("bomb", size) for size in range(6, 11)),
    ("four_jokers", 4),
]


class Play(NamedTuple):
    """As `showhand.Play`, but the cards are sorted."""

    kind: str
    cards: tuple[Card, ...]
    strength: int


def readings(cards: Cards, level: str = "7", *, joker_kickers: bool = True) -> set[Play]:
    """Every way to read all these cards as one play."""
    held = tuple(sorted(parse(cards)))
    natural = [str(card) for card in held if str(card) != level + "h"]
    if not natural:
        tries = [[level + "h"] * len(held)]
    else:  # suits count only in a flush, which has the first card's
        suit = "s" if natural[0] in JOKERS else natural[0][1]
        ways = combinations_with_replacement(RANKS, len(held) - len(natural))
        tries = [natural + [rank + suit for rank in ranks] for ranks in ways]
    return {
        Play(kind, held, strength)
        for texts in tries
        for kind, strength in _plain_readings(texts, level, joker_kickers)
    }


def beats(play: Play, other: Play) -> bool:
    """Whether one reading beats another."""
    mine, theirs = (play.kind, len(play.cards)), (other.kind, len(other.cards))
    if mine == theirs:
        return play.strength > other.strength
    return mine in BOMBS and (theirs not in BOMBS or BOMBS.index(mine) > BOMBS.index(theirs))


def plays(
    hand: Cards, to_beat: Play | None = None, level: str = "7", *, joker_kickers: bool = True
) -> set[Play]:
    """Each set of ranks and wild cards once for each reading; a straight flush for each suit."""
    held = sorted(map(str, parse(hand)))
    natural = [text for text in held if text != level + "h"]
    wild = [level + "h"] * (len(held) - len(natural))
    found = set()
    for texts in set(_parts(natural, wild, _shapes())):
        read = readings(texts, level, joker_kickers=joker_kickers)
        found |= {play for play in read if play.kind != "straight_flush"}
    for suit in "cdhs":
        suited = [text for text in natural if text[1] == suit]
        for texts in set(_parts(suited, wild, map(list, _runs(5)))):
            found |= {play for play in readings(texts, level) if play.kind == "straight_flush"}
    return {play for play in found if to_beat is None or beats(play, to_beat)}


def hint_key(hand: Cards, play: Play, level: str = "7") -> tuple[Any, ...]:
    """Sorts a play among the hand's, as hints."""
    held, wild, shape = parse(hand), Card(level + "h"), (play.kind, len(play.cards))
    heights = _heights(level)
    others = {heights[_rank(str(card))] for card in play.cards if card != wild} - {play.strength}
    carried = max(others, default=heights[level]) if play.kind == "trio_with_pair" else 0
    bomb = BOMBS.index(shape) + 1 if shape in BOMBS else 0
    kind, strength = KINDS.index(play.kind), (play.strength, carried)
    key = list(hints.hint_key(STYLE, held, play.cards, kind, strength, bomb, [wild]))
    if play.kind != "straight_flush":
        left = Counter(held) - Counter(play.cards)
        key[2] += len(_flush_suits({*held} - {wild}) - _flush_suits({*left} - {wild}))
    return tuple(key)


def _flush_suits(cards: set[Card]) -> set[str]:
    texts = set(map(str, cards))
    return {suit for suit in "cdhs" for run in _runs(5) if {r + suit for r in run} <= texts}


def _heights(level: str) -> dict[str, int]:
    return {rank: place for place, rank in enumerate([*RANKS, level, *JOKERS])}


def _rank(text: str) -> str:
    return text if text in JOKERS else text[0]


def _runs(length: int) -> list[str]:
    return [LADDER[low : low + length] for low in range(len(LADDER) - length + 1)]


def _plain_readings(
    texts: Sequence[str], level: str, joker_kickers: bool
) -> Iterator[tuple[str, int]]:
    counts = Counter(map(_rank, texts))
    ranks = sorted(counts, key=lambda rank: -counts[rank])
    sizes = [counts[rank] for rank in ranks]
    heights = _heights(level)
    if len(sizes) == 1:
        yield {1: "single", 2: "pair", 3: "trio"}.get(sizes[0], "bomb"), heights[ranks[0]]
    if sizes == [3, 2] and (joker_kickers or ranks[1] not in JOKERS):
        yield "trio_with_pair", heights[ranks[0]]
    if counts == {"X1": 2, "X2": 2}:
        yield "four_jokers", heights["X2"]
    for kind, (length, width) in SEQUENCES.items():
        for run in _runs(length) if sizes == [width] * length else ():
            if set(run) == set(ranks):
                yield kind, RANKS.index(run[-1])
                if kind == "straight" and len({text[1] for text in texts}) == 1:
                    yield "straight_flush", RANKS.index(run[-1])


def _shapes() -> Iterator[list[str]]:
    """The ranks of everything that might be a play."""
    ranks = [*RANKS, *JOKERS]
    yield from ([rank] * size for rank in ranks for size in range(1, 11))
    yield from ([trio] * 3 + [pair] * 2 for trio, pair in permutations(ranks, 2))
    yield from (list(run * width) for n, width in SEQUENCES.values() for run in _runs(n))
    yield [*JOKERS, *JOKERS]


def _parts(
    natural: Sequence[str], wild: Sequence[str], shapes: Iterator[list[str]]
) -> Iterator[tuple[str, ...]]:
    """The hand's cards for each shape, with wild cards in any of its places."""
    by_rank = {rank: [t for t in natural if _rank(t) == rank] for rank in (*RANKS, *JOKERS)}
    for shape in shapes:
        for used in range(min(len(wild), len(shape)) + 1):
            for rest in set(combinations(shape, len(shape) - used)):
                texts = [t for rank, n in Counter(rest).items() for t in by_rank[rank][:n]]
                if len(texts) == len(rest):
                    yield tuple(sorted([*texts, *wild[:used]]))
