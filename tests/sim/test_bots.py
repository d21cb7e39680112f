"""The sensible bots: they beat random play, stay legal and depend on nothing but their view."""

import json
import math
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

import pytest

import showhand as sh
from showhand.engine import registry
from showhand.games.poker.bot_hands import equity
from showhand.games.poker.rules import Poker
from showhand.games.poker.variants import VARIANTS
from showhand.games.undercut.rules import score
from showhand.server.settings import offer
from showhand.sim.bots import levels

# Bets are held level, so that the margin comes from the play and not from betting less.
HOUSE = {"blackjack": {"bet": 2}, "three_card_poker": {"max_bet": 1}}
LEVEL = {"ten_and_a_half": {"max_bet": 1}, "niuniu": {"banker": "bid"}}
ROUNDS = {"chinese_poker": 60, "big_two": 120, "doudizhu": 240, "undercut": 200}
ROUNDS |= {"cheat": 24, "napoleon": 100, "shengji": 40, "niuniu": 3000, "paodekuai": 240}
ROUNDS |= {"bridge": 60, "cutthroat_bridge": 60, "honeymoon_bridge": 60, "guandan": 24}
OPPOSED = [name for name in sh.game_names() if name not in (*HOUSE, "high_card")]


@pytest.mark.parametrize("name", OPPOSED)
def test_sensible_beats_random(name):
    bots = ["sensible"] + ["random"] * (next(n for n in offer(name)["seats"] if n > 1) - 1)
    game = sh.game(name, **LEVEL.get(name, {}))
    result = sh.sim.simulate(game, bots, ROUNDS.get(name, 1000), seed=1)
    assert result.mean[0] > 3 * result.std_error[0]


@pytest.mark.parametrize("name", HOUSE)
def test_sensible_loses_less_to_the_house(name):
    game = sh.game(name, **HOUSE[name])
    good, bad = (sh.sim.simulate(game, [bot], 4000, seed=1) for bot in ("sensible", "random"))
    assert good.mean[0] - bad.mean[0] > 3 * math.hypot(*good.std_error, *bad.std_error)


@pytest.mark.parametrize(
    "game", ["high_card", sh.game("niuniu", stacks=[200, 200])], ids=["high_card", "niuniu"]
)
def test_some_games_have_no_skill(game):
    result = sh.sim.simulate(game, ["sensible", "random"], 400, seed=1)
    assert abs(result.mean[0]) < 3 * result.std_error[0]


UNEVEN = (1, 3, 17, 200, 10**12)
POKER_OPTIONS = [
    *({"stacks": UNEVEN, "limit": limit, "showdown": "ask"} for limit in ("no", "pot", "fixed")),
    {"stacks": (10**14,) * 2, "limit": "fixed", "max_raises": None, "showdown": "all"},
    {"stacks": (9, 40, 41), "antes": (0, 5), "min_bet": 7, "max_raises": 0},
    {"stacks": (30, 30, 8), "recorded": True},
]
THREE_CARD_OPTIONS = [
    {"stacks": UNEVEN},
    {"stacks": UNEVEN, "all_in": False, "blind_rounds": 2, "max_blind_rounds": 3},
    {"wild": "AK47", "max_stake": 3, "max_pot": 25},
    {"lowest_wins": True, "suit_order": "shdc", "antes": 0, "max_rounds": None},
]
OPTION_SETS = [
    *((name, options) for name in VARIANTS for options in POKER_OPTIONS),
    *((name, {"stacks": (50,) * variant.most_seats}) for name, variant in VARIANTS.items()),
    ("holdem", {"blinds": ()}),
    ("holdem", {"blinds": (1, 2, 4), "stacks": UNEVEN}),
    ("short_deck", {"trips_over_straight": True}),
    ("suoha", {"tie_break": "kickers_then_suit", "bring_in": 1}),
    *((name, options) for name in ("zhajinhua", "teen_patti") for options in THREE_CARD_OPTIONS),
    ("zhajinhua", {"compare_cost": 2, "compare_from_round": 3, "stacks": (9, 12, 30)}),
    ("teen_patti", {"sideshow": "off", "stacks": (10**12,) * 17}),
    ("doudizhu", {"rebid": True, "all_pass": "forced", "any_kickers": True, "spring": True}),
    ("bridge", {"rubber": True, "dummy": False}),
    ("cutthroat_bridge", {"exposed": 13}),
    ("honeymoon_bridge", {"draw_first": True, "doubles": True}),
    ("big_two", {"preset": "taiwan", "pass_locks": True, "players": 3}),
    ("paodekuai", {"must_include": True, "whole_bombs": True, "liability": True, "players": 2}),
    ("shengji", {"throws": False, "level_tractors": False, "declaring": "after", "level": "A"}),
    ("blackjack", {"stacks": (2, 3, 4, 5, 200), "decks": 1, "surrender": True}),
    ("blackjack", {"stacks": (50,) * 7, "resplit_aces": True, "peek": False}),
    ("three_card_poker", {"stacks": (10, 11, 200), "min_bet": 5}),
    ("ten_and_a_half", {"stacks": (10, 11, 200), "min_bet": 2, "top_hand": "heavenly_king"}),
    ("niuniu", {"stacks": UNEVEN * 2, "banker": "bid", "banker_wins_ties": True, "bomb": False}),
    ("chinese_poker", {"naturals": True, "row_bonuses": True, "players": 2}),
]


@pytest.mark.parametrize(("name", "options"), OPTION_SETS, ids=str)
def test_never_plays_illegally(name, options):
    game = sh.game(name, **options)
    for rival in ("sensible", "random"):
        bots = [rival if seat % 2 else "sensible" for seat in range(game.seats)]
        for number in range(6):
            assert sh.sim.play_round(game, bots, number, 2, duplicate=False).payoffs is not None


def calls(view, legal):
    return next(kind for kind in ("check", "call", "bring_in", "stand") if kind in legal.kinds)


def test_a_common_card_in_stud():
    game = sh.game("stud_hi_lo", stacks=(200,) * 8)
    sensible, boards = sh.sim.bot("sensible", game), []

    def follows(view, legal, rng):
        boards.append(len(view["board"]))
        assert sensible(view, legal, rng) in legal
        return calls(view, legal)

    sh.sim.play_round(game, [follows] * 8, 0, seed=1)
    assert 1 in boards


@pytest.mark.parametrize("name", sh.game_names())
def test_a_choice_follows_from_the_view_and_the_rng(name):
    game = sh.game(name)
    used, table = sh.sim.bot("sensible", game), sh.Table(game, sh.Rng(3))
    while table.to_act:
        seat = table.to_act[0]
        view, legal = table.view(seat), table.legal(seat)
        fresh = pickle.loads(pickle.dumps(sh.sim.bot("sensible", name)))
        action = used(view, legal, sh.Rng(4))
        assert fresh(json.loads(json.dumps(view)), legal, sh.Rng(4)) == action
        table.act(seat, action)


def test_another_process_gets_the_same_result():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for name in ("holdem", "teen_patti"):
            match = name, ["sensible", "sensible"], 60, 5
            assert sh.sim.simulate(*match, pool) == sh.sim.simulate(*match)


def first_view(name, hand, **options):
    table = sh.Table(sh.game(name, **options), sh.Rng(1))
    seat = table.to_act[0]
    return table.game, table.view(seat) | {"hand": hand.split()}, table.legal(seat)


@pytest.mark.parametrize(("hand", "published"), [("As Ah", 0.852), ("7s 2h", 0.346)])
def test_sampled_equity_against_a_random_hand(hand, published):
    game, view, _ = first_view("holdem", hand, stacks=(200, 200))
    rng = sh.Rng(1)
    assert sum(equity(game, view, rng) for _ in range(100)) / 100 == pytest.approx(
        published, abs=0.015
    )


@pytest.mark.parametrize(
    ("name", "hand", "change", "expected"),
    [
        ("single_draw", "9s 7h 5d 3c 2c", {"phase": "drawing"}, "stand"),
        ("single_draw", "Ks 7h 5d 3c Ac", {"phase": "drawing"}, "discard Ks Ac"),
        ("triple_draw", "6s 5h 4d 3c 2c", {"phase": "drawing"}, "discard 6s"),
        ("badugi", "Ks 3h 2d Ac", {"phase": "drawing"}, "stand"),
        ("badugi", "Ks 3h 2h Ac", {"phase": "drawing"}, "discard Ks 3h"),
        ("three_card_poker", "Qs 6h 4d", {"phase": "playing"}, "play"),
        ("three_card_poker", "Qs 6h 3d", {"phase": "playing"}, "fold"),
        ("holdem", "7s 2h", {}, "fold"),
    ],
)
def test_plain_choices(name, hand, change, expected):
    game, view, legal = first_view(name, hand)
    assert str(sh.sim.bot("sensible", game)(view | change, legal, sh.Rng(1))) == expected


def test_a_natural_is_declared():
    game = sh.game("chinese_poker", naturals=True)
    tables = (sh.Table(game, sh.Rng(seed)) for seed in range(5000))
    table = next(table for table in tables if "declare" in table.legal(0))
    assert sh.sim.bot("sensible", game)(table.view(0), table.legal(0), sh.Rng(1)).kind == "declare"


def test_no_pick_beats_the_undercut_mix():
    table, sensible, rng = (
        sh.Table(sh.game("undercut")),
        sh.sim.bot("sensible", "undercut"),
        sh.Rng(1),
    )
    picks = [sensible(table.view(0), table.legal(0), rng).value for _ in range(10_000)]
    for reply in range(1, 6):
        gains = [own - other for own, other in (score(pick, reply) for pick in picks)]
        assert sum(gains) / len(gains) > -0.25  # four standard errors


def test_a_subclass_has_only_the_random_bot():
    @dataclass(frozen=True, kw_only=True)
    class HouseGame(Poker):
        pass

    game = HouseGame(name="holdem")
    with pytest.raises(sh.ShowhandError, match=r"no sensible bot .* HouseGame is not a built-in"):
        sh.sim.simulate(game, ["sensible"] * 4, 4)
    assert sh.sim.simulate(game, ["random"] * 4, 4).rounds == 4


@dataclass(frozen=True)
class Levelled(type(sh.game("high_card"))):
    pass


def test_a_level_is_imported_only_when_it_is_asked_for(tmp_path, monkeypatch):
    (tmp_path / "deep_thought.py").write_text(
        "def hard(game, view, legal, rng):\n    return game.name, view, legal, rng\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    described = sh.engine.Descriptor(Levelled, hard="deep_thought:hard")
    monkeypatch.setitem(registry._games, "levelled", described)
    assert levels(sh.game("levelled")) == ("hard",)
    assert "deep_thought" not in sys.modules
    assert sh.sim.bot("hard", "levelled")(1, 2, 3) == ("levelled", 1, 2, 3)
    del sys.modules["deep_thought"]
    with pytest.raises(sh.ShowhandError, match=r'no easy bot for .*; it has "random", "hard"$'):
        sh.sim.bot("easy", "levelled")
    with pytest.raises(sh.ShowhandError, match='hard must be "module:function"'):
        sh.engine.Descriptor(Levelled, hard="deep thought")
    with pytest.raises(TypeError, match="easy must be a function"):
        sh.engine.Descriptor(Levelled, easy=3)
