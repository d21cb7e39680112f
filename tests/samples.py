"""Seeded hands that are rich in rare categories, and checks of a ranking against its twin."""

import random
from functools import cache
from itertools import chain, combinations, pairwise
from typing import NamedTuple

import numpy as np

import showhand as sh
from showhand import reference
from showhand.cards.groups import read_ranks

BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in range(52)], np.uint64)
LANGUAGES = ("en", "zh-Hans", "zh-Hant")


class Rules(NamedTuple):
    """A ranking's name and options, from which both twins and their pack follow."""

    name: str
    pairs: tuple

    def __str__(self):
        return ",".join([self.name, *(f"{option}={value}" for option, value in self.pairs)])

    def option(self, name, default=None):
        return dict(self.pairs).get(name, default)

    @property
    def fast(self):
        return sh.ranking(self.name, **dict(self.pairs))

    @property
    def slow(self):
        return reference.ranking(self.name, **dict(self.pairs))

    @property
    def omaha(self):
        return self.name == "omaha" or self.option("omaha", False)

    @property
    def wild(self):
        return read_ranks("wild", self.option("wild", ""))

    @property
    def pack(self):
        lowest = {"short_deck": 16, "hong_kong": 24}.get(self.name, 0)
        return list(range(lowest, 54 if 13 in self.wild else 52)) * self.option("decks", 1)

    @property
    def shapes(self):
        """Each legal number of cards in the hand and, for Omaha, on the board."""
        if self.omaha:
            return [(hole, board) for hole in (4, 5, 6) for board in (3, 4, 5)]
        sizes = range(1 if self.option("partial") else 5, 8)
        fixed = {"deuce_seven": [5], "badugi": [4], "niuniu": [5]}
        return [(size, 0) for size in fixed.get(self.name, sizes)]


def rules(name, **options):
    return Rules(name, tuple(options.items()))


def draw(rng, rule, size):
    """Cards from the whole pack, or from few ranks, few suits, a run or the lowest ranks."""
    pack, wild = rule.pack, rule.wild
    ranks = sorted({card // 4 for card in pack} - {13})
    while True:
        start = rng.randrange(len(ranks))
        run = (ranks * 3)[start : start + rng.randint(5, 8)]  # may turn the corner at the ace
        kept, suits = rng.choice(
            [
                (ranks, 4),
                (rng.sample(ranks, rng.randint(1, 5)), 4),
                (ranks, rng.randint(1, 2)),
                (run, rng.randint(1, 4)),
                ([ranks[-1], *ranks[: rng.randint(4, 8)]], rng.randint(1, 4)),
                (ranks[-rng.randint(5, 6) :], rng.randint(1, 2)),
            ]
        )
        suits = rng.sample(range(4), suits)
        pool = [card for card in pack if card // 4 in kept and card % 4 in suits]
        wilds = [card for card in pack if card // 4 in wild and card not in pool]
        pool += rng.sample(wilds, min(len(wilds), rng.randint(0, 4)))
        if len(pool) >= size:
            return rng.sample(pool, size)


@cache
def scored(rule, shape, count):
    """Rows of hole cards and then board cards, and their reference strengths."""
    rng, slow, hole = random.Random(f"{rule} {shape}"), rule.slow, shape[0]
    rows = [draw(rng, rule, sum(shape)) for _ in range(count)]
    return rows, [slow.evaluate(row[:hole], row[hole:]) for row in rows]


def every_hand(pack, size):
    return np.fromiter(chain.from_iterable(combinations(pack, size)), np.uint8).reshape(-1, size)


def masks_of(rows):
    return BITS[np.asarray(rows)].sum(axis=1)


def assert_same(found, expected, rows):
    """Equal results, or a failure that shows the first hands that differ."""
    assert len(found) == len(expected)
    wrong = np.flatnonzero(np.asarray(found) != np.asarray(expected))
    assert not len(wrong), [(sh.parse(rows[i]), found[i], expected[i]) for i in wrong[:3]]


def check_entry_points(rule, shape, count):
    rows, expected = scored(rule, shape, count)
    fast, array = rule.fast, np.array(rows, np.uint8)
    hole = shape[0] if rule.omaha else (shape[0] + 1) // 2
    holes, boards = array[:, :hole], array[:, hole:]
    results = [
        [fast.evaluate(row[:hole], row[hole:]) for row in rows],
        fast.evaluate_many(holes, boards),
        fast.evaluate_many(holes.copy(), boards.copy(), threads=2),
        fast.evaluate_many(holes.astype(np.int64), boards.astype(np.int16)),
        fast.evaluate_many(holes.tolist(), boards),
    ]
    if not rule.omaha:
        results += [list(map(fast.evaluate, rows))]
        results += map(fast.evaluate_many, (rows, array, array.astype(np.int64)))
        plain = [i for i, row in enumerate(rows) if len(set(row)) == len(row) and max(row) < 52]
        found = fast.evaluate_many(masks_of(array[plain]))
        assert_same(found, np.array(expected)[plain], array[plain])
    for found in results:
        assert_same(found, expected, rows)


@cache
def duels(rule, shape):
    """A board, hands that do not use its cards, and their reference strengths, rising."""
    rng, slow = random.Random(f"duels {rule} {shape}"), rule.slow
    hole = shape[0] if rule.omaha else 2
    board = draw(rng, rule, sum(shape) - hole)
    rest = rule.pack
    for card in board:
        rest.remove(card)
    hands = [rng.sample(rest, hole) for _ in range(70)]
    return board, sorted((slow.evaluate(hand, board), hand) for hand in hands)


def check_shared_board(rule, shape):
    fast, (board, rising) = rule.fast, duels(rule, shape)
    strengths, hands = zip(*rising, strict=True)
    array = np.array(hands, np.uint8)
    assert_same(fast.evaluate_many(array, board), strengths, hands)
    expected = [int(better > worse) for worse, better in pairwise(strengths)]
    assert [fast.compare(b, a, board) for a, b in pairwise(hands)] == expected
    assert [-fast.compare(a, b, board) for a, b in pairwise(hands)] == expected
    assert fast.compare_many(array[1:], array[:-1], board).tolist() == expected
    assert (-fast.compare_many(hands[:-1], hands[1:], board)).tolist() == expected


def described(rule, shape, count):
    """Each sampled row with its `Hand`, whose strength and category are the reference's."""
    fast, slow, hole = rule.fast, rule.slow, shape[0]
    rows, strengths = scored(rule, shape, count)
    names = {}
    for row, strength, code in zip(rows, strengths, fast.category_many(strengths), strict=True):
        cards = sh.parse(row)
        if strength not in names:
            names[strength] = slow.category(cards[:hole], cards[hole:])
        hand = fast.describe(cards[:hole], cards[hole:])
        assert (hand.strength, hand.category.name) == (strength, names[strength]), cards
        assert fast.category(strength) is hand.category
        assert code == hand.category.value
        assert hand.category in fast.categories
        assert all(hand.cards.count(card) <= cards.count(card) for card in hand.cards), cards
        yield cards, hand


def reading_order(hand, ace_low=False):
    """The ranks that play, as they should be read: larger groups first, then higher ranks."""
    ranks = [card.rank for card in hand.stands_for]
    if hand.category.name.startswith("STRAIGHT") and 11 not in ranks:
        ace_low = True
    grouped = hand.category.name != "FLUSH"
    return sorted(
        ranks,
        key=lambda rank: (grouped and ranks.count(rank), (rank + ace_low) % 13),
        reverse=True,
    )
