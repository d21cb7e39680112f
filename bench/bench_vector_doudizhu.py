"""Decisions of the batched card-play games, each with its observation and its legal actions."""

import random

import pyspiel
import pytest

import showhand as sh
from bench_vector import STEPS, filling
from racing import Peer, Race

TABLES, PEER_DECISIONS = 512, 3000


def open_spiel(name, **options):
    """Bids, plays and passes count. Its deals, card by card, are timed with them, as ours are."""
    game, choose = pyspiel.load_game(name, options), random.Random(1).choice
    state = game.new_initial_state()

    def run() -> None:
        nonlocal state
        left = PEER_DECISIONS
        while left:
            player = state.current_player()
            if player == -4:  # the round is over
                state.returns()
                state = game.new_initial_state()
                continue
            if player >= 0:
                state.observation_tensor(player)
                left -= 1
            state.apply_action(choose(state.legal_actions()))

    return run


def steps(envs, reading):
    def run() -> None:
        for _ in range(STEPS):
            getattr(envs.step(envs.sample()), reading)

    return run


def test_steps(race: Race) -> None:
    envs = sh.sim.VectorEnv("doudizhu", TABLES, seed=1)
    shape = envs.reset().observation.shape
    race(
        "A batched decision of 斗地主",
        steps(envs, "legal"),
        Peer("OpenSpiel with `observation_tensor`", open_spiel("dou_dizhu"), 8, PEER_DECISIONS),
        Peer("filling the observations", filling(shape)),
        items=TABLES * STEPS,
    )


@pytest.mark.parametrize(
    ("name", "label"),
    [("guandan", "掼蛋"), ("big_two", "Big Two"), ("paodekuai", "跑得快"), ("shengji", "升级")],
)
def test_listed_plays(race: Race, name: str, label: str) -> None:
    envs, plain = (sh.sim.VectorEnv(game, TABLES, seed=1) for game in (name, "doudizhu"))
    envs.reset(), plain.reset()
    race(
        f"A batched decision of {label}, with features",
        steps(envs, "features"),
        Peer("one of 斗地主", steps(plain, "legal"), 0.2),
        items=TABLES * STEPS,
    )


def test_bridge(race: Race) -> None:
    envs = sh.sim.VectorEnv("bridge", TABLES, seed=1)
    envs.reset()
    peer = open_spiel("bridge", use_double_dummy_result=False)
    race(
        "A batched decision of bridge",
        steps(envs, "mask"),
        Peer("OpenSpiel with `observation_tensor`", peer, 20, PEER_DECISIONS),
        items=TABLES * STEPS,
    )
