"""The three-card rankings against the reference, over all 22,100 hands under each option."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, permutations, product

import numpy as np
import pytest

import showhand as sh
from showhand import reference
from showhand.cards.groups import read_ranks

NAMES = ("zhajinhua", "teen_patti", "three_card_poker")
RULES = {
    **{name: (name, {}) for name in NAMES},
    "a23 second": ("zhajinhua", {"a23": "second"}),
    "a23 highest, aces": ("zhajinhua", {"a23": "highest", "special_235": "aces"}),
    "a23 none, no 235": ("zhajinhua", {"a23": "none", "special_235": "off"}),
    "straight over flush": ("zhajinhua", {"flush_over_straight": False}),
    "flush over straight": ("teen_patti", {"flush_over_straight": True, "a23": "lowest"}),
    "suits": ("zhajinhua", {"suit_order": "♠♥♣♦"}),
    "suits, 235": (
        "three_card_poker",
        {"suit_order": "dchs", "a23": "second", "special_235": "trips"},
    ),
    "muflis": ("zhajinhua", {"lowest_wins": True}),
    "muflis, suits": ("teen_patti", {"lowest_wins": True, "suit_order": "shdc"}),
    "ak47": ("teen_patti", {"wild": "AK47", "special_235": "aces"}),
    "jokers": ("zhajinhua", {"wild": "jokers"}),
    "wild deuces, suits": ("zhajinhua", {"wild": "2 jokers", "suit_order": "hsdc"}),
    "wild muflis": (
        "three_card_poker",
        {"wild": "5 jokers", "lowest_wins": True, "suit_order": "cdhs"},
    ),
}
each_rule = pytest.mark.parametrize("rule", RULES)


@cache
def rankings(rule):
    name, options = RULES[rule]
    return sh.ranking(name, **options), reference.ranking(name, **options)


@cache
def every_hand(deck):
    """Each hand once, its cards in a random order."""
    rng = random.Random(deck)
    return [rng.sample(hand, 3) for hand in combinations(range(deck), 3)]


@cache
def scored(rule):
    hands = every_hand(54 if "jokers" in RULES[rule][1].get("wild", "") else 52)
    return hands, list(map(rankings(rule)[1].evaluate, hands))


@cache
def duels(rule):
    """Pairs of hands with the reference's verdict: at random, nearly level, and around 2-3-5."""
    hands, strengths = scored(rule)
    rng = random.Random(rule)
    pairs = [rng.sample(hands, 2) for _ in range(300)]
    rising = [hand for _, hand in sorted(zip(strengths, hands, strict=True))]
    pairs += rng.sample(list(pairwise(rising)), 300)
    two_three_fives = list(product(range(4), range(4, 8), range(12, 16)))
    trips = [(card, card + 1, card + 3) for card in range(0, 52, 4)]
    pairs += product(two_three_fives, [trips[0], trips[11], trips[12]])
    pairs += product(two_three_fives[:2], trips + rng.sample(hands, 40) + two_three_fives)
    pairs += product(trips, rng.sample(rising[:300], 10))
    pairs += product([two_three_fives[1]], rng.sample(rising[-3000:], 150) + rising[-60:])
    pairs += [(b, a) for a, b in pairs]
    return pairs, [rankings(rule)[1].compare(a, b) for a, b in pairs]


@each_rule
def test_every_hand_equals_the_reference(rule, kernel):
    fast, _ = rankings(rule)
    hands, expected = scored(rule)
    assert list(map(fast.evaluate, hands)) == expected
    rows = np.array(hands, np.uint8)
    for order in permutations(range(3)):
        assert fast.evaluate_many(np.ascontiguousarray(rows[:, order])).tolist() == expected
    assert fast.evaluate_many(rows.astype(np.int64)).tolist() == expected
    natural = (rows < 52).all(axis=1)
    cards = rows[natural].astype(np.uint64)
    masks = (np.uint64(1) << 16 * (cards % 4) + cards // 4).sum(axis=1)
    assert np.array_equal(fast.evaluate_many(masks), np.array(expected)[natural])


@each_rule
def test_compare_equals_the_reference(rule, kernel):
    fast, _ = rankings(rule)
    pairs, expected = duels(rule)
    assert [fast.compare(a, b) for a, b in pairs] == expected
    rows = np.array(pairs, np.uint8)
    assert fast.compare_many(rows[:, 0].copy(), rows[:, 1].copy()).tolist() == expected
    assert fast.compare_many(rows[:, 0], rows[:, 1]).tolist() == expected


@each_rule
def test_category_of_every_strength_equals_the_reference(rule):
    fast, slow = rankings(rule)
    hands, strengths = scored(rule)
    examples = dict(sorted(zip(strengths, hands, strict=True)))
    expected = [sh.ThreeCardCategory[slow.category(hand)] for hand in examples.values()]
    assert list(map(fast.category, examples)) == expected
    values = fast.category_many(np.array(list(examples), np.uint32))
    assert values.tolist() == [category.value for category in expected]
    assert tuple(dict.fromkeys(expected)) == tuple(c for c in fast.categories if c in expected)


@each_rule
def test_describe_is_consistent_with_the_reference(rule):
    fast, _ = rankings(rule)
    name, options = RULES[rule]
    plain = reference.ranking(name, **options | {"wild": None})
    wild = read_ranks("wild", options.get("wild", ""))
    everything = list(zip(*scored(rule), strict=True))
    all_wild = [item for item in everything if {card // 4 for card in item[0]} <= wild]
    ace_two_three = [item for item in everything if {card // 4 for card in item[0]} == {12, 0, 1}]
    for cards, strength in random.Random(rule).sample(everything, 1000) + all_wild + ace_two_three:
        hand = fast.describe(cards)
        assert sorted(hand.cards) == sorted(cards)
        assert hand.strength == plain.evaluate(hand.stands_for) == strength
        assert hand.category.name == plain.category(hand.stands_for)
        for card, stands_for in zip(hand.cards, hand.stands_for, strict=True):
            assert card == stands_for or card.rank in wild
        ranks = [card.rank for card in hand.stands_for]
        order = sorted(((ranks.count(rank), rank) for rank in ranks), reverse=True)
        expected = [rank for _, rank in order]
        if expected == [12, 1, 0] and fast.options["a23"] == "lowest":
            expected = [1, 0, 12]
        assert ranks == expected


@pytest.mark.parametrize("name", NAMES)
def test_known_counts(name):
    ranking = sh.ranking(name)
    strengths = ranking.evaluate_many(np.array(every_hand(52))).tolist()
    assert len(set(strengths)) == 741
    assert Counter(ranking.category(strength).name for strength in strengths) == {
        "STRAIGHT_FLUSH": 48,
        "TRIPS": 52,
        "STRAIGHT": 720,
        "FLUSH": 1096,
        "PAIR": 3744,
        "HIGH_CARD": 16440,
    }


@pytest.mark.parametrize("rule", ["suits", "suits, 235", "muflis, suits"])
def test_a_suit_order_leaves_no_ties(rule):
    assert len(set(rankings(rule)[0].evaluate_many(every_hand(52)).tolist())) == 22100


both = pytest.mark.parametrize("build", [sh.ranking, reference.ranking], ids=["core", "reference"])


@both
@pytest.mark.parametrize(
    ("name", "options", "best_first"),
    [
        ("zhajinhua", {}, "2c2d2h AsKsQs As2s3s 2h4h7h AsKdQs 4c3d2d As2d3s AsAdKs 2s2d3s KsAd2s"),
        ("teen_patti", {}, "2c2d2h As2s3s AsKsQs As2d3s AsKdQs 4c3d2d AhKhJh 3s3d2s 2s2dAs"),
        ("three_card_poker", {}, "AsKsQs As2s3s AcAdAh 4c3d2d As2d3s AhKhJh AsAdKs AsKdJs"),
        ("zhajinhua", {"a23": "second"}, "AsKdQs As2d3s KsQdJs"),
        ("zhajinhua", {"a23": "none"}, "2s2d3s As4d2s As2d3s KsQdTs"),
        ("zhajinhua", {"suit_order": "shdc"}, "Ac9c5d Ks9c4c Kh9s4s Kh9d4s Kh9d4h"),
        ("zhajinhua", {"lowest_wins": True}, "5c3d2h 6c3d2h AsKdJs 2s2d3s 2c2d2h AcAdAh"),
        ("teen_patti", {"wild": "AK47"}, "4c7dKh QcQd7h 2c2d2h 4cQsJs 9c8d7h 4c9s2s 4c9s2d"),
        ("zhajinhua", {}, "2c3d5h AcAdAh"),
        ("zhajinhua", {}, "AcAdAh 2c3c5c 6c3d2h 2c3d5h"),
        ("zhajinhua", {"special_235": "aces"}, "KcKdKh 2c3d5h AcAdAh KcKdKh"),
        ("zhajinhua", {"special_235": "off"}, "2c2d2h 2s3d5h"),
        ("zhajinhua", {"wild": "jokers"}, "2c3d5h AcAd大王 2c3d小王"),
        ("zhajinhua", {"wild": "2"}, "9c9d9h 2c3d5h"),
    ],
)
def test_each_hand_beats_the_next(build, name, options, best_first):
    ranking = build(name, **options)
    for better, worse in pairwise(best_first.split()):
        assert (ranking.compare(better, worse), ranking.compare(worse, better)) == (1, -1), better


@both
def test_a_board_completes_both_hands(build):
    ranking = build("zhajinhua")
    assert ranking.evaluate("As Kd", "Qh") == ranking.evaluate("As Kd Qh")
    assert ranking.compare("2c 3d", "5s 5d", "5h") == 1


@pytest.mark.parametrize(
    ("cards", "english", "simplified", "traditional"),
    [
        ("9c Kd 4h", "high card, king-nine-four", "单张，K-9-4", "單張，K-9-4"),
        ("Ac 6d 6h", "pair, sixes, ace kicker", "对子，6，单牌A", "對子，6，單牌A"),
        ("3c Ad 2h", "straight, ace-two-three", "顺子，A-2-3", "順子，A-2-3"),
        ("2d Kd Ad", "flush, ace-king-two", "金花，A-K-2", "金花，A-K-2"),
        (
            "9s Ts 大王",
            "straight flush, jack high, X2 as Js",
            "顺金，9到J，大王当黑桃J",
            "順金，9到J，大王當黑桃J",
        ),
        (
            "Qc 小王 Qh",
            "three of a kind, queens, X1 as Qs",
            "豹子，Q，小王当黑桃Q",
            "豹子，Q，小王當黑桃Q",
        ),
    ],
)
def test_describe_in_three_languages(cards, english, simplified, traditional):
    ranking = sh.ranking("zhajinhua", wild="jokers")
    texts = [ranking.describe(cards, lang=lang).text for lang in ("en", "zh-Hans", "zh-Hant")]
    assert texts == [english, simplified, traditional]


@both
@pytest.mark.parametrize("cards", ["As Ks", "As Ks Qs Js", "As Ks As", "As Ks 大王", [0, 1, 54]])
def test_core_and_reference_refuse_the_same_hands(build, cards):
    ranking = build("teen_patti", wild="AK47")
    with pytest.raises(sh.CardError):
        ranking.evaluate(cards)
    with pytest.raises(sh.CardError):
        ranking.compare("2c 3d 5h", cards)


@both
@pytest.mark.parametrize(
    ("name", "options", "error"),
    [
        ("brag", {}, sh.ShowhandError),
        ("poker", {"a23": "lowest"}, sh.ShowhandError),
        ("zhajinhua", {"a32": "lowest"}, sh.ShowhandError),
        ("zhajinhua", {"a23": "low"}, sh.ShowhandError),
        ("zhajinhua", {"a23": None}, TypeError),
        ("zhajinhua", {"special_235": True}, TypeError),
        ("zhajinhua", {"special_235": "trips", "lowest_wins": True}, sh.ShowhandError),
        ("zhajinhua", {"flush_over_straight": 1}, TypeError),
        ("zhajinhua", {"lowest_wins": "yes"}, TypeError),
        ("zhajinhua", {"suit_order": "shd"}, sh.ShowhandError),
        ("zhajinhua", {"wild": "AZ"}, sh.ShowhandError),
    ],
)
def test_core_and_reference_refuse_the_same_options(build, name, options, error):
    with pytest.raises(error):
        build(name, **options)
