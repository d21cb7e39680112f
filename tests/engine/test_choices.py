"""Choices of repeated cards, and of words."""

from itertools import combinations

import pytest

import showhand as sh
from showhand.engine import Action, Legal, Plain, Subsets, Words

HAND = sh.parse("3c 3c 4d 9s 9s X1")
BIDS = Legal(Words("bid", ["1NT", "4S"], {"4♠": "4S", "1♣": "1C"}), synonyms={"叫": "bid"})
CLAIMS = Legal(Words("claim", ["7", "K"], cards=Subsets("claim", HAND, most=2)))


def code(legal, action):
    with pytest.raises(sh.IllegalAction) as caught:
        legal.accept(action)
    return caught.value.code


@pytest.mark.parametrize(("least", "most"), [(1, None), (1, 1), (2, 4), (6, 6), (3, 9)])
def test_each_subset_is_listed_once(least, most):
    choice = Subsets("lay", HAND, least, most)
    listed = [action.cards for action in Legal(choice)]
    sizes = range(least, (most or 6) + 1)
    assert sorted(listed) == sorted({c for size in sizes for c in combinations(HAND, size)})
    assert all(choice.accept(Action("lay", None, c[::-1])).cards == c for c in listed)


def test_different_cards_keep_their_binary_order():
    cards = sh.parse("Kd 2c 7h")
    expected = [tuple(c for i, c in enumerate(cards) if n >> i & 1) for n in range(1, 8)]
    assert [action.cards for action in Legal(Subsets("lay", cards))] == expected


def test_a_card_is_taken_no_more_often_than_held():
    legal = Legal(Subsets("lay", HAND, 2, 3))
    assert code(legal, "lay 3c 3c 3c") == code(legal, "lay 4d 4d") == "card_repeated"
    assert code(legal, "lay 3c") == code(legal, "lay 3c 3c 4d 9s") == "wrong_card_count"


@pytest.mark.parametrize(
    "given",
    [
        *("bid 4S", "BID 4s", "bid 4 s", "bid 4♠", "叫4s", "叫 ４Ｓ", Action("bid", "4s")),
        *({"type": "bid", "value": "4S"}, '{"type": "叫", "value": "4♠"}'),
    ],
)
def test_a_word_that_looks_like_a_card(given):
    assert BIDS.accept(given) == Action("bid", "4S")


@pytest.mark.parametrize("given", ["claim 7 9s 3c", {"type": "claim", "value": 7, "cards": "3c9s"}])
def test_a_word_that_looks_like_a_number(given):
    assert CLAIMS.accept(given) == Action("claim", "7", sh.parse("3c 9s"))


@pytest.mark.parametrize(
    ("legal", "given", "expected"),
    [
        (BIDS, "bid 1♣", "wrong_word"),
        (BIDS, Action("bid", 10**5000), "wrong_word"),
        (BIDS, "bid", "wrong_form"),
        (BIDS, "bid 4S As", "wrong_form"),
        (BIDS, {"type": "bid", "value": ["4S"]}, "unreadable"),
        (CLAIMS, "claim K", "wrong_form"),
        (CLAIMS, "claim K 3x", "unreadable"),
        (Legal(Plain("pass")), "bid 1NT", "not_possible"),
        (Legal(Plain("pass")), {"type": "bid", "value": "1NT"}, "not_possible"),
        (Legal(Plain("pass")), "pass 1NT", "unreadable"),
    ],
    ids=range(10),
)
def test_wrong_words(legal, given, expected):
    assert code(legal, given) == expected


def test_the_peasants_are_partners():
    table = sh.Table("doudizhu", sh.Rng(1))
    assert [table.partners(seat) for seat in range(3)] == [(), (), ()]
    landlord = table.to_act[0]
    table.act(landlord, "bid 3")
    first, second = (seat for seat in range(3) if seat != landlord)
    assert [table.partners(s) for s in (landlord, first, second)] == [(), (second,), (first,)]
