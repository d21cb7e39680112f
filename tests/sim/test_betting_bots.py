"""The hard and easy bots of the games with bets and bluffs."""

import json
import math
from collections import Counter

import numpy as np
import pytest
from test_bots import OPTION_SETS

import showhand as sh
from showhand.games._shared.narrowing import Outlook, Rival
from showhand.games.poker.bot_reading import Reading
from showhand.games.poker.variants import VARIANTS

SEED = 20270102  # that of docs/bots/bots.md, and not used in tuning
DRAWS = [name for name, variant in VARIANTS.items() if variant.has_draw]
BETTING = ["holdem", "suoha", "zhajinhua", "teen_patti"]
CHEATS = [
    {"players": 3, "decks": 2, "jokers": True, "max_plays": 60},
    {"players": 6, "ascending": True, "jokers": True, "max_plays": 60},
    {"players": 5, "challengers": "next", "max_plays": 60},
]
TABLES = [
    *(case for case in OPTION_SETS if case[0] in {*VARIANTS, *BETTING} - {*DRAWS}),
    *(("cheat", options) for options in CHEATS),
    ("omaha", {"recorded": True, "hole_cards": 6, "runs": 2}),
    ("zhajinhua", {"wild": "jokers", "look_any_time": True, "fold_any_time": True}),
]


def calls(view, legal):
    kinds = ("check", "call", "bring_in", "all_in", "accept")
    return next(kind for kind in kinds if kind in legal.kinds)


def raises(view, legal):
    return legal["raise"][0] if "raise" in legal.kinds else calls(view, legal)


def shoves(view, legal):
    return legal["raise"][-1] if "raise" in legal.kinds else calls(view, legal)


def challenges(view, legal, rng):
    plays = sh.sim.bot("sensible", "cheat")
    return "challenge" if "challenge" in legal.kinds else plays(view, legal, rng)


def errors_ahead(name, bot, rival, rounds):
    """At the game's own table, against three of the rival."""
    result = sh.sim.simulate(name, [bot, rival, rival, rival], rounds, seed=SEED)
    return result.mean[0] / result.std_error[0]


@pytest.mark.parametrize(
    ("name", "few", "many"),
    [
        ("holdem", 500, 4000),
        ("suoha", 500, 7000),
        ("zhajinhua", 500, 4000),
        ("teen_patti", 500, 4000),
        ("cheat", 40, 400),
    ],
)
def test_hard_beats_sensible(name, few, many, rounds):
    played = rounds(few, many)
    assert errors_ahead(name, "hard", "sensible", played) > 5 * math.sqrt(played / many)


@pytest.mark.parametrize(
    ("name", "rival"),
    [*((name, bot) for name in BETTING for bot in (calls, raises, shoves)), ("cheat", challenges)],
)
def test_hard_does_not_lose_to_a_bot_with_one_idea(name, rival, rounds):
    assert errors_ahead(name, "hard", rival, rounds(60, 400)) > -1


@pytest.mark.parametrize("name", [*BETTING, "cheat"])
def test_easy_lies_between_random_and_sensible(name, rounds):
    played = rounds(400, 1200) // (10 if name == "cheat" else 1)
    assert errors_ahead(name, "easy", "sensible", played) < 0
    assert sh.sim.simulate(name, ["easy", *["random"] * 3], played // 4, seed=SEED).mean[0] > 0


@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
def test_no_level_plays_illegally(name, options, rounds):
    game = sh.game(name, **options)
    for rival in ("hard", "easy", "random"):
        bots = [rival if seat % 2 else "hard" for seat in range(game.seats)]
        for number in range(rounds(1, 6)):
            assert sh.sim.play_round(game, bots, number, 2, duplicate=False).payoffs is not None


@pytest.mark.parametrize("name", ["stud_hi_lo", "hong_kong", "five_card_stud"])
def test_a_full_table_that_uses_up_the_deck(name):
    game = sh.game(name, stacks=(200,) * VARIANTS[name].most_seats)
    table, hard = sh.Table(game, sh.Rng(1)), sh.sim.bot("hard", game)
    while table.to_act:
        view, legal = table.view(table.to_act[0]), table.legal(table.to_act[0])
        assert hard(view, legal, sh.Rng(2)) in legal
        table.act(view["seat"], calls(view, legal))


@pytest.mark.parametrize("name", DRAWS)
def test_the_draw_games_have_no_hard_bot(name):
    with pytest.raises(sh.ShowhandError, match="no hard bot"):
        sh.sim.bot("hard", name)
    assert sh.sim.play_round(name, ["easy"] * 4, 0, 1).payoffs is not None


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("name", [*BETTING, "cheat"])
def test_a_choice_follows_from_the_view_and_the_rng(name, level):
    table, bot = sh.Table(name, sh.Rng(3)), sh.sim.bot(level, name)
    while table.to_act:
        view, legal = table.view(table.to_act[0]), table.legal(table.to_act[0])
        action = bot(view, legal, sh.Rng(4, len(table.events())))
        assert bot(json.loads(json.dumps(view)), legal, sh.Rng(4, len(table.events()))) == action
        table.act(view["seat"], action)


def after(name, moves, deck=None, **options):
    table = sh.Table(sh.game(name, **options), sh.Rng(1), deck=deck)
    for move in filter(None, moves.split(", ")):
        table.act(table.to_act[0], move)
    return table


def choices(table, **change):
    seat, hard = table.to_act[0], sh.sim.bot("hard", table.game)
    view, legal = table.view(seat) | change, table.legal(seat)
    return Counter(hard(view, legal, sh.Rng(seed)).kind for seed in range(20))


def share(table, hand):
    view, shares = table.view(table.to_act[0]) | {"hand": hand.split()}, []
    for seed in range(30):
        (met,) = Reading(table.game, view, sh.Rng(seed)).meetings().values()
        shares.append((met.beaten @ met.weights).sum() / (met.possible @ met.weights).sum())
    return np.mean(shares)


@pytest.mark.parametrize(("hand", "published"), [("As Ah", 0.852), ("7s 2h", 0.346)])
def test_one_who_has_not_acted_holds_a_random_hand(hand, published):
    table = after("holdem", "", stacks=(200, 200))
    assert share(table, hand) == pytest.approx(published, abs=0.02)


def test_each_raise_narrows_a_hand():
    lines = ("", "raise 6", "raise 6, raise 18, raise 54")
    shares = [share(after("holdem", line, stacks=(200, 200)), "Ks 9h") for line in lines]
    assert shares[0] - 0.05 > shares[1] > shares[2] + 0.03


def test_an_outlook_adds_up_what_each_rival_does():
    one = np.ones((1, 1))
    folds_half_and_loses = Rival(one, one, one[0], one / 2, np.array([10.0]))
    stays_and_ties = Rival(one / 2, one, one[0], one, np.array([4.0]))
    outlook = Outlook.against([folds_half_and_loses, stays_and_ties])
    gains = outlook.gains(20, np.array([10.0]), 1 / 3, np.zeros(1))
    assert gains.item() == pytest.approx((20 + 4 + 10 / 2) / 2 - 10 / 2)


def test_it_sometimes_bluffs_one_who_has_shown_weakness():
    table = after("holdem", "call, " + "check, " * 5 + "check", stacks=(200, 200))
    board = ["As", "Kd", "9c", "8h", "4s"]
    assert choices(table, hand=["3h", "2d"], board=board).keys() == {"raise", "check"}


def test_the_same_three_cards_meet_a_blind_bet_and_fold_to_a_run_of_raises():
    hand = ["As", "9h", "4d"]
    blind = after("zhajinhua", "raise 8, look", stacks=(200, 200))
    seen = after("zhajinhua", "look, raise 4, look, raise 8, raise 32", stacks=(200, 200))
    assert "fold" not in choices(blind, hand=hand)
    assert choices(seen, hand=hand).keys() == {"fold"}


def test_a_claim_that_its_own_cards_disprove_is_challenged():
    table = after("cheat", "claim 7 2s 2h", deck="2s 2h")
    assert choices(table, hand=["7s", "7h", "7d", "9c"]).keys() == {"challenge"}


def test_a_poker_view_lists_the_raises():
    table = after("holdem", "raise 6, raise 18, call, check, raise 20", stacks=(200, 200))
    raised = [[e["seat"], e["to"]] for e in table.events() if e["type"] == "raise"]
    expected = [[street, *one] for street, one in zip((0, 0, 1), raised, strict=True)]
    assert table.view()["raises"] == table.clone().view(0)["raises"] == expected


def test_a_three_card_view_lists_only_raises_made_after_looking():
    view = after("teen_patti", "raise 2, look, raise 8").view()
    assert (view["raisers"], view["paid_seen"]) == ([1], [0, 8, 0, 0])


def test_a_cheat_view_keeps_what_challenges_showed():
    def record(seat):
        fields = ("claims", "challenges", "lies", "truths", "took")
        return [table.view()["players"][seat][field] for field in fields]

    table = after("cheat", "claim 7 7s 8h, challenge", "7s 8h", players=3, challengers="next")
    assert (record(0), record(1)) == ([1, 0, 1, 0, ["7s", "8h"]], [0, 1, 0, 0, []])
    for move in (f"claim 8 {table.view(1)['hand'][0]}", "accept", "pass", "play 8h"):
        table.act(table.to_act[0], move)
    table.act(1, "challenge")
    assert record(0) == [2, 0, 1, 1, ["7s"]]
    assert record(1) == [1, 2, 0, 0, ["8h"]]
