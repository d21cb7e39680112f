"""掼蛋's plays: known cases, outside cases, and the core against the reference."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest

import showhand as sh
from showhand.guandan import KINDS, beats, hints, plays, readings
from showhand.reference import guandan as reference

RANKS = "23456789TJQKA"
DECK = [str(sh.Card(number)) for number in range(54)] * 2


def read(cards, level="7", **options):
    """Each reading's kind, and the rank that decides."""
    names = [*RANKS, level, "X1", "X2"]
    return [f"{play.kind} {names[play.strength]}" for play in readings(cards, level, **options)]


def written(play):
    return " ".join(map(str, play.cards))


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("", []),
        ("7h X2", []),
        ("X1 X2", []),
        ("X1 X1 X2 7h", []),
        ("7h", ["single 7"]),
        ("7h 7h", ["pair 7"]),
        ("As 2d 3c 4c 5c", ["straight 5"]),
        ("Js Qd Kc Ac 2c", []),
        ("Js Qd Kc Ac X1", []),
        ("3c 4d 5c 6c 7c 8c", []),
        ("5s 6d 7c 8c 9c", ["straight 9"]),
        ("5s 6s 7s 8s 7h", ["straight_flush 9", "straight_flush 8", "straight 9", "straight 8"]),
        ("5h 6h 7h 8h 9h", ["straight_flush 9", "straight 9"]),
        ("8s 8d 9c 9d 7h 7h", ["tube T", "tube 9", "plate 9"]),
        ("8s 8d 9c 9d 7h", ["trio_with_pair 9", "trio_with_pair 8"]),
        ("9s 9h 9d 7h 7h", ["bomb 9", "trio_with_pair 9"]),
        ("7s 7c 7d 7h 7h", ["bomb 7", "trio_with_pair 7"]),
        ("9s 9h 9d X1 X1", ["trio_with_pair 9"]),
        ("9s 9h 9d X1 7h", []),
        ("9s 9h 9d 9c 3c", []),
        ("As Ad 2c 2d 3c 3d", ["tube 3"]),
        ("Qs Qd Kc Kd Ac Ad", ["tube A"]),
        ("Ks Kd Ac Ad 2c 2d", []),
        ("6s 6d 7c 7d 8c 8d", ["tube 8"]),
        ("As Ad Ac 2c 2d 2h", ["plate 2"]),
        ("Ks Kd Kc Ac Ad Ah", ["plate A"]),
        ("8c 8c 8d 8d 8h 8h 8s 8s 7h 7h", ["bomb 8"]),
        ("X1 X2 X2 X1", ["four_jokers X2"]),
    ],
)
def test_readings(cards, expected):
    assert read(cards) == expected


def test_the_level_names_the_wild_card_and_jokers_may_be_barred_from_a_trio():
    assert read("3s 4s 5s 6s 7h", "5") == ["straight 7"]
    assert read("As Th", "T") == ["pair A"]
    assert readings("As Th", "10") == readings("As Th", "t") == readings("As Th", "T")
    assert read("9s 9h 9d X1 X1", joker_kickers=False) == []


def test_a_wild_card_lies_in_the_place_that_it_takes():
    assert list(map(written, readings("6c 5s 7h 4s 3s", level="7"))) == [
        "3s 4s 5s 6c 7h",
        "7h 3s 4s 5s 6c",
    ]


def test_the_order_of_bombs():
    eights = ["8c", "8c", "8d", "8d", "8h", "8h", "8s", "8s", "7h", "7h"]
    rising = [
        *("2c 2d 2h 2s", "Ac Ad Ah As", "7c 7d 7s 7s", "2c 2d 2h 2s 2s", "As As Ad Ad Ac"),
        *("As 2s 3s 4s 5s", "2s 3s 4s 5s 6s", "Tc Jc Qc Kc Ac", "2c 2c 2d 2d 2h 2h"),
        *(eights[:size] for size in range(6, 11)),
        "X1 X1 X2 X2",
    ]
    for i, first in enumerate(rising):
        assert [beats(first, second, level="7") for second in rising] == [
            i > j for j in range(len(rising))
        ]
        for plain in ("X2", "X2 X2", "7c 7d 7s Ac Ad", "Qs Qd Kc Kd Ac Ad", "Ts Jc Qc Kc Ac"):
            assert beats(first, plain, level="7")
            assert not beats(plain, first, level="7")


def test_the_level_is_high_alone_and_natural_in_a_sequence():
    assert beats("7s 7d", "As Ad", level="7")
    assert beats("X1", "7h", level="7")
    assert not beats("7h", "7c", level="7")
    assert not beats("7s 7d", "As Ad", level="8")
    assert beats("4s 5d 6c 7c 8c", "3s 4d 5c 6c 7c", level="7")
    assert beats("9s 9d 9c 2c 2d", "8s 8d 8c X2 X2", level="7")
    assert not beats("Qs Qd Kc Kd Ac Ad", "2c 2d 2h 3c 3d 3h", level="7")


def test_a_declared_reading_stands():
    flush, straight = readings("2s 3s 4s 5s 6s", level="7")
    event = {"type": "play", "kind": "straight", "cards": ["2s", "3s", "4s", "5s", "6s"]}
    for declared in (straight, event, event | {"strength": 4}):
        assert beats("3s 4d 5c 6c 7c", declared, level="7")
    assert not beats("3s 4d 5c 6c 7c", flush, level="7")
    assert not beats(straight, "2c 2d 2h 2s", level="7")
    with pytest.raises(sh.CardError, match=r"3 ways \(tube, plate\); pass one of `readings`"):
        plays("3c", "8s 8d 9c 9d 7h 7h", level="7")


def test_outside_cases(data):
    kinds = {"Single": "single", "Pair": "pair", "Triple": "trio", "FullHouse": "trio_with_pair"}
    kinds |= {"Straight": "straight", "Tube": "tube", "Plate": "plate", "NaiveBomb": "bomb"}
    kinds |= {"StraightFlush": "straight_flush", "JokerBomb": "four_jokers"}
    found = json.loads((data / "guandan/comp.json").read_bytes())
    cases = [case for case in found["comp_list"] if case["cards"]]
    assert len(cases) == 104
    for case in cases:
        cards = [
            f"X{number - 14}" if suit == "Joker" else RANKS[(number - 2) % 13] + suit[0].lower()
            for number, suit in case["cards"]
        ]
        first = [play.kind for play in readings(cards, str(found["level"]))][:1]
        assert first == ([kinds[case["type"]]] if case["type"] in kinds else []), case


def some_hand(rng, level, size):
    """Few ranks or few suits, so that it has long plays."""
    low, wild = rng.randrange(13), level + "h"
    ranks = (RANKS * 2)[low : low + rng.choice([2, 3, 5, 6, 13])] + "X"
    suits = rng.choice(["cdhs", "cdhs", "hs", "h"]) + "12"
    pack = [card for card in DECK if card[0] in ranks and card[1] in suits and card != wild]
    wilds = min(rng.randrange(3), size)
    return rng.sample(pack, min(size - wilds, len(pack))) + [wild] * wilds


def by_ranks(play, level):
    texts = map(str, play.cards)
    suited = play.kind == "straight_flush"
    cards = sorted(t if suited or t == level + "h" or t[0] == "X" else t[0] for t in texts)
    return play.kind, play.strength, *cards


def test_readings_match_the_reference():
    rng, kinds = random.Random(1), set()
    for _ in range(1500):
        level, options = rng.choice(RANKS), {"joker_kickers": rng.random() < 0.7}
        cards = some_hand(rng, level, rng.choice([1, 2, 3, 4, 5, 5, 5, 6, 6, 7]))
        found = readings(cards, level, **options)
        ours = [(kind, tuple(sorted(held)), strength) for kind, held, strength in found]
        assert sorted(ours) == sorted(reference.readings(cards, level, **options)), (cards, level)
        assert not any(beats(later, first, level) for first, later in combinations(found, 2))
        kinds |= {play.kind for play in found}
    assert kinds >= set(KINDS) - {"four_jokers"}


def test_plays_match_the_reference():
    rng, kinds, targets = random.Random(2), set(), {}
    for _ in range(40):
        level, options = rng.choice("27TA"), {"joker_kickers": rng.random() < 0.7}
        hand = some_hand(rng, level, rng.choice([8, 15, 27]))
        expected, found = (
            reference.plays(hand, None, level, **options),
            plays(hand, None, level, **options),
        )
        keys = [(KINDS.index(play.kind), len(play.cards), play.strength) for play in found]
        assert keys == sorted(keys)
        for play in found:
            assert play in readings(play.cards, level)
            assert Counter(map(str, play.cards)) <= Counter(hand)
            if play in readings(play.cards, level, joker_kickers=False):
                targets.setdefault(level, {})[play.kind, len(play.cards), rng.random() < 0.5] = play
        for target in (None, *targets[level].values()):
            ours = plays(hand, target, level, **options)
            theirs = [p for p in expected if target is None or reference.beats(p, target)]
            assert sorted(by_ranks(p, level) for p in ours) == sorted(
                by_ranks(p, level) for p in theirs
            ), (hand, level, target)
            assert sorted(hints(hand, target, level, **options)) == sorted(ours)
        kinds |= {play.kind for play in found}
    assert kinds == set(KINDS)


def test_no_part_of_a_hand_is_missed():
    """The reference tries shapes, so this tries every part."""
    rng = random.Random(3)
    for _ in range(25):
        hand = some_hand(rng, "7", 11)
        parts = (part for size in range(1, 11) for part in combinations(hand, size))
        expected = {
            by_ranks(play, "7") for part in set(parts) for play in readings(part, level="7")
        }
        assert {by_ranks(play, "7") for play in plays(hand, level="7")} == expected


@pytest.mark.parametrize(
    ("hand", "to_beat", "expected"),
    [
        ("4c 4d 4h 4s 5c 5d 9c 7c 7h", "3c", ["9c", "7c", "5c", "7h", "4c", "4c 4d 4h 4s"]),
        ("9c 9d 9h Kc 7h Ac Ad", "3c 3d", ["Ac Ad", "9c 9d", "Kc 7h"]),
        ("3s 4s 5s 6s 7s Kc Kd Kh 7h", "2c", ["Kc", "7h", "3s"]),
        ("3c 4c 5c 6c 7c 4s", "3d", ["4s"]),
        ("2c 2d 7c 7d 9c 9d 9h Kc", "3c 3d 3h 4c 4d", ["9c 9d 9h 2c 2d", "9c 9d 9h 7c 7d"]),
        ("X1 X1 X2 X2 Ac Ad", "Kc", ["Ac", "X1", "X2", "X1 X1 X2 X2"]),
        ("4c 4d 4h 4s", "3c", ["4c 4d 4h 4s", "4c"]),
    ],
)
def test_the_first_hints(hand, to_beat, expected):
    assert list(map(written, hints(hand, to_beat, level="7")))[: len(expected)] == expected


def test_hints_are_in_the_order_of_the_reference():
    rng = random.Random(4)
    for _ in range(30):
        level = rng.choice("27TA")
        hand = sh.parse(some_hand(rng, level, rng.choice([5, 12, 20])))
        keys = [reference.hint_key(hand, play, level) for play in hints(hand, None, level)]
        assert keys == sorted(keys), (hand, level)


def test_hints_end_with_the_bombs_from_the_weakest():
    hand = "2c 2c 2d 2d 2h 2h 9s Ts Js Qs Ks X1 X1 X2 X2"
    assert [
        (play.kind, len(play.cards)) for play in hints(hand, "Ac Ad Ah", level="7")
    ] == reference.BOMBS[:4] + reference.BOMBS[-1:]


@pytest.mark.parametrize("function", [readings, beats, plays, hints])
def test_the_level_is_required(function):
    with pytest.raises(TypeError, match="level"):
        function(*(["7s"] if function is readings else ["7s", "As"]))


def test_other_notations():
    assert readings([0x01, 0x27], notation="foxuc", level="7") == readings("Ad 7h", level="7")
    assert beats("S7", "SA", notation="rlcard", level="7")


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (
            lambda: plays("As 2c As As", level="7"),
            sh.CardError,
            "the hand: As at index 3 is one more than 2",
        ),
        (
            lambda: readings("7h 7h 7h", level="7"),
            sh.CardError,
            "7h at index 2 is one more than 2 decks",
        ),
        (lambda: beats("X1", "X2 X2 X2", level="7"), sh.CardError, "X2 at index 2 is one more"),
        (
            lambda: hints(DECK[:28], level="7"),
            sh.CardError,
            "the hand: 28 cards are more than the 27",
        ),
        (lambda: readings(DECK[:28], level="7"), sh.CardError, "28 cards are more than the 27"),
        (lambda: beats("3c 4c", "3d", level="7"), sh.CardError, "3c 4c is not a play"),
        (lambda: plays("3c", "", level="7"), sh.CardError, "no card is not a play"),
        (
            lambda: beats(readings("As 7h", level="7")[0], "3c 3d", "8"),
            sh.CardError,
            "not a play at level 8",
        ),
        (lambda: readings("33", notation="douzero", level="7"), sh.CardError, "has no suits"),
        (lambda: readings("3c", "1"), sh.ShowhandError, "level must be one of .*, not '1'"),
        (lambda: readings("3c", joker_kickers=1, level="7"), TypeError, "joker_kickers"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
