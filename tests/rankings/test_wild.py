"""Poker with wild cards and with several decks, against the reference."""

import random
from itertools import combinations_with_replacement, pairwise

import numpy as np
import pytest

import showhand as sh
from samples import check_entry_points, check_shared_board, described, reading_order, rules
from showhand import reference

RULES = [
    rules("poker", decks=2),
    rules("poker", decks=3, partial=True),
    rules("poker", decks=32),
    rules("poker", wild="jokers"),
    rules("poker", wild="2", partial=True),
    rules("poker", wild="A5 jokers"),
    rules("poker", wild="jokers", decks=2),
    rules("poker", wild="K", decks=3, partial=True),
]
SAMPLE = 501
each_rule = pytest.mark.parametrize("rule", RULES, ids=str)
both = pytest.mark.parametrize("build", [sh.ranking, reference.ranking], ids=["core", "reference"])


@each_rule
def test_every_entry_point_equals_the_reference(rule, kernel):
    for shape in rule.shapes:
        check_entry_points(rule, shape, SAMPLE)
        if sum(shape) > 2:
            check_shared_board(rule, shape)


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_every_class_of_five_cards_equals_the_reference(decks):
    """Each set of natural ranks, suited and not, filled up with wild deuces."""
    rule = rules("poker", wild="2", decks=decks)
    fast, slow = rule.fast, rule.slow
    for size in range(6):
        wilds = [place % 4 for place in range(5 - size)]
        for ranks in combinations_with_replacement(range(1, 13), size):
            for step in 0, 1:
                hand = wilds + [4 * rank + step * place % 4 for place, rank in enumerate(ranks)]
                if max(map(hand.count, hand)) <= decks:
                    assert fast.evaluate(hand) == slow.evaluate(hand), sh.parse(hand)


@each_rule
def test_describe_says_what_each_card_stands_for(rule):
    decks = rule.option("decks", 1)
    natural = reference.ranking("poker", decks=decks, partial=True)
    seen = set()
    for shape in rule.shapes:
        for cards, hand in described(rule, shape, SAMPLE):
            seen.add(hand.category)
            assert len(hand.cards) == min(len(cards), 5)
            for card, meant in zip(hand.cards, hand.stands_for, strict=True):
                assert not meant.is_joker
                assert card == meant or card.rank in rule.wild, cards
                assert card == meant or f"{card} as {meant}" in hand.text, cards
            ranks = [card.rank for card in hand.stands_for]
            assert ranks == reading_order(hand), cards
            if hand.category is sh.Category.FIVE_OF_A_KIND:  # one deck has no such natural hand
                assert ranks == ranks[:1] * 5
                assert hand.strength == 10 << 26 | 1 << 13 + ranks[0], cards
            else:
                assert natural.evaluate(hand.stands_for) == hand.strength, cards
    assert seen == set(rule.fast.categories) == set(sh.Category)


def test_the_reference_equals_trying_every_card_for_a_joker():
    """Its short cut, one suit for all wild cards, loses nothing."""
    rng, wild = random.Random(2), reference.ranking("poker", wild="jokers")
    for _ in range(150):
        naturals = rng.sample(rng.choice([range(52), range(1, 52, 4), range(30, 52, 2)]), 4)
        best = max(reference.evaluate([*naturals, new]) for new in range(52) if new not in naturals)
        assert wild.evaluate([*naturals, 52]) == best


@both
@pytest.mark.parametrize(
    ("options", "rising"),
    [
        ({"decks": 2}, ["KhKhQhQhJh", "AhKhQhJh9h", "AhAh5h4h2h", "2s2h2d3s3h"]),
        ({"decks": 2}, ["AsKsQsJsTs", "2s2s2h2h2d", "3s3s3h3h3d"]),
        ({"decks": 3}, ["AsKhQhJhTh", "2h2h2h3h4h", "AhAhAhKhQh", "2h2h2h3h3h", "2s2s2h2h3h"]),
        (
            {"wild": "jokers"},
            ["Ah 9h 5h 2h X1", "Ah Kh Th 3h 2h", "As Ks Qs X1 X2", "2s 2h 2d X1 X2"],
        ),
        ({"wild": "jokers", "decks": 2}, ["Ah Kh Qh Jh 9h", "Ah 9h 5h 2h X1"]),
    ],
)
def test_orders_that_the_rules_spell_out(build, options, rising):
    ranking = build("poker", **options)
    assert [ranking.compare(a, b) for a, b in pairwise(rising)] == [-1] * (len(rising) - 1)


@both
@pytest.mark.parametrize(
    ("options", "wild", "natural"),
    [
        ({"wild": "jokers"}, "Ah 9h 5h 2h X1", "Ah Kh 9h 5h 2h"),
        ({"wild": "jokers"}, "9h 8h 7h 6h X2", "Th 9h 8h 7h 6h"),
        ({"wild": "jokers"}, "Ah 2d 3h X1 X2", "Ah 2d 3h 4c 5c"),
        ({"wild": "2"}, "Kh Kd 9h 9d 2c", "Kh Kd Kc 9h 9d"),
        ({"wild": "jokers", "decks": 2}, "Ah Ah 9h 5h X1", "Ah Ah Kh 9h 5h"),
        ({"wild": "jokers", "decks": 2}, "X1 X1 X2 X2 7c", "7s 7s 7h 7h 7d"),
    ],
)
def test_a_wild_hand_ties_the_same_natural_hand(build, options, wild, natural):
    assert build("poker", **options).compare(wild, natural) == 0


@pytest.mark.parametrize(
    ("options", "cards", "culprit"),
    [
        ({"decks": 2}, "As As Kd As 2c 3c 4c", "As"),
        ({"decks": 6}, "7h 7h 7h 7h 7h 7h 7h", "7h"),
        ({"decks": 2}, "As Ks Qs Js 2c 3c X1", "X1"),
        ({"wild": "2"}, "As Ks Qs Js 2c 3c X2", "X2"),
        ({"wild": "2"}, "2c Ks Qs Js 5c 3c 2c", "2c"),
        ({"wild": "jokers"}, "X1 Ks Qs Js 2c 3c X1", "X1"),
        ({"wild": "jokers", "decks": 2}, "X2 X2 Qs Js 2c 3c X2", "X2"),
    ],
)
def test_more_copies_than_the_decks_hold_are_refused(options, cards, culprit, kernel):
    rule, cards = rules("poker", **options), sh.parse(cards)
    for call in rule.fast.evaluate, rule.fast.describe, rule.slow.evaluate:
        for arguments in (cards,), (cards[:2], cards[2:]):
            with pytest.raises(sh.CardError, match=culprit):
                call(*arguments)
    rows = np.array([range(7)] * 100, np.uint8)
    rows[66] = cards
    for batch in (rows,), (rows.tolist(),), (rows[:, :2], rows[:, 2:]):
        with pytest.raises(sh.CardError, match=f"row 66: .*{culprit}"):
            rule.fast.evaluate_many(*batch)


@both
@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"decks": 0}, sh.ShowhandError),
        ({"decks": 33}, sh.ShowhandError),
        ({"decks": 2.0}, TypeError),
        ({"decks": True}, TypeError),
        ({"wild": "Z"}, sh.ShowhandError),
        ({"wild": 2}, TypeError),
        ({"partial": "no"}, TypeError),
    ],
)
def test_a_bad_option_is_refused_by_name(build, options, error):
    with pytest.raises(error, match=next(iter(options))):
        build("poker", **options)
