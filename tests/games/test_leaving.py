"""Leaving for free at a bet prompt, and what the default action may stake."""

import random
import re

import pytest

import showhand as sh
from showhand.engine import described

GAMES = [
    ("blackjack", {}),
    ("blackjack", {"peek": False}),
    ("three_card_poker", {}),
    ("ten_and_a_half", {}),
    ("niuniu", {}),
    ("niuniu", {"banker": "bid"}),
]


def table_of(name, seats=3, deck=None, **options):
    return sh.Table(sh.game(name, stacks=[100] * seats, **options), sh.Rng(1), deck=deck)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_whoever_leaves_unstaked_pays_nothing_and_takes_no_part(name, options):
    endings = set()
    for seed in range(60):
        pick, rng, seats = random.Random(seed), sh.Rng(seed), 2 + seed % 4
        table, gone = sh.Table(sh.game(name, stacks=[100] * seats, **options), rng), {}
        while table.to_act:
            assert gone.keys().isdisjoint(table.to_act)
            seat = pick.randrange(seats)
            betting = table.view()["phase"] in ("betting", "bidding")
            unstaked = not table.view()["players"][seat].get("pair_plus")
            if betting and pick.random() < 0.4 and unstaked and table.can_forfeit(seat):
                table.forfeit(seat)
                gone[seat] = len(table.events())
                assert not table.can_forfeit(seat)
            else:
                table.act(seat := pick.choice(table.to_act), table.legal(seat).sample(rng))
            assert not described.wrong_view(table.clone())
        for seat, told in gone.items():
            assert table.payoffs[seat] == 0
            assert all(seat not in (e.get("seat"), e.get("payer")) for e in table.events()[told:])
        for viewer in (None, *range(seats)):
            named = re.findall(
                r"'([2-9TJQKA][cdhs])'", f"{table.view(viewer)}{table.events(viewer)}"
            )
            assert set(named) <= set(map(str, table.clone().seen(viewer)))
        assert sum(table.payoffs) == 0 or not table.game.zero_sum
        assert not described.wrong_event(table.game, table._events)
        assert not described.untold(table.clone(), table._events)
        loaded = sh.Table.loads(table.dumps())
        assert (loaded.payoffs, loaded.events()) == (table.payoffs, table.events())
        settled = any(event["type"] in ("win", "result") for event in table.events())
        assert ("nobody plays, so the round is void" in sh.narrate(table)) != settled
        endings.add((bool(gone), settled))
    assert endings == {(False, True), (True, True), (True, False)}


@pytest.mark.parametrize(
    ("name", "bet"),
    [
        *(("blackjack", "bet 2"), ("ten_and_a_half", "bet 2"), ("niuniu", "bet 2")),
        ("three_card_poker", "ante 2"),
    ],
)
def test_a_bet_binds_its_maker_and_the_banker(name, bet):
    table = table_of(name)
    assert [table.can_forfeit(seat) for seat in range(3)] == [True] * 3
    table.act(0, bet)
    banked = name in ("ten_and_a_half", "niuniu")
    assert [table.can_forfeit(seat) for seat in range(3)] == [False, True, not banked]


@pytest.mark.parametrize(("hand", "gain"), [("9s 9d 2c", 5), ("9s 7d 2c", -5)])
def test_pair_plus_is_settled_without_the_seat_that_left(hand, gain):
    table = table_of("three_card_poker", seats=1, deck=f"{hand} Ah Kh 3d")
    table.act(0, "pair_plus 5")
    table.forfeit(0)
    assert sh.Table.loads(table.dumps()).payoffs == (gain,)  # a pair pays even money


def test_a_bid_is_withdrawn_and_a_bank_that_was_won_is_kept():
    table = table_of("niuniu", banker="bid")
    table.act(0, "bid 4")
    table.forfeit(0)
    table.act(1, "bid 1")
    table.act(2, "pass")
    assert (table.view()["button"], table.view()["factor"], table.to_act) == (1, 1, (2,))
    assert not table.can_forfeit(1)


def test_blackjack_deals_past_the_empty_seat():
    table = table_of("blackjack", deck="Ks 9d Ah  Qs 9c 8h")
    table.forfeit(1)
    for seat, action in [(0, "bet 10"), (2, "bet 4"), (0, "decline"), (2, "decline")]:
        table.act(seat, action)
    table.act(0, "stand")
    table.act(2, "stand")
    assert table.payoffs == (10, 0, -4)  # 20 and 18 against 19


def test_the_shoe_outlasts_a_void_round():
    table = table_of("blackjack", seats=1, dealt="As Kd 5c")
    table.forfeit(0)
    assert table.payoffs == (0,)
    assert table.game.for_round([100], 0, table.clone()).dealt == "5c Kd As"


@pytest.mark.parametrize(("name", "options"), [*((n, {}) for n in sh.game_names()), *GAMES[1::4]])
def test_the_default_stakes_only_what_cannot_be_avoided(name, options):
    staking = {"bet", "ante", "pair_plus", "call", "raise", "insurance", "double", "redouble"}
    staking |= {"split", "bid", "rob", "open", "compare", "sideshow", "challenge"}
    for seed in range(4):
        table = sh.Table(sh.game(name, **options), rng := sh.Rng(seed))
        while table.to_act and table.step < 40:
            seat = table.to_act[0]
            if (kind := table.default(seat).kind) in staking:
                assert kind in ("bet", "ante")
                assert table.can_forfeit(seat)
            table.act(seat, table.legal(seat).sample(rng))
