"""斗地主's plain functions, against published counts, RLCard and the reference."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

import showhand as sh
from showhand.games.doudizhu import moves as doudizhu
from showhand.reference import doudizhu as twin

PACK = [sh.Card(number) for number in range(54)]
LETTERS = "3456789TJQKA2BR"
COUNTS = {
    **{"solo": 15, "pair": 13, "trio": 13, "trio_with_solo": 182, "trio_with_pair": 156},
    **{"solo_chain": 36, "pair_chain": 52, "trio_chain": 45},
    **{"plane_with_solos": 21_822, "plane_with_pairs": 2_939},
    **{"quad_with_solos": 1_326, "quad_with_pairs": 858, "bomb": 13, "rocket": 1},
}


def ranks(cards):
    return "".join(LETTERS[rank] for rank in sorted(map(twin.rank_of, cards)))


def some_hand(rng, size):
    """Half are from a few neighbouring ranks, as planes and quads are otherwise rare."""
    if rng.random() < 0.5:
        return rng.sample(PACK, size)
    low = rng.randrange(15)
    pool = [card for card in PACK if (twin.rank_of(card) - low) % 15 < size // 4 + 2]
    return rng.sample(pool, min(size, len(pool)))


def of_any_kind(rng, plays):
    kind = rng.choice(sorted({play.kind for play in plays}))
    return rng.choice([play for play in plays if play.kind == kind])


@pytest.fixture(scope="module")
def every_play():
    return doudizhu.plays(PACK)


def test_distinct_plays_match_the_published_counts(every_play):
    assert Counter(play.kind for play in every_play) == COUNTS
    assert len({ranks(play.cards) for play in every_play}) == 27_472 - 1  # without the pass


def test_each_play_has_one_reading(every_play):
    assert all(doudizhu.readings(play.cards) == [play] for play in every_play)
    for play in every_play[:600] + every_play[600::13]:
        assert twin.readings(play.cards) == [play]


def test_leads_equal_rlcard():
    judger = pytest.importorskip("rlcard.games.doudizhu.judger").DoudizhuJudger
    rng = random.Random(1)
    for _ in range(2000):
        hand = some_hand(rng, rng.choice([17, 20, rng.randint(1, 20)]))
        expected = sorted(judger.playable_cards_from_hand(ranks(hand)))
        assert sorted(ranks(play.cards) for play in doudizhu.plays(hand)) == expected, hand


def test_follows_equal_rlcard():
    utils = pytest.importorskip("rlcard.games.doudizhu.utils")
    card = pytest.importorskip("rlcard.games.base").Card
    theirs = {r: card("S", r) for r in LETTERS} | {"B": card("BJ", ""), "R": card("RJ", "")}
    rng, answered = random.Random(2), set()
    for _ in range(2000):
        hand = some_hand(rng, rng.randint(5, 20))
        table = of_any_kind(rng, doudizhu.plays(some_hand(rng, 17)))
        player = SimpleNamespace(current_hand=[theirs[rank] for rank in ranks(hand)])
        expected = utils.get_gt_cards(player, SimpleNamespace(played_cards=ranks(table.cards)))
        found = doudizhu.plays(hand, table)
        assert sorted(["pass", *(ranks(p.cards) for p in found)]) == sorted(expected), (hand, table)
        answered |= {play.kind for play in found}
    assert answered == set(COUNTS)


@pytest.mark.parametrize("any_kickers", [False, True])
def test_plays_equal_the_reference(any_kickers):
    rng = random.Random(3)
    for _ in range(50):
        hand = some_hand(rng, rng.randint(1, 13))
        expected = twin.plays(hand, any_kickers=any_kickers)
        found = doudizhu.plays(hand, any_kickers=any_kickers)
        assert sorted(found) == sorted(expected), hand
        assert [(p.kind, len(p.cards), p.strength) for p in found] == [
            (p.kind, len(p.cards), p.strength) for p in expected
        ]
        for table in (of_any_kind(rng, found) for _ in range(5)):
            higher = [play for play in expected if twin.beats(play, table)]
            assert sorted(doudizhu.plays(hand, table, any_kickers=any_kickers)) == sorted(higher)


@pytest.mark.parametrize("any_kickers", [False, True])
def test_readings_equal_the_reference(any_kickers):
    rng = random.Random(4)
    for _ in range(6000):
        cards = some_hand(rng, rng.randint(1, 24))
        expected = twin.readings(cards, any_kickers=any_kickers)
        assert doudizhu.readings(cards, any_kickers=any_kickers) == expected, cards


def test_beats_equals_the_reference(every_play):
    rng = random.Random(5)
    by_kind = [[play for play in every_play if play.kind == kind] for kind in COUNTS]
    some = [rng.choice(plays) for plays in by_kind for _ in range(8)]
    for play in some:
        assert [doudizhu.beats(play, p) for p in some] == [twin.beats(play, p) for p in some]


@pytest.mark.parametrize(
    ("cards", "strict", "loose"),
    [
        ("333444555666", "trio_chain 6", "trio_chain 6, plane_with_solos 5, plane_with_solos 6"),
        ("33334444", "", "plane_with_solos 4, quad_with_pairs 3, quad_with_pairs 4"),
        ("333444555777", "plane_with_solos 5", "plane_with_solos 5"),
        ("QQQKKKAAA222", "plane_with_solos A", "plane_with_solos A"),
        ("3334445555", "", "plane_with_pairs 4"),
        ("3333BR", "", "quad_with_solos 3"),
        ("3333", "bomb 3", "bomb 3"),
        ("小王 大王", "rocket R", "rocket R"),
        *((cards, "", "") for cards in ("333BR", "JQKA2", "AAA222", "3456", "3344", "")),
    ],
)
def test_readings_of_awkward_cards(cards, strict, loose):
    for any_kickers, expected in ((False, strict), (True, loose)):
        found = doudizhu.readings(cards, any_kickers=any_kickers)
        assert ", ".join(f"{p.kind} {LETTERS[p.strength]}" for p in found) == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: doudizhu.plays("33333"), "5 of 3"),
        (lambda: doudizhu.plays("3c 3333"), "5 of 3"),
        (lambda: doudizhu.plays("33 Z"), "'Z' at character 4"),
        (lambda: doudizhu.plays("3-7"), "'-7'"),
        (lambda: doudizhu.plays("BB"), "2 of B"),
        (lambda: doudizhu.plays("3c 3c"), "3c"),
        (lambda: doudizhu.readings("3c zz"), "z"),
        (lambda: doudizhu.plays("345", "34"), "3c 4c is not a play"),
        (lambda: doudizhu.beats("34", "5"), "3c 4c is not a play"),
        (lambda: doudizhu.beats("BR", "33334444", any_kickers=True), "3 ways"),
        (lambda: doudizhu.beats("3", sh.Play("flush", (), 0)), "not a play under these rules"),
    ],
)
def test_bad_cards_are_named(call, message):
    with pytest.raises(sh.CardError, match=message):
        call()


def test_bare_ranks_take_the_suits_that_are_free():
    (play,) = doudizhu.readings("3 3c ３，小王")
    assert set(play.cards) == set(sh.parse("3c 3d 3h X1"))


def test_any_kickers_must_be_a_flag():
    with pytest.raises(TypeError, match="any_kickers"):
        doudizhu.plays("3", any_kickers="no")


@pytest.mark.parametrize("play", [sh.big_two.readings("7c 7s")[0], sh.Play("bomb", (), 99)])
def test_a_play_from_elsewhere_is_not_trusted(play):
    with pytest.raises(sh.CardError, match="not a play under these rules"):
        sh.doudizhu.beats(play, "AA")
