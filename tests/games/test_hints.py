"""The order of hints, which the shedding games share."""

import random

import pytest

import showhand as sh
from showhand import _core, big_two, doudizhu
from showhand.games._shared.shedding_offer import PlayOrPass, Plays
from showhand.games.doudizhu.moves import DoudizhuRules, read_wild
from showhand.reference import big_two as plain_big_two, doudizhu as plain_doudizhu
from showhand.reference.hints import Style, hint_key, rank_of


def ranks(plays):
    return " ".join("".join("3456789TJQKA2BR"[rank_of(c)] for c in play.cards) for play in plays)


@pytest.mark.parametrize(
    ("hand", "to_beat", "expected"),
    [
        ("4444556679", "3", "7 9 5 6 4 4444"),
        ("44455K", "3", "K 5 4"),  # a pair is split before a trio
        ("444KK5", "33", "KK 44"),
        ("4BR22", "3", "4 2 B R BR"),
        ("45678KQQ", "3", "K 4 5 6 7 8 Q"),  # a run is cut before a pair is split
        ("456789K", "3", "4 9 K 5 6 7 8"),  # the run can spare an end
        ("445566KK3", "33", "KK 44 55 66"),
        ("444456789", "3", "5 6 7 8 9 4 4444"),
        ("44445678K", "3", "5 6 7 8 K 4 4444"),  # no run without a card of the bomb
        ("5553388K", "4443", "555K 5553 5558"),
        ("33334444BR5", "22", "3333 4444 BR"),
        ("4444", "3", "4444 4"),  # going out comes first
        ("3559", None, "3 9 55 5"),
        ("345", "2", ""),
    ],
)
def test_doudizhu_examples(hand, to_beat, expected):
    assert ranks(doudizhu.hints(hand, to_beat)) == expected


def test_big_two_saves_quads_only_where_they_are_bombs():
    hand, straight = "4c 4d 4h 4s 9c 9d Kc Kd Kh", "3c 4d 5c 6c 7c"
    kinds = [play.kind for play in big_two.hints(hand, straight)]
    assert kinds[0] == "full_house"
    assert kinds[-1] == "full_house"
    assert [play.kind for play in big_two.hints(hand, "3c 3d", "taiwan")] == [
        *["pair"] * (1 + 3 + 6),
        *["quads"] * 5,
    ]


def test_big_two_keeps_a_straight_with_the_deuce():
    assert ranks(big_two.hints("3s 4c 5d Kc Ah 2c", "3d")) == "K 3 4 5 A 2"


@pytest.mark.parametrize("any_kickers", [False, True])
def test_doudizhu_agrees_with_the_reference(any_kickers):
    rng = random.Random(1)
    for _ in range(30):
        low = 4 * rng.randrange(7)  # few ranks, so that there are sets and runs
        hand = rng.sample([sh.Card(c) for c in (*range(low, low + 28), 52, 53)], rng.randint(1, 13))
        for to_beat in (None, rng.choice(doudizhu.plays("33344455667"))):
            expected = plain_doudizhu.hints(hand, to_beat, any_kickers=any_kickers)
            assert doudizhu.hints(hand, to_beat, any_kickers=any_kickers) == expected


@pytest.mark.parametrize("preset", ["hong_kong", "taiwan"])
def test_big_two_agrees_with_the_reference(preset):
    rng, rules = random.Random(2), getattr(plain_big_two, preset.upper())

    def faces(plays):  # plays that differ only in suits that do not count may come in any order
        return [(play.kind, sorted(map(rank_of, play.cards))) for play in plays]

    for _ in range(30):
        pack = [sh.Card(c) for c in (*range(rng.choice([20, 48])), *range(48, 52))]
        hand = rng.sample(pack, rng.randint(1, 12))
        found = big_two.hints(hand, None, preset)
        assert faces(found) == faces(plain_big_two.hints(hand, None, rules))
        assert sorted(found) == sorted(big_two.plays(hand, None, preset))


def test_the_reference_spends_a_wild_card_after_it_splits_a_set():
    hand, style = sh.parse("4c 9c 9d 9h 7h"), Style((5, 3, 2))
    split, wild = (
        hint_key(style, hand, sh.parse(cards), 1, 0, wild=hand[-1:]) for cards in ("9c 9d", "4c 7h")
    )
    assert split < wild


@pytest.mark.parametrize("name", ["doudizhu", "big_two", "paodekuai"])
def test_a_tables_hints_are_its_legal_plays(name):
    for seed in range(3):
        table, rng = sh.Table(name, rng=sh.Rng(seed)), sh.Rng(seed, 1)
        while table.to_act:
            legal = table.legal(seat := table.to_act[0])
            if "play" in legal.kinds:
                found, view = table.hints(seat), table.view(seat)
                assert sorted(map(str, found)) == sorted(str(a) for a in legal if a.cards)
                order = [p.cards for p in getattr(sh, name).hints(view["hand"], view["to_beat"])]
                places = [order.index(action.cards) for action in found]
                assert places == sorted(places)
            table.act(seat, legal.sample(rng))


def test_only_the_hints_that_are_read_are_made(monkeypatch):
    hand = sh.parse("3c 3d 3h 3s 4c 4d 4h 4s 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2c X1")
    legal = PlayOrPass(Plays(DoudizhuRules(False, read_wild("3 4")), hand, None))
    every, made, unpack = list(doudizhu.hints(hand, wild="3 4")), [], _core.unpack_plays
    assert len(every) == len(legal) > 60_000

    def counted(*given):
        made.extend(found := unpack(*given))
        return found

    monkeypatch.setattr(_core, "unpack_plays", counted)
    (offer,), hints = legal.to_json(), legal.hints()
    assert (offer["min_cards"], offer["max_cards"]) == (1, max(len(play.cards) for play in every))
    assert len(hints) == len(every)
    for part in (slice(50), slice(-3, None), slice(None, None, -30_000)):
        assert [hint.cards for hint in hints[part]] == [play.cards for play in every[part]]
    assert next(iter(hints)) == hints[0] == legal.accept(hints[0])
    assert len(made) < 1200
