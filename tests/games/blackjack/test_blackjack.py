"""The blackjack table: scripted rounds, the shoe, and the native simulator as a second opinion."""

import json
import random
from collections import Counter
from dataclasses import asdict

import pytest

import showhand as sh
from showhand import _core
from showhand.blackjack import Rules, Strategy, basic_strategy
from showhand.cards.card import DECK
from showhand.engine.conformance import check_game

RANKS = "A23456789TJQK"


def suited(ranks):
    """Cards of those ranks, with the suits in rotation."""
    used = Counter()
    for rank in ranks.replace(" ", ""):
        yield rank + "cdhs"[used[rank] % 4]
        used[rank] += 1


def played(ranks, actions="", **options):
    table = sh.Table(sh.game("blackjack", **{"bet": 10} | options), deck=list(suited(ranks)))
    for action in actions.split():
        table.act(table.to_act[0], action)
    return table


def finish(table, choose):
    while table.to_act:
        seat = table.to_act[0]
        table.act(seat, choose(table.legal(seat)))
    return table


def all_but(ranks):
    """The `dealt` that leaves only these cards of one deck."""
    return sorted(set(DECK) - set(sh.parse(" ".join(suited(ranks)))))


def reshuffles(table):
    return [(e["mid_round"], e["cards_left"]) for e in table.events() if e["type"] == "reshuffle"]


# The cards are the player's first, the up card, the player's second, the hole card, then draws.
@pytest.mark.parametrize(
    ("ranks", "actions", "options", "gain"),
    [
        ("TTT9", "stand", {}, 10),
        ("TT99", "stand", {}, 0),
        ("TT89", "stand", {}, -10),
        ("T626 T", "stand", {}, 10),
        ("T666 T", "hit", {}, -10),
        ("66 5T 2T", "double", {}, 20),
        ("T68A 4", "stand", {}, 10),
        ("T68A 4", "stand", {"hit_soft_17": True}, -10),
        ("A9K9", "", {}, 15),
        ("A9K9", "", {"bet": 5}, 7),
        ("A9K9", "", {"blackjack_pays": 1.2}, 12),
        ("A9K9", "", {"blackjack_pays": 1.2, "bet": 9}, 10),
        ("A9K9", "", {"bet": 10**14 - 1, "stacks": [10**14]}, 15 * 10**13 - 2),
        ("ATKA", "", {}, 0),
        ("TTTA", "", {"surrender": True}, -10),
        ("TT69", "surrender", {"surrender": True}, -5),
        ("TT69", "surrender", {"surrender": True, "bet": 5}, -3),
        ("TA9K", "insurance", {}, 0),
        ("TA9K", "insurance", {"bet": 5}, -1),
        ("TA9K", "decline", {}, -10),
        ("TA97", "insurance stand", {}, 5),
        ("AAKK", "insurance", {}, 10),
        ("AAK7", "insurance", {}, 10),
        ("A9AT KK", "split", {}, 20),
        ("A9AT A KK9", "split split", {"resplit_aces": True}, 30),
        ("878T 3T 8 T 9", "split double split stand stand", {}, 30),
        ("6T5 T A", "double", {"peek": False}, -20),
        ("8T8 TT A", "split stand stand", {"peek": False}, -20),
        ("TA6 T K", "insurance hit", {"peek": False}, 0),
        ("TTT9", "停牌", {}, 10),
        ("878T 3T 2 9", "分牌 加倍 要牌 停牌", {}, 30),
    ],
)
def test_payouts(ranks, actions, options, gain):
    assert played(ranks, actions, **options).payoffs == (gain,)


@pytest.mark.parametrize(
    ("ranks", "actions", "options", "kinds"),
    [
        ("K7Q7", "", {"surrender": True}, "hit stand double split surrender"),
        ("K7Q7", "", {"max_hands": 1, "double_on": "9-11"}, "hit stand"),
        ("8787", "", {"stacks": [19]}, "hit stand"),
        ("8787", "", {"stacks": [20]}, "hit stand double split"),
        ("8787 8", "split", {"stacks": [29]}, "hit stand"),
        ("8787 8", "split", {"surrender": True, "max_hands": 2}, "hit stand double"),
        ("8787 8", "split", {"double_after_split": False}, "hit stand split"),
        ("2737 2", "hit", {"surrender": True}, "hit stand"),
        ("A7A7 A", "split", {"resplit_aces": True}, "stand split"),
        ("A7A7 A", "split", {"hit_split_aces": True}, "hit stand double"),
        ("8A87", "", {"stacks": [15]}, "insurance decline"),
        ("8A87", "", {"stacks": [14]}, "hit stand"),
        ("8A87", "insurance", {"stacks": [24]}, "hit stand"),
        ("8A77", "", {"bet": 1, "min_bet": 1}, "hit stand double"),
    ],
)
def test_what_is_offered(ranks, actions, options, kinds):
    assert played(ranks, actions, **options).legal(0).kinds == tuple(kinds.split())


def test_seats_bet_within_the_limits_and_play_in_order():
    game = sh.game("blackjack", stacks=[500, 30, 100], min_bet=5, max_bet=50)
    table = sh.Table(game, deck=list(suited("TA96 6KT7 T 5")))
    assert str(table.legal(0)) == "bet 5..50"
    table.act(0, "下注 50")
    assert str(table.legal(1)) == "bet 5..30"
    table.act(1, "bet 30")
    table.act(2, table.default(2))
    table.act(0, "hit")
    view = table.view()
    assert [p["hands"][0]["status"] for p in view["players"]] == ["bust", "blackjack", "playing"]
    assert view["active"] == {"seat": 2, "hand": 0}
    assert [table.view(seat)["hand"] for seat in (None, 1, 2)] == [[], [], ["9c", "Td"]]
    assert ([p["stack"] for p in view["players"]], view["cards_left"]) == ([450, 0, 95], 312 - 9)
    table.act(2, "stand")
    view = table.view()
    assert table.payoffs == (-50, 45, 5)
    assert [p["stack"] for p in view["players"]] == [450, 75, 105]
    assert [p["hands"][0]["result"] for p in view["players"]] == ["lose", "blackjack", "win"]
    assert view["dealer"] == {"cards": ["6c", "7c", "5c"], "total": 18, "soft": False, "down": 0}


def test_the_hole_card_is_hidden_until_it_is_turned_even_for_a_bust():
    tables = [played(f"TA6{hole} T", "insurance") for hole in "29"]
    first, second = (json.dumps([t.view(0), t.view(), t.events(0)]) for t in tables)
    assert first == second
    assert tables[0].view()["unseen"] == [23, 24, 24, 24, 24, 23, 24, 24, 24, 95]
    tables[0].act(0, "hit")
    assert [e["card"] for e in tables[0].events() if e["type"] == "hole_card"] == ["2c"]


def test_the_options_are_the_rules():
    assert sh.game("blackjack").rules == Rules()
    assert sh.game("blackjack").options.items() >= asdict(Rules()).items()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stacks": [9] * 8}, "1 to 7 entries"),
        ({"stacks": [9], "bet": 10}, r"stacks\[0\]"),
        ({"min_bet": 0}, "min_bet"),
        ({"min_bet": 5, "max_bet": 4}, "max_bet"),
        ({"bet": 9, "max_bet": 8}, "bet must be from 2 to 8, not 9"),
        ({"decks": 9}, "decks"),
        ({"surrender": True, "peek": False}, "contradicts"),
        ({"penetration": 1}, "penetration"),
        ({"decks": 1, "dealt": "As As"}, "dealt has 2 of As"),
        ({"dealt": "小王"}, "the shoe has 0"),
        ({"dealt": "As Zz"}, "dealt: .*Z"),
        ({"decks": 1, "dealt": DECK}, "no card"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(sh.ShowhandError, match=message):
        sh.game("blackjack", **options)


@pytest.mark.parametrize(
    "options",
    [
        {"stacks": [2, 3, 40, 10**14], "surrender": True, "blackjack_pays": 1.2},
        {"stacks": [25] * 7, "bet": 5, "decks": 1, "max_hands": 8},
        {"stacks": [9, 30], "max_bet": 7, "peek": False, "hit_soft_17": True, "penetration": 0},
        {"bet": 3, "decks": 2, "resplit_aces": True, "dealt": DECK[:32] * 2},
    ],
)
def test_conformance(options):
    check_game(sh.game("blackjack", **options), rounds=8 // len(options.get("stacks", "1")) + 1)


# The shoe


def test_a_match_deals_to_the_cut_card_and_then_reshuffles():
    game = sh.game("blackjack", decks=2, penetration=0.5, max_bet=9)
    match, rng = sh.Match(game, {"a": 5000, "b": 5000}, sh.Rng(1)), sh.Rng(2)
    shoe, gone, shoes, gains = Counter(DECK * 2), Counter(), 0, 0
    for _ in range(40):
        table = match.next_round()
        assert Counter(table.game.deck) + gone == shoe
        view = finish(table, lambda legal: legal.sample(rng)).view()
        for hand in [view["dealer"], *(hand for p in view["players"] for hand in p["hands"])]:
            gone.update(sh.parse(" ".join(hand["cards"])))
        assert view["cards_left"] == 104 - gone.total()
        assert reshuffles(table) == ([(False, 104)] if gone.total() >= 52 else [])
        if reshuffles(table):
            gone, shoes = Counter(), shoes + 1
        gains += sum(table.payoffs)
        match = sh.Match.loads(match.dumps())
    assert shoes >= 4
    assert sum(match.stacks.values()) == 10000 + gains


@pytest.mark.parametrize(("ranks", "back"), [("2T3T", 48), ("2T3", 52)])
def test_a_shoe_that_runs_out_takes_back_earlier_rounds(ranks, back):
    game = sh.game("blackjack", decks=1, bet=2, dealt=all_but(ranks), penetration=0.95)
    table = sh.Table(game, sh.Rng(3), deck=list(suited(ranks)))
    finish(table, lambda legal: legal.kinds[0])
    assert reshuffles(table) == [(True, back), (False, 52)]
    assert sh.Table.loads(table.dumps()).events() == table.events()
    assert game.for_round([9], 0, table.clone()).deck == DECK


def greedy(legal):
    return next(kind for kind in ("split", "hit", "decline", "stand") if kind in legal.kinds)


CROWD = {"stacks": [10**6] * 7, "bet": 2, "decks": 1, "max_hands": 8, "penetration": 0.95}


def test_seven_greedy_seats_never_exhaust_one_deck():
    game = sh.game("blackjack", **CROWD, resplit_aces=True, hit_split_aces=True)
    match, ran_out = sh.Match(game, rng=sh.Rng(4)), 0
    for _ in range(200):
        table = finish(match.next_round(), greedy)
        cards = table.clone().seen(None)
        took_back = len(reshuffles(table)) == 2
        out = cards if took_back else cards + table.game.discards
        assert len(set(out)) == len(out) == 52 - table.view()["cards_left"]
        ran_out += took_back
    assert ran_out > 20


def test_no_split_is_offered_that_the_whole_shoe_might_not_serve():
    # Ten hands of up to 30 points and the dealer's 26 fit in a deck's 340; eleven do not.
    ranks = "T234567 9 T234567 9 JQK"
    assert "split" not in played(ranks, "split split split", **CROWD).legal(0)
    assert "split" in played(ranks, "split split split", **CROWD | {"decks": 2}).legal(0)
    assert finish(played(ranks, **CROWD), greedy).payoffs is not None


# Round by round against the simulator

SHOES = [RANKS, RANKS, "AAAA8T", "AAT", "8883", "2223A", "TJQKA6", "A2345", "5564A", "99A7"]


def random_rules(rng):
    peek, hands = rng.random() < 0.6, rng.choice([1, 2, 3, 4, 4, 8])
    return Rules(
        decks=8,
        hit_soft_17=rng.random() < 0.5,
        double_after_split=rng.random() < 0.5,
        max_hands=hands,
        surrender=peek and rng.random() < 0.5,
        blackjack_pays=rng.choice([1, 1.2, 1.5, 1.75, 2]),
        peek=peek,
        double_on=rng.choice(["any", "any", "9-11", "10-11"]),
        resplit_aces=hands > 2 and rng.random() < 0.5,
        hit_split_aces=hands > 1 and rng.random() < 0.5,
    )


def random_chart(rng):
    cells = ["S", "H", "H", "Dh", "Ds", "Rh", "Rs"]
    pairs = cells + ["P", "P", "Rp"] * 4
    return Strategy({r: rng.choices(pairs if "pair" in r else cells, k=10) for r in Strategy.rows})


def random_shoe(rng):
    """The top of eight decks, mostly rich in a few ranks."""
    ranks = rng.choices(rng.choice(SHOES), k=48) + rng.choices(RANKS, k=60)
    return "".join(rank for place, rank in enumerate(ranks) if ranks[:place].count(rank) < 32)


@pytest.mark.parametrize("seed", range(40))
def test_the_simulator_plays_each_round_alike(seed, rounds):
    rng = random.Random(seed)
    rules = random_rules(rng)
    game = sh.game("blackjack", **asdict(rules), bet=2 * rules.payout.denominator, stacks=[999])
    taken = set()
    for chart in (basic_strategy(rules), random_chart(rng), random_chart(rng)):
        for _ in range(rounds(40, 140)):
            ranks, insures = random_shoe(rng), rng.random() < 0.5
            state, cards = game.start(), suited(ranks)
            while (turn := state.turn()).payoffs is None:
                if turn.cards:
                    state.deal([next(cards) for _ in range(turn.cards)])
                    continue
                view, kinds = state.view(0), state.legal(0).kinds
                action = chart.action(view["hand"], view["up"], kinds)
                taken.add(action)
                state.apply(0, "insurance" if insures and "insurance" in kinds else action)
            values = [min(RANKS.index(rank) + 1, 10) for rank in ranks]
            native = _core.play_blackjack(rules._fields(), chart._cells, values, insures)
            used = 416 - state.view()["cards_left"]
            assert (*turn.payoffs, used) == native, (rules, ranks, insures, chart.dumps())
    assert taken >= {"hit", "stand", "double"}
    assert ("split" in taken, "surrender" in taken) == (rules.max_hands > 1, rules.surrender)


def test_a_nearly_empty_shoe_conforms():
    check_game(sh.game("blackjack", decks=1, dealt=range(48)), rounds=5)
