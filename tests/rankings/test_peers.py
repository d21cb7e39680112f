"""The order of hands against PokerKit and phevaluator, wherever they have the ranking."""

import random
from itertools import pairwise

import pytest

import showhand as sh
from samples import draw, rules


def deals(rule, shape, count):
    rng = random.Random(f"peers {rule} {shape}")
    rows = (sh.parse(draw(rng, rule, sum(shape))) for _ in range(count))
    return [(row[: shape[0]], row[shape[0] :]) for row in rows]


@pytest.mark.parametrize(
    ("rule", "kind", "count"),
    [
        (rules("poker"), "StandardHighHand", 200),
        (rules("short_deck"), "ShortDeckHoldemHand", 200),
        (rules("omaha"), "OmahaHoldemHand", 40),
        (rules("eight_or_better"), "EightOrBetterLowHand", 200),
        (rules("eight_or_better", omaha=True), "OmahaEightOrBetterLowHand", 40),
        (rules("razz"), "RegularLowHand", 200),
        (rules("deuce_seven"), "StandardLowHand", 1500),
        (rules("badugi"), "BadugiHand", 1000),
    ],
    ids=str,
)
def test_the_order_equals_pokerkit(rule, kind, count):
    hand_type = getattr(pytest.importorskip("pokerkit"), kind)
    rising = []
    for shape in rule.shapes:
        for hole, board in deals(rule, shape, count):
            strength = rule.fast.evaluate(hole, board)
            theirs = hand_type.from_game_or_none("".join(map(str, hole)), "".join(map(str, board)))
            assert (theirs is None) == (strength == 0), (hole, board)
            if theirs is not None:
                rising.append((strength, theirs))
    rising.sort(key=lambda pair: pair[0])
    assert len({strength for strength, _ in rising}) > 20
    for (ours, theirs), (our_next, their_next) in pairwise(rising):
        assert (theirs == their_next) if ours == our_next else (theirs < their_next)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_poker_classes_equal_phevaluator(size):
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    for cards, _ in deals(rules("poker"), (size, 0), 2000):
        assert sh.rank_class(sh.evaluate(cards)) == evaluate(*map(int, cards)), cards


def test_omaha_classes_equal_phevaluator(kernel):
    evaluate = pytest.importorskip("phevaluator").evaluate_omaha_cards
    omaha = sh.ranking("omaha")
    rows = sh.Rng(4).deals(30_000, 9)
    rows[:3000] = [hole + board for hole, board in deals(rules("omaha"), (4, 5), 3000)]
    expected = [evaluate(*row[4:], *row[:4]) for row in rows.tolist()]
    assert sh.rank_class_many(omaha.evaluate_many(rows[:, :4], rows[:, 4:])).tolist() == expected
    assert [sh.rank_class(omaha.evaluate(row[:4], row[4:])) for row in rows.tolist()] == expected
