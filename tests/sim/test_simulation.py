import gc
import statistics
import sys
from dataclasses import astuple

import pytest

import showhand as sh
from showhand.engine.seats import with_seats
from showhand.sim import Behaviour, BotError, count_behaviour, play_round, simulate

HEADS_UP = sh.game("holdem", stacks=[20, 20])


def calls(view, legal):
    return "call" if "call" in legal else "check"


def pairs(view, legal):
    paired = view["hand"][0][0] == view["hand"][1][0]
    return calls(view, legal) if paired or "check" in legal else "fold"


@pytest.mark.parametrize("duplicate", [True, False])
def test_means_match_a_plain_loop(duplicate):
    bots, gains = [calls, pairs], []
    for number in range(410):  # past the first chunk
        table = sh.Table(HEADS_UP, sh.Rng(5, position=number // 2 * 2 if duplicate else number))
        while table.to_act:
            seat = table.to_act[0]
            table.act(seat, bots[(seat + number) % 2](table.view(seat), table.legal(seat)))
        gains.append(table.payoffs[number % 2])
    found = simulate(HEADS_UP, bots, 409, 5, duplicate=duplicate)
    rotations = [(a + b) / 2 for a, b in zip(gains[::2], gains[1::2], strict=True)]
    assert found.mean == (sum(gains) / 410, -sum(gains) / 410)
    assert found.std_error[0] == pytest.approx(statistics.stdev(rotations) / 205**0.5)
    assert found.behaviour[0].won == sum(gain > 0 for gain in gains)


def test_error_bars_match_the_spread_over_seeds():
    runs = [simulate(HEADS_UP, ["random", "random"], 100, seed) for seed in range(80)]
    spread = statistics.stdev(run.mean[0] for run in runs)
    assert 0.75 < spread / statistics.mean(run.std_error[0] for run in runs) < 1.25
    assert sum(low < 0 < high for low, high in (run.interval[0] for run in runs)) >= 70


def test_duplicate_dealing_cuts_the_variance():
    assert simulate(HEADS_UP, [calls, calls], 100, 1).std_error == (0, 0)

    def no_deuces(view, legal):
        return "fold" if view["hand"][0][0] == "2" and "fold" in legal else calls(view, legal)

    bots = [calls, no_deuces]
    same, fresh = (simulate(HEADS_UP, bots, 600, 1, duplicate=d) for d in (True, False))
    assert same.std_error[0] < 0.5 * fresh.std_error[0]


def test_memory_is_constant():
    blocks = []

    def measure(done):
        gc.collect()
        blocks.append(sys.getallocatedblocks())

    simulate("blackjack", ["random"], 200, 1)
    simulate(HEADS_UP, [pairs, pairs], 4000, 1, progress=measure)
    assert blocks[-1] - blocks[4] < 1000  # 2,000 rounds apart


def test_an_unseeded_run_names_its_seed():
    found = simulate(HEADS_UP, ["random", calls], 20)
    assert simulate(HEADS_UP, ["random", calls], 20, found.seed) == found


@pytest.mark.parametrize("mistake", [lambda: 1 / 0, lambda: "raise 999", lambda: None, sys.exit])
def test_a_failure_reproduces(mistake):
    def flaky(view, legal, rng):
        return mistake() if rng.sample(1, 0, 50) == [0] else calls(view, legal)

    with pytest.raises(BotError, match=r"bot 1 \(flaky\) failed in round \d+ of seed 4") as first:
        simulate(HEADS_UP, ["random", flaky], 1000, 4)
    with pytest.raises(BotError) as again:
        play_round(HEADS_UP, ["random", flaky], first.value.round, first.value.seed)
    assert again.value.args == first.value.args


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"bots": "random"}, "bots must be"),
        ({"bots": []}, "none"),
        ({"bots": [calls, 3]}, "bot 1"),
        ({"bots": [calls] * 3}, "2 seats"),
        ({"game": "doudizhu"}, "must be 3"),
        ({"rounds": 0}, "rounds"),
        ({"seed": -1}, "seed"),
        ({"executor": 2}, "executor"),
        ({"duplicate": "no"}, "duplicate"),
    ],
)
def test_bad_input(change, message):
    with pytest.raises((TypeError, sh.ShowhandError), match=message):
        simulate(**{"game": HEADS_UP, "bots": [calls, calls]} | change)


@pytest.mark.parametrize(
    ("name", "options", "deck", "actions", "expected"),
    [  # for each seat: entered, raised, folded, showdown, won
        ("holdem", {}, None, "call,check,raise 2,fold", ["01001", "10100"]),
        ("holdem", {}, "As Ah 7c 2d Kd 9s 5h 4c Jd", "call" + ",check" * 7, ["00011", "10010"]),
        ("zhajinhua", {}, "As Ah Ad 7c 2d 4h", "compare 1", ["10011", "00010"]),
        ("teen_patti", {}, None, "call,fold", ["10001", "00100"]),
        ("three_card_poker", {"stacks": [50]}, "2c 4d 7h", "ante 2,fold", ["00100"]),
        ("blackjack", {"stacks": [50]}, "6c 6d 6h 6s 9c Td", "bet 2,double", ["11011"]),
        ("blackjack", {"stacks": [50]}, "8c 8d 8h 8s Tc", "bet 2,hit", ["00000"]),
    ],
)
def test_behaviour_of_scripted_rounds(name, options, deck, actions, expected):
    table = sh.Table(sh.game(name, **{"stacks": [50, 50]} | options), sh.Rng(1), deck=deck)
    for action in actions.split(","):
        table.act(table.to_act[0], action)
    found = count_behaviour(table).values()
    assert ["".join(map(str, astuple(each)[1:])) for each in found] == expected


@pytest.mark.parametrize("name", sh.game_names())
def test_records_give_the_behaviour_of_the_match(name):
    bots = ["random"] * sh.game(name).seats
    totals = [Behaviour()] * len(bots)
    rounds = 12 - 12 % len(bots)
    for number in range(rounds):
        for seat, found in count_behaviour(play_round(name, bots, number, 2).dumps()).items():
            totals[(seat - number) % len(bots)] += found
    assert tuple(totals) == simulate(name, bots, rounds, 2).behaviour


def test_a_round_that_comes_again_counts_once():
    first, second = (play_round(HEADS_UP, [calls, calls], number, 1) for number in (0, 2))
    assert count_behaviour([first, second, first, first.dumps()])[0].rounds == 2


def test_counting_refuses_what_is_no_finished_round():
    with pytest.raises(sh.RecordError, match="round 1: it is not over"):
        count_behaviour([play_round(HEADS_UP, [calls, calls], 0, 1), sh.Table("holdem")])
    with pytest.raises(TypeError, match="round 0"):
        count_behaviour([7])


@pytest.mark.parametrize(
    ("options", "actions", "compared"),
    [
        ({"trips_bonus": 5}, ["call", "fold", "fold"], [0, 0, 0]),  # shown only for the bonus
        ({"stacks": [50, 50, 2]}, ["raise 9", "fold", "all_in"], [1, 0, 1]),
    ],
)
def test_a_zhajinhua_showdown_needs_a_comparison(options, actions, compared):
    game = sh.game("zhajinhua", **{"stacks": [50] * 3} | options)
    table = sh.Table(game, deck="As Ah Ad  2c 5d 9h  3c 6d Jh")
    for action in actions:
        table.act(table.to_act[0], action)
    assert "show" in [event["type"] for event in table.events()] or any(compared)
    counts = count_behaviour([table])
    assert [counts[seat].showdowns for seat in range(3)] == compared


def test_seating_more_bots_keeps_a_chosen_button():
    for options, button in (({"button": 0}, 0), ({}, 2)):
        table = play_round(sh.game("holdem", **options), [calls] * 3, 0, seed=1)
        assert table.game.options["button"] == button
    assert with_seats(sh.game("holdem", stacks=[50] * 3), 6).options["button"] == 5
