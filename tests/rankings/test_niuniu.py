"""The 牛牛 ranking against published counts and the reference."""

import math
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

import showhand as sh
from samples import (
    LANGUAGES,
    assert_same,
    check_entry_points,
    check_shared_board,
    described,
    every_hand,
    rules,
)
from showhand import NiuniuCategory as Niu

DEFAULT = rules("niuniu")
PLAIN = rules("niuniu", five_small=False, bomb=False, five_flowers=False)
RULES = [
    DEFAULT,
    PLAIN,
    rules("niuniu", four_flowers=True, five_small=False, suit_order="dchs"),
    rules("niuniu", four_flowers=True, five_flowers=False, bomb=False),
]
NIUNIU = DEFAULT.fast


def by_value(none, odd, even, five, ten, *specials):
    return [none, odd, even, odd, even, five, even, odd, even, odd, ten, *specials]


COUNTS = {
    DEFAULT: by_value(870_984, 171_288, 168_072, 177_408, 190_976, 0, 768, 608, 776),
    PLAIN: by_value(872_128, 171_304, 168_096, 177_424, 191_808),
}


@cache
def all_hands():
    return every_hand(range(52), 5)


@pytest.mark.parametrize("rule", COUNTS, ids=str)
def test_all_hands_give_the_published_counts(kernel, rule):
    categories = rule.fast.evaluate_many(all_hands()) >> 6
    assert np.bincount(categories).tolist() == COUNTS[rule]


@pytest.mark.parametrize("rule", COUNTS, ids=str)
def test_frequencies(rule):
    found = sh.frequencies(rule.fast, rounds=2000, players=10, seed=1)
    expected = {Niu(value): count for value, count in enumerate(COUNTS[rule]) if count}
    assert found.exact == expected
    assert sum(found.observed.values()) == 20_000
    assert found.p_value > 0.001


def test_four_flowers_come_out_of_niu_niu():
    exact, flowers = sh.frequencies(sh.ranking("niuniu", four_flowers=True)).exact, math.comb(12, 4)
    assert exact[Niu.FOUR_FLOWERS] == 4 * (flowers - 3)  # four kings and a ten are a bomb
    assert exact[Niu.FOUR_FLOWERS] + exact[Niu.NIU_NIU] == 190_976


@cache
def each_set_of_ranks(rule):
    """One hand for each of the 6,175, with suits that vary, and its reference strength."""
    sets = (ranks for ranks in combinations_with_replacement(range(13), 5) if ranks[0] != ranks[4])
    rows = [
        [4 * rank + (place + number) % 4 for place, rank in enumerate(ranks)]
        for number, ranks in enumerate(sets)
    ]
    return rows, list(map(rule.slow.evaluate, rows))


@pytest.mark.parametrize("rule", RULES, ids=str)
def test_every_set_of_ranks_and_every_entry_point(kernel, rule):
    rows, expected = each_set_of_ranks(rule)
    assert_same(list(map(rule.fast.evaluate, rows)), expected, rows)
    assert_same(rule.fast.evaluate_many(np.array(rows)), expected, rows)
    assert rule.fast.category_many(expected).tolist() == [each >> 6 for each in expected]
    check_entry_points(rule, (5, 0), 1000)
    check_shared_board(rule, (5, 0))


@pytest.mark.parametrize("rule", RULES, ids=str)
def test_the_ten_comes_first_and_the_words_name_the_card_that_breaks_ties(rule):
    suits = rule.fast.options["suit_order"][::-1]
    for cards, hand in described(rule, (5, 0), 1000):
        assert sorted(hand.cards) == sorted(cards)
        points = [min((card.rank + 1) % 13 + 1, 10) for card in hand.cards]
        if hand.category is Niu.BOMB:
            assert len({card.rank for card in hand.cards[:4]}) == 1
        elif any(sum(three) % 10 == 0 for three in combinations(points, 3)):
            assert sum(points[:3]) % 10 == 0
        leading = "A23456789TJQK"[hand.strength >> 2 & 15] + suits[hand.strength & 3]
        assert hand.text.endswith(f"led by {leading}")


@pytest.mark.parametrize(
    ("cards", "lang", "text"),
    [
        ("Ks Qh Jd Tc Ts", "en", "niu niu, king-queen-jack and ten-ten, led by Ks"),
        ("3s 7h Kd 4c 5s", "zh-Hant", "牛九，K-7-3配5-4，以方塊K為首"),
        ("9s 9h 2d 6c 5s", "en", "niu one, nine-nine-two and six-five, led by 9s"),
        ("As 2h 3d 4c Ks", "zh-Hans", "无牛，K-4-3-2-A，以黑桃K为首"),
        ("As Ah Ad Ac 4s", "zh-Hans", "五小牛，4-A-A-A-A，以黑桃4为首"),
        ("As Ah Ad Ac 5s", "en", "bomb, four aces, led by As"),
        ("Ks Kh Kd Kc Qs", "zh-Hans", "炸弹，四张K，以黑桃K为首"),
        ("Kd Kc Qd Jc Js", "en", "five flowers, king-king-queen-jack-jack, led by Kc"),
        ("2s 3h 5d Kc As", "en", "niu one, five-three-two and king-ace, led by Kc"),
    ],
)
def test_words(cards, lang, text):
    assert NIUNIU.describe(cards, lang=lang).text == text


def test_each_category_has_its_own_name():
    for lang in LANGUAGES:
        assert max(Counter(category.label(lang) for category in Niu).values()) == 1


@pytest.mark.parametrize(
    ("better", "worse", "reason"),
    [
        ("Kc 3h 7d 4h 5h", "3s 7h Kd 4c 5s", "suit"),
        ("2s 3h 5d Kc As", "Qs Jh Td 9c 2h", "rank"),
        ("2s 2h 2d 2c 3s", "As Ah Ad Ac Ks", "rank"),
        ("As Ah Ad Ac 4s", "Ks Kh Kd Kc Qs", "category"),
    ],
)
def test_showdown(better, worse, reason):
    result = sh.showdown([worse, better], ranking="niuniu")
    assert (result.winners, result.decided_by(0, 1)) == ((1,), reason)
    assert NIUNIU.compare(better, worse) == 1


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ("As Ks Qs Js", "5 cards, not 4"),
        ("As Ks Qs Js Ts 9s", "5 cards, not 6"),
        ("As Ks Qs Js As", "duplicate card As"),
        ("As Ks Qs Js X1", "X1"),
    ],
)
def test_impossible_hands_are_refused(kernel, cards, problem):
    rows = np.array([sh.parse(cards)] * 70)
    for call, given in (
        (NIUNIU.evaluate, cards),
        (NIUNIU.describe, cards),
        (NIUNIU.evaluate_many, rows),
    ):
        with pytest.raises(sh.CardError, match=problem):
            call(given)


@pytest.mark.parametrize("number", [0, 13 << 2, 11 << 6 | 48, 14 << 6 | 4 << 2, 15 << 6 | 8, 2**31])
def test_other_numbers_have_no_category(number):
    with pytest.raises(sh.ShowhandError, match=str(number)):
        NIUNIU.category(number)
