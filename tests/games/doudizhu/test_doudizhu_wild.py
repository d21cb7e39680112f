"""癞子 in 斗地主's plain functions, against the rules' examples and the reference."""

import random
from itertools import chain, combinations, product

import pytest

import showhand as sh
from showhand import doudizhu
from showhand.reference import doudizhu as twin

PACK = [sh.Card(number) for number in range(54)]
LETTERS = "3456789TJQKA2"
PILES = [[card for card in PACK if twin.rank_of(card) == rank] for rank in range(15)]


def read(cards, wild="7"):
    return [(play.kind, play.strength) for play in doudizhu.readings(cards, wild=wild)]


def some_rules(rng):
    wild = "".join(rng.sample(LETTERS, rng.randint(1, 2)))
    return {"wild": wild, "any_kickers": rng.random() < 0.4}


def some_cards(rng, size, wild, wilds):
    """From a few neighbouring ranks and the jokers, where plays are many."""
    low, jokers = rng.randint(0, 10), PACK[52:] * rng.randint(0, 1)
    free = [card for rank in wild for card in PILES[LETTERS.index(rank)]]
    near = [c for pile in PILES[:13][low : low + rng.randint(2, 6)] for c in pile if c not in free]
    return rng.sample(free, wilds) + rng.sample(near + jokers, min(size - wilds, len(near)))


def test_a_wild_card_is_any_rank_but_a_joker_and_alone_is_itself():
    assert [read("7" * count) for count in (1, 2, 3)] == [[(k, 4)] for k in doudizhu.KINDS[:3]]
    assert read("27") == [("pair", 12)]
    assert read("7B") == read("7BR") == read("7QKA2") == []
    assert read("JQKA7") == [("solo_chain", 11)]
    assert read("89TJ7") == [("solo_chain", 9), ("solo_chain", 8)]
    assert read("79", "79") == [("pair", rank) for rank in range(12, -1, -1)]
    [run] = doudizhu.readings("34679", wild="9")
    assert str(run) == "solo chain 3c 4c 9c 6c 7c"


def test_the_order_of_bombs():
    rising = ["3337", "4479", "7799", "3333", "2222", "7777", "9999", "BR"]
    bombs = [doudizhu.readings(cards, wild="79")[0] for cards in rising]
    for (i, one), (j, other) in product(enumerate(bombs), repeat=2):
        assert doudizhu.beats(one, other, wild="79") == twin.beats(one, other) == (i > j)
    assert doudizhu.beats("3337", "222A", wild="7")
    assert [play.kind for play in doudizhu.plays("3333BR", bombs[2], wild="79")] == [
        "bomb",
        "rocket",
    ]


def test_readings_equal_the_reference():
    """Real plays of every kind and length, some of whose cards are swapped for wild ones."""
    rng, kinds = random.Random(1), {}
    every = doudizhu.plays(PACK, any_kickers=True)
    for place in (*range(600), *range(600, len(every), 20), *range(len(every) - 14, len(every))):
        kinds.setdefault(every[place].kind, []).append(every[place].cards)
    assert len(kinds) == len(doudizhu.KINDS)
    for sets in list(kinds.values()) * 30:
        rules, cards = some_rules(rng), rng.choice(sets)
        free = [card for rank in rules["wild"] for card in PILES[LETTERS.index(rank)]]
        kept = [card for card in cards if card not in free]
        kept = rng.sample(kept, max(len(kept) - rng.randint(0, 2), 0))
        cards = kept + rng.sample(free, min(len(cards) - len(kept), 3))
        assert doudizhu.readings(cards, **rules) == twin.readings(cards, **rules), (cards, rules)


@pytest.mark.parametrize("cards", ["7777", "7799", "37777", "377799", "7777BR"])
def test_readings_of_many_wild_cards_equal_the_reference(cards):
    [found, *_] = doudizhu.readings(cards, wild="79", any_kickers=True)
    rules = {"wild": "79", "any_kickers": len(cards) > 5}
    assert doudizhu.readings(cards, **rules) == twin.readings(found.cards, **rules)


def test_plays_and_hints_equal_the_reference():
    rng = random.Random(2)
    for _ in range(30):
        rules = some_rules(rng)
        hand = some_cards(rng, 8, rules["wild"], rng.randint(0, 2))
        other = some_cards(rng, 6, rules["wild"], rng.randint(0, 4))
        leads, hinted = doudizhu.plays(hand, **rules), twin.hints(hand, **rules)
        assert sorted(leads) == sorted(hinted), (hand, rules)
        order = [(doudizhu.KINDS.index(p.kind), len(p.cards), p.strength) for p in leads]
        assert order == sorted(order)
        assert doudizhu.hints(hand, **rules) == hinted, (hand, rules)
        for table in doudizhu.plays(other, **rules)[::3]:
            assert doudizhu.plays(hand, table, **rules) == [
                p for p in leads if twin.beats(p, table)
            ]


def test_a_whole_hands_plays_are_the_readings_of_its_parts():
    rng = random.Random(3)
    for wilds in (1, 3, 4):
        rules = some_rules(rng)
        hand = sorted(some_cards(rng, 20, rules["wild"], wilds))
        piles = [[card for card in hand if card in pile] for pile in PILES]
        parts = product(*([pile[:count] for count in range(len(pile) + 1)] for pile in piles))
        found = [play for part in parts for play in doudizhu.readings([*chain(*part)], **rules)]
        assert sorted(doudizhu.plays(hand, **rules)) == sorted(found)


def test_wild_ranks_that_are_not_held_change_nothing():
    rng = random.Random(4)
    for any_kickers in (False, True) * 40:
        hand = some_cards(rng, 20, "8", 0)
        plain = doudizhu.plays(hand, any_kickers=any_kickers)
        assert sorted(doudizhu.plays(hand, any_kickers=any_kickers, wild="8")) == sorted(plain)


def test_hints_spend_wild_cards_late():
    hinted = doudizhu.hints("4557KK9", "33", wild="7")
    assert [str(play) for play in hinted[:2]] == ["pair 5c 5d", "pair Kc Kd"]
    assert len(hinted) == 6


def test_the_forms_of_wild():
    forms = ("TK", "10 k", ["K", "10"], ("T", "K"))
    for one, other in combinations(forms, 2):
        assert read("3TK", one) == read("3TK", other) == [("trio", 0)]
    assert read("3T", []) == read("3T", None) == []


@pytest.mark.parametrize("wild", ["B", "77", "345", "Z", ["7", "X1"], 1, [7], True])
def test_bad_wild_ranks_are_refused(wild):
    with pytest.raises((sh.CardError, TypeError), match="wild"):
        doudizhu.plays("345", wild=wild)


def test_impossible_hands_and_doubtful_plays_are_refused():
    with pytest.raises(sh.CardError, match="at most 20 cards, not 54"):
        doudizhu.plays(PACK, wild="7")
    with pytest.raises(sh.CardError, match="5 of 7"):
        doudizhu.readings("77777", wild="7")
    with pytest.raises(sh.CardError, match="2 ways"):
        doudizhu.beats("BR", "3337", wild="7")
    with pytest.raises(sh.CardError, match="not a play under these rules"):
        doudizhu.beats("BR", doudizhu.readings("3337", wild="7")[0])
