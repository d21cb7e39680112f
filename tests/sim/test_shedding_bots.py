"""The hard and easy bots of the shedding games."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import showhand as sh
from showhand import _core
from showhand.reference.doudizhu import rank_of

GAMES = ["doudizhu", "guandan", "big_two", "paodekuai"]
HOUSE_RULES = [
    *((name, {}) for name in GAMES),
    ("doudizhu", {"bidding": "rob", "doubling": True, "open_hand": True, "all_pass": "forced"}),
    ("doudizhu", {"wild": 1, "rebid": True, "all_pass": "forced", "stacks": (1, 5, 9)}),
    ("doudizhu", {"wild": 2, "any_kickers": True, "all_pass": "forced", "max_multiplier": 2}),
    ("guandan", {"level": "A", "last_order": (0, 2), "joker_kickers": False, "double_win": 4}),
    ("guandan", {"level": "7", "last_order": (1, 0, 2), "return_level_cards": True}),
    ("big_two", {"preset": "taiwan", "pass_locks": True, "players": 3}),
    ("big_two", {"players": 2, "triples": False, "flush_by_suit": True, "straights": "poker"}),
    ("paodekuai", {"must_include": True, "whole_bombs": True, "liability": True, "players": 2}),
    ("paodekuai", {"must_beat": False, "hand_size": 15, "heart_ten": True, "leader": 1}),
    ("paodekuai", {"ace_bomb": True, "four_with_three": True, "must_include": True}),
]


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("name", "options"), HOUSE_RULES)
def test_a_view_and_a_seed_give_one_legal_action(name, options, level, rounds):
    """Random turns come between, to reach what the bot's own play would not."""
    game, rng = sh.game(name, **options), sh.Rng(0)
    bot = sh.sim.bot(level, game)
    for seed in range(rounds(1, 3) if level == "hard" else rounds(5, 40)):
        table = sh.Table(game, sh.Rng(seed))
        while table.payoffs is None:
            seat = table.to_act[0]
            view, legal = table.view(seat), table.legal(seat)
            if view["phase"] == "playing" and rng.below(2):
                table.act(seat, legal.sample(rng))
                continue
            action = bot(view, legal, sh.Rng(seed))
            assert action == bot(json.loads(json.dumps(view)), legal, sh.Rng(seed))
            table.act(seat, action)


@pytest.mark.parametrize(
    ("name", "count"), [("doudizhu", 60), ("guandan", 24), ("big_two", 60), ("paodekuai", 90)]
)
def test_hard_beats_sensible(name, count):
    bots = ["hard", "sensible"] * 2 if name == "guandan" else ["hard", *["sensible"] * 3]
    result = sh.sim.simulate(name, bots[: sh.game(name).seats], count, seed=1)
    assert result.mean[0] > 2 * result.std_error[0]


@pytest.mark.parametrize("name", GAMES)
def test_easy_beats_random(name):
    bots = ["easy", "random"] * 2 if name == "guandan" else ["easy", *["random"] * 3]
    result = sh.sim.simulate(
        name, bots[: sh.game(name).seats], 40 if name == "guandan" else 240, seed=1
    )
    assert result.mean[0] > 3 * result.std_error[0]


def landlords_last_cards(count):
    """Random play, up to where the landlord is next with one card and the peasant has a play."""
    for seed in range(10**6):
        table, rng = sh.Table("doudizhu", sh.Rng(seed)), sh.Rng(seed, 1)
        table.act(0, "bid 3")
        while table.payoffs is None:
            (seat,) = table.to_act
            if seat == 2 and len(table.view(0)["hand"]) == 1 and "play" in table.legal(2).kinds:
                yield table
                if not (count := count - 1):
                    return
            table.act(seat, table.legal(seat).sample(rng))


@pytest.mark.parametrize("level", ["easy", "sensible", "hard"])
def test_a_peasant_covers_the_landlords_last_card(level, rounds):
    bot, covered = sh.sim.bot(level, "doudizhu"), 0
    for table in landlords_last_cards(rounds(150, 600)):
        view, legal = table.view(2), table.legal(2)
        last = rank_of(sh.Card(table.view(0)["hand"][0]))

        def stops(action, view=view, last=last):
            top = action.cards or sh.parse(view["to_beat"]["cards"])
            return len(top) > 1 or rank_of(top[0]) >= last or len(action.cards) == len(view["hand"])

        if any(stops(one) for one in legal if len(one.cards) < 2 or not view["to_beat"]):
            assert stops(bot(view, legal, sh.Rng(1)))
            covered += 1
    assert covered > 50


STRONG = "X1 X2 2c 2d 2h 2s Ac Ad Ah Kc Kd 3c 4c 5c 6c 7c 8c"
WEAK = "3c 3d 4c 5c 5d 7c 8c 8d 9c Jc Jd Qc 4d 9d Kc 7d 3h"


def dealt(hand, **options):
    rest = [card for card in sh.game("doudizhu").deck if card not in sh.parse(hand)]
    random.Random(1).shuffle(rest)
    return sh.Table(sh.game("doudizhu", **options), deck=[*sh.parse(hand), *rest])


@pytest.mark.parametrize(
    ("options", "before", "best"),
    [
        ({}, [], "bid 3"),
        ({"bidding": "rob"}, [], "call"),
        ({"doubling": True}, ["bid 3"], "double"),
    ],
)
def test_hard_stakes_on_a_strong_hand_only(options, before, best):
    for hand, expected in ((STRONG, best), (WEAK, "pass")):
        table = dealt(hand, **options)
        for action in before:
            table.act(0, action)
        action = sh.sim.bot("hard", table.game)(table.view(0), table.legal(0), sh.Rng(1))
        assert str(action) == expected


def test_threads_share_a_bot():
    bot = sh.sim.bot("hard", "big_two")
    tables = [sh.Table("big_two", sh.Rng(seed)) for seed in range(8)]
    turns = [(table.view(*table.to_act), table.legal(*table.to_act)) for table in tables]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda turn: bot(*turn, sh.Rng(1)), turns))
    assert together == [bot(*turn, sh.Rng(1)) for turn in turns]


@pytest.mark.parametrize("name", ["guandan", "big_two", "paodekuai"])
def test_an_impossible_view_is_refused(name):
    table, bot = sh.Table(name, sh.Rng(1)), sh.sim.bot("hard", name)
    (seat,) = table.to_act
    view, legal, unseen = (
        table.view(seat),
        table.legal(seat),
        table.view(seat ^ 1 if seat < 2 else 0),
    )
    for change, message in [
        ({"hand": view["hand"][:1] * 3}, "more often than the deck"),
        ({"hand": view["hand"] + unseen["hand"]}, "do not fit"),
        ({"hand": view["hand"][:3]}, "do not fit"),
        ({"moves": [{"type": "pass", "seat": seat}]}, "do not fit"),
    ]:
        with pytest.raises(sh.ShowhandError, match=message):
            bot(view | change, legal, sh.Rng(1))


def test_damaged_weights_are_refused():
    with pytest.raises(sh.ShowhandError, match="damaged"):
        _core.SheddingBot(b"\1\0\5")
