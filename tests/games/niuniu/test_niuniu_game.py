"""牛牛 against a banker."""

import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

import showhand as sh
from showhand import reference
from showhand.engine.conformance import check_game
from showhand.games.niuniu.bot import edge

NIU_NIU, NINE, NINE_CLUBS = "Ks Qh Jd Tc Ts", "3s 7h Kd 4c 5s", "Kc 3h 7d 4h 5h"
ONE, NONE = "9s 9h 2d 6c 5d", "Ah 2h 3d 4d Kh"
PAYS = {"FIVE_SMALL": 6, "BOMB": 5, "FIVE_FLOWERS": 4, "FOUR_FLOWERS": 4, "NIU_NIU": 3}
PAYS |= {"NIU_NINE": 2, "NIU_EIGHT": 2, "NIU_SEVEN": 2}


def played(hands, actions, stacks=None, **options):
    game = sh.game("niuniu", stacks=stacks or [200] * len(hands), **options)
    table = sh.Table(game, deck=" ".join(hands))
    for action in actions:
        table.act(table.to_act[0], action)
    return table


def finished(table, rng):
    while table.to_act:
        seat = table.to_act[rng.below(len(table.to_act))]
        table.act(seat, table.legal(seat).sample(rng))
    return table


@pytest.mark.parametrize(
    ("own", "bankers", "options", "gain"),
    [
        ("As Ah Ad Ac 4s", NIU_NIU, {}, 60),
        ("As Ah Ad Ac 4s", NIU_NIU, {"five_small": False}, 50),
        ("As Ah Ad Ac 4s", NIU_NIU, {"five_small": False, "bomb": False}, -30),
        ("Kh Kd Qs Qc Js", NIU_NIU, {}, 40),
        ("Kh Kd Qs Qc Js", NIU_NIU, {"five_flowers": False}, -30),
        ("Kh Kd Qs Qc Th", NIU_NIU, {"four_flowers": True}, 40),
        (NONE, ONE, {}, -10),
        (NINE_CLUBS, NINE, {}, 20),
        (NINE_CLUBS, NINE, {"suit_order": "shdc"}, -20),
        (NINE_CLUBS, NINE, {"banker_wins_ties": True}, -20),
        (NINE, ONE, {"banker_wins_ties": True, "hand_pays": range(15, 0, -1)}, 100),
    ],
)
def test_the_winning_hand_sets_the_multiplier(own, bankers, options, gain):
    assert played([own, bankers], ["bet 10"], **options).payoffs == (gain, -gain)


def test_a_short_banker_collects_and_then_pays_pro_rata():
    hands, bets = [NIU_NIU, NONE, NINE, ONE], ["bet 10", "bet 7", "bet 5"]
    # 30 and 10 are owed from 7 + 6 chips, and the odd one goes to the banker's left.
    table = played(hands, bets, [200, 200, 200, 6])
    assert table.payoffs == (10, -7, 3, -6)
    assert sh.narrate(table, None)[-5:-1] == [
        "Seat 3 wins 7 from Seat 1: niu one against no niu",
        "Seat 0 wins 10 from Seat 3 (bet 10, hand x3, Seat 3 is short of the 30 due): "
        "niu niu against niu one",
        "Seat 2 wins 3 from Seat 3 (bet 5, hand x2, Seat 3 is short of the 10 due): "
        "niu nine against niu one",
        "The banker, Seat 3, with niu one, beats 1 of the players and loses to 2",
    ]
    assert played(hands, bets, [200, 200, 200, 33]).payoffs == (30, -7, 10, -33)


def test_a_short_player_loses_only_its_stack():
    assert played([NONE, NIU_NIU], ["bet 1"], [2, 50]).payoffs == (-2, 2)


def test_the_story_says_what_broke_a_tie():
    told = sh.narrate(played([NINE_CLUBS, NINE], ["押注 1"]), 0, "zh-Hans")[-2]
    assert told.endswith("牛九 对 牛九（梅花K 对 方块K）")
    told = sh.narrate(played([NINE_CLUBS, NINE], ["bet 1"], banker_wins_ties=True), 0, "zh-Hant")
    assert told[-2].endswith("（同牌型莊家贏）")
    assert sh.narrate(played([ONE, NONE, NINE], ["bet 1"] * 2), 0, "zh-Hans")[-2].endswith("通杀")


def test_limits_of_bids_and_bets():
    table = sh.Table(sh.game("niuniu", stacks=[200, 35, 5], banker="bid"), sh.Rng(1))
    assert [table.legal(seat).to_json()[1]["max"] for seat in range(3)] == [4, 2, 1]
    for seat, action in (2, "不搶"), (1, "搶莊 2"):
        table.act(seat, action)
    assert [player["bid"] for player in table.view(1)["players"]] == [None, 2, None]
    with pytest.raises(sh.IllegalAction, match="5"):
        table.act(0, "bid 5")
    table.act(0, table.default(0))
    assert (table.view()["button"], table.view()["factor"], table.to_act) == (1, 2, (0, 2))
    assert [table.legal(seat).to_json()[0]["max"] for seat in (0, 2)] == [16, 1]
    table.act(0, "bet 16")
    assert [table.view(seat)["players"][0]["bet"] for seat in (0, 1, None)] == [16, 0, 0]


@pytest.mark.parametrize(
    ("bids", "lot", "banker", "factor"),
    [
        (["bid 2", "bid 1", "bid 2"], "8c 8d", 2, 2),
        (["bid 2", "bid 1", "bid 2"], "Ac 8d", 0, 2),
        (["pass"] * 3, "8c 8s 8d", 1, 1),
    ],
)
def test_the_highest_card_of_the_lot_banks(bids, lot, banker, factor):
    fours = ["Ks Qh Jd Tc", "3s 7h Kd 4c", "9s 9h 2d 6c"]
    table = played([*fours, lot, "Ts 5s 5d"], [*bids, "bet 1", "bet 1"], [200] * 3, banker="bid")
    assert {"type": "banker", "seat": banker, "factor": factor} in table.events()
    assert [p["category"] for p in table.view()["players"]] == ["niu_niu", "niu_nine", "niu_one"]
    assert not any(card in str(table.events(0)) for card in lot.split())


def test_lots_are_even_and_replay_at_a_full_table():
    game, bankers = sh.game("niuniu", stacks=[200] * 10, banker="bid"), Counter()
    for seed in range(400):
        table = sh.Table(game, sh.Rng(seed))
        for seat in range(10):
            table.act(seat, "pass")
        bankers[table.view()["button"]] += 1
    assert sum((bankers[seat] - 40) ** 2 / 40 for seat in range(10)) < 27.9  # p = 0.001

    dealer = sh.FairDeal()
    shown = dealer.commitment
    dealer.add_seed("words")
    table = sh.Table(game, fair=dealer)
    while table.to_act:
        table.act(table.to_act[0], table.default(table.to_act[0]))
    loaded = sh.Table.loads(table.dumps())
    assert loaded.proof().verify(shown, seed="words")
    assert loaded.events() == table.events()
    assert len({card for player in table.view()["players"] for card in player["showing"]}) == 50


@pytest.mark.parametrize("mode", ["rotate", "bid"])
def test_random_rounds_settle_as_the_reference_says(mode):
    rng, slow = sh.Rng(5), reference.ranking("niuniu", four_flowers=True)
    for _ in range(200):
        stacks = [1 + rng.below((9, 300)[rng.below(2)]) for _ in range(2 + rng.below(9))]
        game = sh.game("niuniu", stacks=stacks, banker=mode, four_flowers=True)
        view = finished(sh.Table(game, rng), rng).view()
        banker, gains, players = view["button"], view["payoffs"], view["players"]
        assert view["factor"] == max(player["bid"] or 1 for player in players)
        claims, bank = {}, stacks[banker]
        for seat in set(range(len(stacks))) - {banker}:
            best = max(players[seat]["showing"], players[banker]["showing"], key=slow.evaluate)
            due = players[seat]["bet"] * view["factor"] * PAYS.get(slow.category(best), 1)
            if best == players[seat]["showing"]:
                claims[seat] = due
            else:
                assert gains[seat] == -min(due, stacks[seat])
                bank -= gains[seat]
        share = min(Fraction(bank, sum(claims.values()) or 1), 1)
        assert all(abs(gains[s] - due * share) <= (share < 1) for s, due in claims.items())
        assert gains[banker] == max(bank - sum(claims.values()), 0) - stacks[banker]


def test_the_bank_goes_round():
    match, rng = sh.Match(sh.game("niuniu", max_bet=2), rng=sh.Rng(1)), sh.Rng(2)
    assert [finished(match.next_round(), rng).view()["button"] for _ in range(5)] == [3, 0, 1, 2, 3]
    assert sum(match.stacks.values()) == 800


@pytest.mark.parametrize(
    ("options", "rounds"),
    [
        ({"banker": "bid", "stacks": [200, 3, 40]}, 6),
        ({"banker": "bid", "stacks": [9] * 10, "max_factor": 1}, 1),
        ({"stacks": [10**14, 3], "min_bet": 3, "button": 0, "banker_wins_ties": True}, 3),
    ],
)
def test_conformance(options, rounds):
    check_game(sh.game("niuniu", **options), rounds=rounds)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"stacks": [9] * 11}, "2 to 10 entries, not 11"),
        ({"stacks": [9, 4], "min_bet": 5}, "stacks[1] must be from 5"),
        ({"banker": "auction"}, "rotate, bid, not 'auction'"),
        ({"max_factor": 101}, "max_factor must be from 1 to 100"),
        ({"hand_pays": [3, 2, 1]}, "hand_pays must have 15 entries"),
        ({"suit_order": "shh"}, "shh"),
    ],
)
def test_bad_options(options, problem):
    with pytest.raises(sh.ShowhandError, match=re.escape(problem)):
        sh.game("niuniu", **options)


def test_the_bots_edge_is_near_the_true_one():
    game, four = sh.game("niuniu", banker="bid"), sh.parse("Ks Qh Jd 9c")
    rest = np.array([card for card in range(52) if card not in four])
    drawn = np.random.default_rng(1).permuted(np.tile(rest, (40_000, 1)), axis=1)
    own = game.ranking.evaluate_many(drawn[:, :1], four)
    other = game.ranking.evaluate_many(drawn[:, 1:6])
    pays = np.array(game.hand_pays[::-1])[np.maximum(own, other) >> 6]
    assert edge(game, four, True) == pytest.approx(
        np.where(own > other, pays, -pays).mean(), abs=0.25
    )
