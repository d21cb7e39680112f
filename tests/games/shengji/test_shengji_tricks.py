"""The functions of `showhand.shengji`, and the counted legal sets, against the reference."""

import pickle
import random
from itertools import combinations
from math import comb

import pytest

import showhand as sh
from showhand.games.shengji.choices import Follows, Throws, Units
from showhand.games.shengji.order import order_of
from showhand.reference.shengji import Rules, without
from showhand.shengji import can_follow, forced_lead, winner

PACK = [sh.Card(number) for number in range(54)]


def pairs(cards):
    return " ".join(f"{card} {card}" for card in cards.split())


def texts(units):
    return [" ".join(map(str, unit)) for unit in units]


@pytest.mark.parametrize(
    ("cards", "trump", "lengths"),
    [
        ("6h 8h", "s", [2]),
        ("As 7d", "s", [2]),
        ("7d 7s", "s", [2]),
        ("7s X1", "s", [2]),
        ("7d 7c", "s", [1, 1]),
        ("7d X1", "s", [1, 1]),
        ("7d X1", None, [2]),
        ("7d 7s", None, [1, 1]),
        ("Ah 2h", "s", [1, 1]),
        ("Ks As 7c 7d 7s X1 X2", "s", [6, 1]),
        ("2h 3h 5h 6h 8h", "s", [3, 2]),
    ],
)
def test_tractors(cards, trump, lengths):
    lead = sh.parse(pairs(cards))
    for split in (order_of("7", trump, True).units, Rules("7", trump).split):
        assert [len(unit) // 2 for unit in split(lead)] == lengths


def test_level_cards_may_be_barred_from_tractors():
    units = order_of("7", "s", False).units
    assert texts(units(pairs("As 7d 7s X1 X2"))) == ["X1 X1 X2 X2", "7s 7s", "7d 7d", "As As"]
    assert len(units(pairs("6h 8h"))) == 1
    trick = [pairs("3h 4h"), pairs("As 7d")]
    assert (
        winner(trick, level="7", trump="s"),
        winner(trick, level_tractors=False, level="7", trump="s"),
    ) == (1, 0)


@pytest.mark.parametrize(
    ("lead", "hand", "legal", "illegal"),
    [
        ("3h", "4h 7h As", "4h", "7h"),
        ("3s", "4h 7h", "7h", "4h"),
        ("3h 3h", "4h 5c 5c", "4h 5c", "5c 5c"),
        ("3h 3h", "5c 5c 2s 9d", "2s 9d", "2s 2s"),
        ("3s 3s", "7c 7d 4s", "7c 4s", "7c"),
        (pairs("3h 4h"), "9h 9h Qh Qh Ah", pairs("9h Qh"), "9h 9h Qh Ah"),
        (pairs("3h 4h"), pairs("6h 8h Qh"), pairs("6h 8h"), pairs("8h Qh")),
        # A long tractor draws a shorter one, and a lone pair
        (pairs("2h 3h 4h"), pairs("8h 9h Jh Kh"), pairs("8h 9h Kh"), pairs("8h Jh Kh")),
        (pairs("2s 3s 4s"), "5s 9s Js As 7c 7d 7s 7s", "5s 9s Js As 7s 7s", "5s 9s Js As 7c 7d"),
        # One long run answers several tractors
        (
            pairs("2s 3s 4s 6s 8s Ts Js"),
            pairs("Qs Ks As 7c 7s X1 X2 5s"),
            pairs("Qs Ks As 7c 7s X1 X2"),
            pairs("5s Ks As 7c 7s X1 X2"),
        ),
        ("Ah Kh Kh", "2h 2h 3h 4h", "2h 2h 4h", "2h 3h 4h"),
    ],
)
def test_following(lead, hand, legal, illegal):
    assert can_follow(lead, hand, legal, level="7", trump="s") is True
    assert can_follow(lead, hand, illegal, level="7", trump="s") is False


@pytest.mark.parametrize(
    ("plays", "index"),
    [
        (["3h"], 0),
        (["7d", "7c"], 0),
        (["7d", "7c", "7s", "7s"], 2),
        (["3h", "Ac", "4h", "4h"], 2),
        (["Ah", "2s", "7h", "As"], 2),
        (["3h 3h", "7d 7c", "Ah Kh"], 0),
        ([pairs("3h 4h"), pairs("2s 9s")], 0),
        ([pairs("3h 4h"), pairs("2s 3s"), pairs("Kh Ah")], 1),
        (["Ah Kh", "X2 2c", "2s 2s"], 2),
        ([pairs("Ah Qh"), pairs("2s 3s")], 1),
        (["Ah Kh Kh", "X2 3s 3s", "2s 4s 4s", "X1 7s As"], 2),
        (["Ah Kh Kh Qh", "2s 3s 9s 9s", pairs("4s Ts")], 2),
    ],
)
def test_winning(plays, index):
    assert winner(plays, level="7", trump="s") == Rules().winner(plays) == index


@pytest.mark.parametrize(
    ("lead", "hands", "forced"),
    [
        ("Ah Qh Qh", ["2c", "Kh Kh", "3c"], "Qh Qh"),
        ("Ah Qh Qh", ["Kh Ah", "Kh 2s 2s"], None),
        ("Jh Th 3h 3h", ["Ah Ah"], "Th"),
        ("Ah 3h 3h 4h 4h", [pairs("9h Qh")], None),
        ("Ah 3h 3h 4h 4h", [pairs("6h 8h")], "3h 3h 4h 4h"),
        ("7s 7h", ["7d As"], None),
        ("7s 7h", ["7s"], "7h"),
        ("3h 3h", ["Ah Ah"], None),
    ],
)
def test_throwing(lead, hands, forced):
    assert forced_lead(lead, hands, level="7", trump="s") == (forced and sh.parse(forced))


def position(rng):
    """Rules, a lead, and the other cards: first those of its suit, among which pairs abound."""
    rules = Rules(rng.choice("27TA"), rng.choice(["s", "h", None]), rng.random() < 0.8)
    suit = rules.suit(rng.choice(PACK + PACK[52:] * 15))
    kinds = sorted((card for card in PACK if rules.suit(card) == suit), key=rules.step)
    kinds, lumps = kinds[-rng.randint(8, 18) :], []
    for card in kinds:
        lumps += [[card, card]] if rng.random() < 0.8 else [[card], [card]]
    start = rng.randrange(len(lumps))
    lumps = lumps[start:] + lumps[:start] if rng.random() < 0.5 else rng.sample(lumps, len(lumps))
    count = rng.randint(1, min(5, len(lumps) - 1))
    lead = [card for lump in lumps[:count] for card in lump]
    suited = [card for lump in rng.sample(lumps[count:], len(lumps) - count) for card in lump]
    others = [card for card in rng.sample(PACK, 54) if rules.suit(card) != suit for _ in range(2)]
    return rules, lead, suited, others


def arguments(rules):
    return rules.level, rules.trump, rules.level_tractors


def test_follows_are_the_references():
    rng, bound = random.Random(1), 0
    for _ in range(400):
        rules, lead, suited, others = position(rng)
        hand = suited[: rng.choice([rng.randint(0, 12), len(lead) + 2, len(lead) + 3])]
        hand += others[: max(len(lead) - len(hand), 0) + rng.randint(0, 1)]
        expected, order = rules.follows(lead, hand), order_of(*arguments(rules))
        every = set(combinations(sorted(hand), len(lead)))
        assert {p for p in every if can_follow(lead, hand, p, *arguments(rules))} == expected
        follows = Follows(order, order.sorted(hand), order.sorted(lead))
        assert sorted(tuple(sorted(action.cards)) for action in follows) == sorted(expected)
        assert tuple(sorted(order.preferred(lead, rng.sample(hand, len(hand))))) in expected
        bound += len(rules.split(lead)[0]) > 2 and expected != every
    assert bound > 100


def test_several_tractors_are_answered_as_the_reference_does():
    """All 18 pairs of trumps are shared out, so that both sides have long and broken runs."""
    rng, rules = random.Random(2), Rules()
    trumps = [card for card in PACK if rules.suit(card) == "trumps"]
    for _ in range(150):
        rng.shuffle(trumps)
        size = rng.randint(5, 8)
        lead, hand = 2 * trumps[:size], 2 * trumps[size : 2 * size + 1]
        owed = rules.owed(lead, hand)
        for spare in set(hand):
            play = without(hand, [spare, spare])
            assert can_follow(lead, hand, play, level="7", trump="s") == rules.makes(play, owed)


def test_winners_and_throws_are_the_references():
    rng, won, failed = random.Random(3), 0, 0
    for _ in range(1500):
        rules, lead, suited, others = position(rng)
        others.sort(key=lambda card: rules.suit(card) != "trumps")
        size, rest = len(lead), rng.choice([suited + others, others])
        plays = [lead, *(rest[size * i : size * (i + 1)] for i in range(3))]
        best = winner(plays, *arguments(rules))
        assert best == rules.winner(plays)
        found = forced_lead(lead, plays[1:], *arguments(rules)) or ()
        expected = rules.forced_lead(lead, plays[1:]) or ()
        assert list(map(rules.step, found)) == list(map(rules.step, expected))
        won, failed = won + (best > 0 and size > 3), failed + bool(found)
    assert won > 100 < failed


def test_leads_are_the_references():
    rng = random.Random(4)
    for _ in range(60):
        rules, lead, _, others = position(rng)
        order, hand = order_of(*arguments(rules)), sorted(lead[:8] + others[:2])
        parts = {part for size in range(1, 9) for part in combinations(hand, size)}
        throws = [part for part in parts if len(set(map(rules.suit, part))) == 1]
        units = [part for part in throws if len(rules.split(part)) == 1]
        for choice, expected in ((Throws, throws), (Units, units)):
            leads = choice(order, order.sorted(hand))
            assert sorted(tuple(sorted(action.cards)) for action in leads) == sorted(expected)


def test_a_huge_legal_set_is_counted_and_indexed():
    order = order_of("7", "s", True)
    hand = order.sorted(card for card in PACK if str(card)[1] in "cs" and str(card)[0] != "7")
    lead = sh.parse("2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah")
    follows = Follows(order, hand, lead)
    assert len(follows) == comb(24, 12)
    ends = [follows[index].cards for index in (0, 10**6, -1)]
    assert len(set(ends)) == 3
    assert all(can_follow(lead, hand, play, level="7", trump="s") for play in ends)
    with pytest.raises(IndexError):
        follows[len(follows)]


def test_cards_come_in_any_form():
    assert can_follow(["红桃3", "3♥"], sh.parse("9h 9h X1"), [30, 30], level="10", trump="S")
    assert can_follow(lead="7h", hand="X1X2 2c", play="大王", level="7", trump=None)
    assert winner(("As", "2c"), "2", None) == 1
    assert winner(("As", "2c"), "a", "c") == 0
    assert pickle.loads(pickle.dumps(winner)) is winner


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (
            lambda: can_follow("3h", "4h 4h 4h", "4h", level="7", trump="s"),
            sh.CardError,
            "hand: 4h at index 2 is one",
        ),
        (
            lambda: can_follow("3h", "4h", [9, 9, 9], level="7", trump="s"),
            sh.CardError,
            "play: 4d at index 2 is one",
        ),
        (
            lambda: can_follow("3h 3h", "3h 4h", "3h 4h", level="7", trump="s"),
            sh.CardError,
            "hand: 3h, with the cards",
        ),
        (
            lambda: can_follow("", "4h", "", level="7", trump="s"),
            sh.CardError,
            "the lead has no cards",
        ),
        (
            lambda: can_follow(pairs("6h 7h"), "", "", level="7", trump="s"),
            sh.CardError,
            "mixes suits: 6h and 7h",
        ),
        (
            lambda: can_follow("3h", "4x", "4h", level="7", trump="s"),
            sh.CardError,
            "the hand: '4x'",
        ),
        (
            lambda: can_follow("3h", None, "4h", level="7", trump="s"),
            TypeError,
            "the hand: .* not None",
        ),
        (
            lambda: can_follow("3h", "4h", level="7", trump="s"),
            TypeError,
            "needs the argument play",
        ),
        (
            lambda: winner(["3h"], level="1", trump="s"),
            sh.ShowhandError,
            "level must be .* not '1'",
        ),
        (lambda: winner(["3h"], level="", trump="s"), sh.ShowhandError, "level must be"),
        (lambda: winner(["3h"], level="七", trump="s"), sh.ShowhandError, "level must be"),
        (lambda: winner(["3h"], level=7, trump="s"), TypeError, "level must be .* not int 7"),
        (lambda: winner(["3h"], level=None, trump="s"), TypeError, "level must be .* not None"),
        (
            lambda: winner(["3h"], trump="spades", level="7"),
            sh.ShowhandError,
            "trump must be .* 'spades'",
        ),
        (
            lambda: winner(["3h"], level_tractors=0, level="7", trump="s"),
            TypeError,
            "True or False",
        ),
        (lambda: winner(["3h"]), TypeError, "needs the argument level"),
        (lambda: can_follow("3h", "4h", "4h", "2"), TypeError, "needs the argument trump"),
        (lambda: forced_lead("3h", [], trump=None), TypeError, "needs the argument level"),
        (lambda: winner([], level="7", trump="s"), sh.CardError, "plays is empty"),
        (lambda: winner("3h 4h", level="7", trump="s"), TypeError, "plays must be a list"),
        (
            lambda: winner(["3h", "4h 5h"], level="7", trump="s"),
            sh.CardError,
            r"plays\[1\] must have .* 1, not 2",
        ),
        (lambda: winner(["3h", "3h", "3h"], level="7", trump="s"), sh.CardError, r"plays\[2\]: 3h"),
        (
            lambda: forced_lead("Ah Kh", ["Ah Ah"], level="7", trump="s"),
            sh.CardError,
            r"hands\[0\]: Ah",
        ),
        (
            lambda: forced_lead("Ah Kh", [""] * 109, level="7", trump="s"),
            sh.CardError,
            "more than 108",
        ),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
