"""Deals of bridge, against OpenSpiel."""

import random
import statistics
import time

import pyspiel

import showhand as sh
from racing import Peer, Race, Result, loop

DEALS = 40


def test_random_deals(race: Race) -> None:
    """Both shuffle, read the view and list the legal actions at each step, and pick one evenly.

    OpenSpiel plays the cards out, in place of its double-dummy result.
    """
    game, rng, choices = sh.game("bridge"), sh.Rng(), random.Random(1)
    peer = pyspiel.load_game("bridge", {"use_double_dummy_result": False})

    def ours(_) -> None:
        table = sh.Table(game, rng)
        while to_act := table.to_act:
            seat = to_act[0]
            table.view(seat)
            table.act(seat, choices.choice(list(table.legal(seat))))

    def theirs(_) -> None:
        state = peer.new_initial_state()
        for card in choices.sample(range(52), 52):
            state.apply_action(card)
        while (seat := state.current_player()) >= 0:
            state.observation_tensor(seat)
            state.apply_action(choices.choice(state.legal_actions()))

    race(
        "bridge: a random deal with `view`, `legal` and `act`",
        loop(ours, range(DEALS)),
        Peer("OpenSpiel with `observation_tensor`", loop(theirs, range(DEALS)), 0.5),
        items=DEALS,
    )


def step_times(game: sh.Game, calls: list[str]) -> list[float]:
    """Of each step's view, listed actions and move. The least of five runs leaves out the noise."""
    runs = []
    for _ in range(5):
        table, script, times = sh.Table(game, sh.Rng(1)), iter(calls), []
        while table.to_act:
            seat, start = table.to_act[0], time.perf_counter()
            table.view(seat)
            listed = list(table.legal(seat))
            table.act(seat, next(script, listed[0]))
            times.append(time.perf_counter() - start)
        runs.append(times)
    return [min(step) for step in zip(*runs, strict=True)]


def test_the_slowest_step(report) -> None:
    """The longest auction, and a rubber's last trick, which counts honours."""
    game = sh.game("bridge", rubber=True)
    longest = ["pass"] * 3
    for bid in sh.Table(game).legal(0)["bid"].values:
        longest += f"bid {bid},pass,pass,double,pass,pass,redouble,pass,pass".split(",")
    worst, median = max(step_times(game, longest)), statistics.median(step_times(game, ["bid 1S"]))
    work = "bridge: the slowest step of a deal with the longest auction"
    report(Result(work, "the median step of a short deal", worst, median, median / worst, 0.01))
