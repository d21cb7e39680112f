"""Big Two's native generator against brute force, arithmetic and the written rules."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import comb

import pytest

import showhand as sh
from showhand.games.big_two.moves import KINDS, Rules, beats, plays, readings
from showhand.reference import big_two as plain

DECK = [sh.Card(number) for number in range(52)]
PRESETS = {"hong_kong": plain.HONG_KONG, "taiwan": plain.TAIWAN}
FLAGS = ("triples", "flushes", "flush_by_suit", "like_beats_like", "bombs")
VARIANTS = [
    pytest.param(preset, change, id=f"{preset} {change}")
    for preset, usual in PRESETS.items()
    for change in (
        {},
        {"suit_order": "dchs"},
        *({"straights": s} for s in ("deuces_high", "taiwan", "poker") if s != usual.straights),
        *({flag: not getattr(usual, flag)} for flag in FLAGS),
    )
]


def hands(rng):
    """A fair hand, then hands rich in sets, in flushes and in straights around the deuce."""
    yield rng.sample(DECK, 13)
    ranks, suits = rng.sample(range(13), 3), rng.sample(range(4), 2)
    yield rng.sample([card for card in DECK if card.rank in ranks], 10)
    yield rng.sample([card for card in DECK if card.suit in suits], 12)
    for run in ("A234567", "TJQKA23"):
        yield rng.sample([c for c in DECK if str(c)[0] in run and c.suit in suits], 12)
    yield rng.sample(DECK, rng.randrange(6))


def named(found):
    return sorted((play.kind, sorted(play.cards)) for play in found)


@pytest.mark.parametrize(("preset", "change"), VARIANTS)
def test_the_generator_equals_brute_force(preset, change):
    rules, twin = Rules(preset, **change), replace(PRESETS[preset], **change)
    rng = random.Random(f"{preset} {change}")
    dealt = [(hand, plain.plays(hand, None, twin)) for _ in range(2) for hand in hands(rng)]
    every = [play for _, found in dealt for play in found]
    kinds = [[play for play in every if play.kind == kind] for kind in KINDS]
    assert sum(map(bool, kinds)) == 6 + twin.triples + twin.flushes
    for hand, found in dealt:
        listed = plays(hand, None, rules)
        assert named(listed) == named(found)
        order = [(KINDS.index(play.kind), play.strength) for play in listed]
        assert order == sorted(order)
        for target in (rng.choice(kind) for kind in kinds if kind):
            better = [play for play in found if plain.beats(play, target, twin)]
            assert named(plays(hand, target.cards, rules)) == named(better)
    for kind in kinds:  # neighbours settle the whole order of a kind, ties included
        for low, high in pairwise(sorted(kind, key=lambda play: play.strength)):
            assert beats(high.cards, low.cards, rules) == plain.beats(high, low, twin)
            assert not beats(low.cards, high.cards, rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_subset_of_a_hand_is_read_alike(preset):
    hand = sh.parse("As 2s 3s 4s 5s 6s 3h 3d 3c 2h Ks Qd Jc")
    found = []
    for bits in range(1, 2**13):
        cards = [card for place, card in enumerate(hand) if bits >> place & 1]
        expected = plain.readings(cards, PRESETS[preset])
        assert named(readings(cards, preset)) == named(expected)
        found += expected
    assert named(plays(hand, None, preset)) == named(found)
    target = plain.readings("4d 5d 6d 7d 8c", PRESETS[preset])[0]
    better = plain.plays(hand, target, PRESETS[preset])
    assert named(plays(hand, target.cards, preset)) == named(better)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_plays_of_a_whole_deck_by_arithmetic(preset):
    expected = Counter(
        single=52,
        pair=13 * comb(4, 2),
        triple=13 * 4,
        straight=10 * (4**5 - 4),
        flush=4 * (comb(13, 5) - 10) * (preset == "hong_kong"),
        full_house=13 * 4 * 12 * comb(4, 2),
        quads=13 * 48,
        straight_flush=10 * 4,
    )
    assert Counter(play.kind for play in plays(DECK, None, preset)) == expected


WHEEL, SIX, SEVEN, ACE = "Ad 2c 3c 4c 5c", "2s 3d 4d 5d 6d", "3h 4h 5h 6h 7s", "Ts Js Qs Ks Ah"


@pytest.mark.parametrize(
    ("rules", "rising"),
    [
        ("hong_kong", ["3d", "3c", "3h", "3s", "4d", "As", "2d", "2s"]),
        ("taiwan", ["3c", "3d", "2s", "3c 3d 3h 3s 4c", "Ad 2d 3d 4d 5d"]),
        ("hong_kong", ["9h 9c", "9s 9d", "2d 2c"]),
        ("hong_kong", [SEVEN, ACE, SIX, WHEEL, "3d 4d 5d 6d 8d", "3c 3d 3h 4c 4d"]),
        ("taiwan", [WHEEL, SEVEN, ACE, SIX]),
        (Rules(straights="poker"), [WHEEL, SIX, SEVEN, ACE]),
        ("hong_kong", ["3s 4s 5s 7s Ks", "9d Td Jd Qd Ad", "3h 4h 5h 7h Ah", "Jd Qd Kd Ad 2d"]),
        (Rules(flush_by_suit=True), ["Jd Qd Kd Ad 2d", "3s 4s 5s 6s 8s"]),
    ],
)
def test_the_written_orders(rules, rising):
    for low, high in pairwise(rising):
        assert beats(high, low, rules)
        assert not beats(low, high, rules)


@pytest.mark.parametrize("cards", ["", "3d 4d", "3c 3d 3h 3s", "3c 3d 4h 4s 5c", "Jd Qc Kd Ad 2d"])
def test_what_is_no_play(cards):
    assert readings(cards) == plain.readings(cards) == []
    with pytest.raises(sh.CardError, match="is not a play"):
        beats(cards, "3d")
    with pytest.raises(sh.CardError, match="is not a play"):
        plays("As", cards)


@pytest.mark.parametrize("function", [plays, readings, plain.plays, plain.readings])
@pytest.mark.parametrize(("cards", "named"), [("3d X2", "X2"), ("3d 3d", "3d"), ("3d Zz", "Zz")])
def test_bad_cards_are_named(function, cards, named):
    with pytest.raises(sh.CardError, match=named):
        function(cards)


def test_bad_rules_are_named():
    with pytest.raises(sh.ShowhandError, match="macau"):
        plays("3d", None, "macau")
    with pytest.raises(TypeError, match="rules"):
        plays("3d", None, {"bombs": True})
    with pytest.raises(TypeError, match="bombs inside the Rules"):
        plays("3d", None, Rules(), bombs=True)
    with pytest.raises(TypeError, match="pass_locks"):
        plays("3d", pass_locks=True)
