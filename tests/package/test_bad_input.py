"""A bad hand is never scored, by any way in."""

import pickle

import numpy as np
import pytest

import showhand as sh

GOOD = [0, 5, 10, 15, 20, 25, 30]
POKER = sh.ranking("poker")
THREE = sh.ranking("zhajinhua")

ONE_HAND = {
    "evaluate": sh.evaluate,
    "tuple": lambda cards: sh.evaluate(tuple(cards)),
    "ranking": POKER.evaluate,
    "compare a": lambda cards: POKER.compare(cards, GOOD),
    "compare b": lambda cards: POKER.compare(GOOD, cards),
    "describe": POKER.describe,
    "many": lambda cards: sh.evaluate_many([GOOD, cards]),
}


@pytest.mark.parametrize("call", ONE_HAND.values(), ids=ONE_HAND)
@pytest.mark.parametrize(
    ("last", "error", "message"),
    [
        (5, sh.CardError, "duplicate card 3d at index 1 and at index 6"),
        ("3♦", sh.CardError, "duplicate card 3d"),
        (52, sh.CardError, "joker X1 at index 6"),
        (54, sh.CardError, "54 at index 6"),
        (-1, sh.CardError, "-1 at index 6"),
        (257, sh.CardError, "257 at index 6"),
        (2**30 + 1, sh.CardError, "1073741825 at index 6"),
        (2**64 + 1, sh.CardError, "18446744073709551617 at index 6"),
        (1.0, TypeError, "index 6 .* float 1.0"),
        (True, TypeError, "index 6 .* bool True"),
        (np.True_, TypeError, "index 6 .*bool"),
        (None, TypeError, "index 6 .* None"),
        ([1], TypeError, "index 6 .* list"),
    ],
)
def test_a_bad_card(call, last, error, message):
    with pytest.raises(error, match=message):
        call([*GOOD[:6], last])


@pytest.mark.parametrize("call", ONE_HAND.values(), ids=ONE_HAND)
@pytest.mark.parametrize("count", [0, 1, 4, 8, 12, 52])
def test_a_wrong_count(call, count):
    with pytest.raises(sh.CardError, match=f"5 to 7 cards, not {count}"):
        call(list(range(count)))


@pytest.mark.parametrize("cards", [None, 1.5, True, dict.fromkeys(GOOD), np.array(GOOD, float)])
def test_what_is_no_hand(cards):
    with pytest.raises(TypeError):
        sh.evaluate(cards)


def test_a_bare_int_is_not_a_mask():
    with pytest.raises(sh.CardError, match="out of range"):
        sh.evaluate(sh.mask(GOOD))


@pytest.mark.parametrize("bit", [13, 14, 15, 29, 30, 31, 45, 46, 47, 61, 62, 63])
def test_a_stray_mask_bit(kernel, bit):
    bad = sh.mask(GOOD[:6]) | 1 << bit
    with pytest.raises(sh.CardError, match=f"bit {bit} "):
        sh.evaluate_mask(bad)
    masks = np.full(1000, sh.mask(GOOD), np.uint64)
    masks[777] = bad
    with pytest.raises(sh.CardError, match=f"row 777: .*bit {bit} "):
        sh.evaluate_many(masks)


@pytest.mark.parametrize("count", [0, 4, 8, 21, 52])
def test_a_mask_of_the_wrong_size(kernel, count):
    bad = sh.mask(range(count))
    with pytest.raises(sh.CardError, match=f"not {count}"):
        sh.evaluate_mask(bad)
    with pytest.raises(sh.CardError, match=f"row 1: .*not {count}"):
        sh.evaluate_many(np.array([sh.mask(GOOD), bad], np.uint64))


def test_what_is_no_mask():
    good = sh.mask(GOOD)
    for number in (-good, good + 2**64, good + 2**90):
        with pytest.raises(sh.CardError, match=str(number)):
            sh.evaluate_mask(number)
    for other in (float(good), True, "31", GOOD):
        with pytest.raises(TypeError):
            sh.evaluate_mask(other)
    assert sh.evaluate_mask(np.uint64(good)) == sh.reference.evaluate(GOOD)


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ([1, 2, 1], "duplicate card 2d"),
        ([1, 2, 53], "joker X2"),
        ([1, 2, 99], "99 at index 2"),
        ([1, 2], "3 cards, not 2"),
        ([1, 2, 3, 4], "3 cards, not 4"),
    ],
)
def test_three_cards(hand, message):
    with pytest.raises(sh.CardError, match=f"hand b: .*{message}"):
        THREE.compare([5, 6, 7], hand)
    with pytest.raises(sh.CardError, match=f"hands a, .*{message}"):
        THREE.compare_many(np.array([hand]), np.array([[5, 6, 7]]))


def test_the_board_is_checked_with_the_hand():
    with pytest.raises(sh.CardError, match="As at index 0 and at index 2 of the board"):
        POKER.evaluate(sh.parse("As Kd"), sh.parse("2c 3c As"))
    with pytest.raises(sh.CardError, match="the board: 'Zz'"):
        POKER.evaluate("As Kd", board="2c 3c Zz")


@pytest.mark.parametrize("number", [0, -1, 12345, 2**40])
def test_what_is_no_strength(number):
    for decode in (sh.category, sh.rank_class, POKER.category):
        with pytest.raises(sh.ShowhandError, match=str(number)):
            decode(number)
    for decode in (sh.category_many, sh.rank_class_many):
        with pytest.raises(sh.ShowhandError, match=f"row 1: {number}"):
            decode([sh.evaluate(GOOD), number])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("pokre", {}, "one of poker, .* not 'pokre'"),
        ("zhajinhua", {"a32": "lowest"}, "no option 'a32'; its options are a23"),
        ("zhajinhua", {"a23": "low"}, "a23 must be one of .* not 'low'"),
        ("zhajinhua", {"suit_order": "shdd"}, "each suit once.* not 'shdd'"),
        ("teen_patti", {"wild": "AK41"}, "'1' in 'AK41' is not a rank"),
        ("zhajinhua", {"lowest_wins": True, "special_235": "aces"}, "contradicts"),
    ],
)
def test_bad_options(name, options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.ranking(name, **options)


def test_wrong_arguments():
    for call in (
        lambda: POKER.evaluate(),
        lambda: POKER.evaluate(GOOD, None, None),
        lambda: POKER.evaluate(GOOD, cards=GOOD),
        lambda: THREE.compare(GOOD[:3], c=GOOD[:3]),
        lambda: sh.Ranking("poker"),
        lambda: sh.ranking("zhajinhua", lowest_wins="no"),
    ):
        with pytest.raises(TypeError):
            call()


def test_a_rule_set_is_built_once_and_pickles():
    rules = sh.ranking("teen_patti", wild="ak47", suit_order="♠>♥>♣>♦")
    assert rules is sh.ranking("teen_patti", suit_order="shcd", wild=["7", "4", "A", "K"])
    assert pickle.loads(pickle.dumps(rules)) is rules
    assert pickle.loads(pickle.dumps(sh.evaluate)) is sh.evaluate
