"""The poker evaluator against the reference, the known counts, treys and the UCI data."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
import pytest

import showhand as sh
from showhand import reference

POKER = sh.ranking("poker")
SLOW = reference.ranking("poker")
BITS = np.array([1 << 16 * (card % 4) + card // 4 for card in range(52)], np.uint64)

# Hands of each category from high card to straight flush, royals included; then distinct strengths.
COUNTS = {
    5: ([1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40], 7462),
    6: ([6612900, 9730740, 2532816, 732160, 361620, 205792, 165984, 14664, 1844], 6075),
    7: ([23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584], 4824),
}


@cache
def classes():
    """One hand of each five-card class, in random suits and order."""
    rng = random.Random(5)
    hands = []
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) == 1:
            continue
        suits = rng.sample(range(4), 4)
        hands.append([4 * rank + suits[place % 4] for place, rank in enumerate(ranks)])
        if len(set(ranks)) == 5:
            hands.append([4 * rank + suits[0] for rank in ranks])
    return [rng.sample(hand, 5) for hand in hands]


def narrow_pack(rng):
    """Few ranks or few suits, so that quads, full houses and straight flushes are common."""
    start = rng.randrange(-1, 12)
    run = [(start + step) % 13 for step in range(7)]  # may turn the corner at the ace
    ranks, suits = rng.choice(
        [
            (rng.sample(range(13), rng.randint(2, 4)), range(4)),
            (range(13), rng.sample(range(4), rng.randint(1, 2))),
            (run, rng.sample(range(4), rng.randint(1, 4))),
        ]
    )
    return [4 * rank + suit for rank in ranks for suit in suits]


@cache
def scored(size):
    """Hands and their reference strengths: every class of five cards, samples of six and seven."""
    rng = random.Random(size)
    if size == 5:
        hands = classes()
    else:
        hands = [rng.sample(range(52), size) for _ in range(3000)]
        hands += [rng.sample(narrow_pack(rng), size) for _ in range(5001)]
    return hands, [reference.evaluate(hand) for hand in hands]


def masks_of(hands):
    return BITS[np.array(hands)].sum(axis=1)


def test_the_reference_finds_7462_classes():
    hands, strengths = scored(5)
    assert len(hands) == len(set(strengths)) == 7462


@pytest.mark.parametrize("size", [6, 7])
def test_samples_are_rich_in_every_category(size):
    found = Counter(strength >> 26 for strength in scored(size)[1])
    assert min(found[category] for category in range(9)) > 100


@pytest.mark.parametrize("size", [5, 6, 7])
def test_every_entry_point_equals_the_reference(size, kernel):
    hands, expected = scored(size)
    masks = masks_of(hands)
    assert [sh.evaluate(hand) for hand in hands] == expected
    assert [sh.evaluate_mask(mask) for mask in masks.tolist()] == expected
    assert [POKER.evaluate(hand[:2], hand[2:]) for hand in hands] == expected
    rows = np.array(hands, np.uint8)
    for batch in hands, masks, rows, rows.astype(np.int64):
        assert sh.evaluate_many(batch).tolist() == expected
    assert POKER.evaluate_many(rows[:, :2], rows[:, 2:]).tolist() == expected


def test_one_batch_of_masks_may_mix_sizes(kernel):
    masks = np.concatenate([masks_of(scored(size)[0]) for size in (5, 6, 7)])
    expected = np.concatenate([scored(size)[1] for size in (5, 6, 7)])
    order = np.random.default_rng(1).permutation(len(masks))
    assert np.array_equal(sh.evaluate_many(masks[order]), expected[order])


@cache
def showdowns():
    rng = random.Random(9)
    deals = [rng.sample(range(rng.choice([0, 32]), 52), 9) for _ in range(600)]
    return deals, [SLOW.compare(deal[:2], deal[2:4], deal[4:]) for deal in deals]


def test_compare_on_a_shared_board_equals_the_reference(kernel):
    deals, expected = showdowns()
    assert set(expected) == {-1, 0, 1}
    assert [POKER.compare(deal[:2], deal[2:4], deal[4:]) for deal in deals] == expected
    rows = np.array(deals, np.uint8)
    assert POKER.compare_many(rows[:, :2], rows[:, 2:4], rows[:, 4:]).tolist() == expected


@cache
def all_masks(size):
    """Every set of `size` cards. The first comb(n, size) use only the cards below n."""
    if size == 1:
        return BITS
    fewer = all_masks(size - 1)
    return np.concatenate([fewer[: comb(top, size - 1)] | BITS[top] for top in range(52)])


def check_every_hand(size):
    found = Counter()
    for top in combinations(range(52), size - 5):
        below = all_masks(5)[: comb(min(top, default=52), 5)]
        strengths = sh.evaluate_many(below | BITS[list(top)].sum())
        values, counts = np.unique(strengths, return_counts=True)
        found.update(dict(zip(values.tolist(), counts.tolist(), strict=True)))
    by_category = [0] * 9
    for strength, count in found.items():
        by_category[min(sh.category(strength), sh.Category.STRAIGHT_FLUSH)] += count
    assert (by_category, len(found)) == COUNTS[size]
    assert found.keys() <= set(scored(5)[1])
    royals = found[reference.evaluate("As Ks Qs Js Ts")]
    assert royals == 4 * comb(47, size - 5)


@pytest.mark.parametrize("size", [5, 6])
def test_counts_over_every_hand(size, kernel):
    check_every_hand(size)


def test_counts_over_every_seven_card_hand():
    check_every_hand(7)


def test_categories_equal_the_reference():
    hands, strengths = scored(5)
    expected = [sh.Category[SLOW.category(hand)] for hand in hands]
    assert set(expected) == set(sh.Category) - {sh.Category.FIVE_OF_A_KIND}
    assert [sh.category(strength) for strength in strengths] == expected
    assert [POKER.category(strength) for strength in strengths] == expected
    assert sh.category_many(np.array(strengths, np.uint32)).tolist() == expected


def test_rank_class_counts_down_from_the_best_hand():
    best_first = sorted(scored(5)[1], reverse=True)
    expected = list(range(1, 7463))
    assert [sh.rank_class(strength) for strength in best_first] == expected
    assert sh.rank_class_many(np.array(best_first, np.uint32)).tolist() == expected


@pytest.mark.parametrize("size", [5, 6, 7])
def test_rank_class_equals_treys(size):
    treys = pytest.importorskip("treys")
    evaluator = treys.Evaluator()
    codes = [treys.Card.new(rank + suit) for rank in "23456789TJQKA" for suit in "cdhs"]
    for hand in scored(size)[0]:
        theirs = [codes[card] for card in hand]
        assert sh.rank_class(sh.evaluate(hand)) == evaluator.evaluate(theirs[:2], theirs[2:]), hand


@pytest.mark.parametrize("size", [5, 6, 7])
def test_describe_picks_the_best_five_in_reading_order(size):
    for cards, strength in zip(*scored(size), strict=True):
        hand = POKER.describe(cards)
        assert len(hand.cards) == 5
        assert set(hand.cards) <= set(cards)
        assert hand.stands_for == hand.cards
        assert hand.strength == reference.evaluate(hand.cards) == strength
        assert hand.category.name == SLOW.category(hand.cards)
        ranks = [card.rank for card in hand.cards]
        order = sorted(((ranks.count(rank), rank) for rank in ranks), reverse=True)
        expected = [rank for _, rank in order]
        assert ranks == ([3, 2, 1, 0, 12] if expected == [12, 3, 2, 1, 0] else expected)


@pytest.mark.parametrize(
    ("cards", "best", "english", "simplified", "traditional"),
    [
        ("2c 9d Kh 4s Jc 7d 3h", "Kh Jc 9d 7d 4s", "high card, king-jack-nine-seven-four",
         "高牌，K-J-9-7-4", "烏龍，K-J-9-7-4"),
        ("6c 6s Ah Td 3c 2d 9h", "6s 6c Ah Td 9h", "pair, sixes, ace-ten-nine kickers",
         "一对，6，单牌A-10-9", "一對，6，單牌A-10-9"),
        ("7s As 4d 8s 4h 7d 8c", "8s 8c 7s 7d As", "two pair, eights and sevens, ace kicker",
         "两对，8和7，单牌A", "兩對，8和7，單牌A"),
        ("Qc Qd Qh 2s 5c Kd", "Qh Qd Qc Kd 5c", "three of a kind, queens, king-five kickers",
         "三条，Q，单牌K-5", "三條，Q，單牌K-5"),
        ("Ac 2d 3h 4s 5c Kd Qh", "5c 4s 3h 2d Ac", "straight, five high",
         "顺子，A到5", "順子，A到5"),
        ("Ac 2d 3h 4s 5c 6d", "6d 5c 4s 3h 2d", "straight, six high",
         "顺子，2到6", "順子，2到6"),
        ("2h 5h 9h Jh Kh 3h As", "Kh Jh 9h 5h 3h", "flush, king-jack-nine-five-three",
         "同花，K-J-9-5-3", "同花，K-J-9-5-3"),
        ("3c 3d 3h Ks Kc 9d 9h", "3h 3d 3c Ks Kc", "full house, threes full of kings",
         "葫芦，3带K", "葫蘆，3帶K"),
        ("2c 2d 2h 2s 9c 9d Jh", "2s 2h 2d 2c Jh", "four of a kind, twos, jack kicker",
         "四条，2，单牌J", "鐵支，2，單牌J"),
        ("5d 6d 7d 8d 9d Ts Ad", "9d 8d 7d 6d 5d", "straight flush, nine high",
         "同花顺，5到9", "同花順，5到9"),
        ("9c Tc Jc Qc Kc Ac As", "Ac Kc Qc Jc Tc", "royal flush", "皇家同花顺", "同花大順"),
    ],
)  # fmt: skip
def test_describe_in_three_languages(cards, best, english, simplified, traditional):
    for lang, text in ("en", english), ("zh-Hans", simplified), ("zh-Hant", traditional):
        hand = POKER.describe(cards, lang=lang)
        assert (hand.cards, hand.text) == (sh.parse(best), text)


@pytest.mark.parametrize("lang", ["en", "zh-Hans", "zh-Hant"])
def test_each_class_has_its_own_words(lang):
    assert len({POKER.describe(hand, lang=lang).text for hand in classes()}) == 7462


@pytest.mark.parametrize("evaluate", [sh.evaluate, reference.evaluate], ids=["core", "reference"])
@pytest.mark.parametrize(
    ("cards", "error"),
    [
        ("As Ks Qs Js", sh.CardError),
        ("As Ks Qs Js Ts 9s 8s 7s", sh.CardError),
        ("As Ks Qs Js As", sh.CardError),
        ("As Ks Qs Js 大王", sh.CardError),
        ("As Ks Qs Js 1s", sh.CardError),
        ([], sh.CardError),
        (31, sh.CardError),
        ([0, 1, 2, 3, 54], sh.CardError),
        ([0, 1, 2, 3, -1], sh.CardError),
        ([0, 1, 2, 3, 2**64 + 4], sh.CardError),
        ([0, 1, 2, 3, 4.0], TypeError),
        ([5, 6, 2, 3, True], TypeError),
        ([0, 1, 2, 3, None], TypeError),
        (None, TypeError),
    ],
)
def test_core_and_reference_refuse_alike(evaluate, cards, error):
    with pytest.raises(error):
        evaluate(cards)


def test_uci_rows_get_their_labels(data, kernel):
    rows = np.loadtxt(data / "uci/poker-hand-training-true.data", int, delimiter=",")
    assert rows.shape == (25010, 11)
    suits = np.array(["cdhs".index(suit) for suit in "hsdc"])[rows[:, 0:10:2] - 1]
    hands = 4 * ((rows[:, 1:10:2] - 2) % 13) + suits
    labels = rows[:, 10].tolist()
    assert sh.category_many(sh.evaluate_many(hands)).tolist() == labels
    assert [sh.category(sh.evaluate(hand)) for hand in hands.tolist()] == labels
