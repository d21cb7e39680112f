"""Batched blackjack: `step(sample())` in a Python loop, with observations and masks made.

Only a choice about a hand counts as a decision. The steps that place our bets, and those with which
EnvPool starts an episode, are timed but not counted.
"""

import random
import statistics
import time

import numpy as np
import pyspiel
import pytest

import showhand as sh
from bench_vector import PEER_STEPS, STEPS, filling
from racing import Peer, Race, Result

TABLES = 512


def batched():
    """Also the mean number of decisions in a run, and the shape of the observations."""
    envs = sh.sim.VectorEnv("blackjack", TABLES, 1)
    envs.reset()
    bets = sum(envs.step(envs.sample()).done.sum() for _ in range(10 * STEPS)) / 10

    def run():
        for _ in range(STEPS):
            step = envs.step(envs.sample())
            _ = step.observation, step.mask

    return run, round(STEPS * TABLES - bets), envs.reset().observation.shape


def open_spiel():
    peer, choose = pyspiel.load_game("blackjack"), random.Random(1).choice

    def run():
        state = peer.new_initial_state()
        for _ in range(PEER_STEPS):
            while state.current_player() < 0:
                if state.is_terminal():
                    state = peer.new_initial_state()
                else:
                    state.apply_action(choose(state.legal_actions()))
            state.observation_tensor(0)
            state.apply_action(choose(state.legal_actions()))

    return run


def env_pool():
    """Its random actions are drawn before the clock starts."""
    envpool = pytest.importorskip("envpool")
    envs = envpool.make_gymnasium("Blackjack-v1", num_envs=TABLES, num_threads=1, seed=1)
    actions = list(np.random.default_rng(1).integers(2, size=(STEPS, TABLES), dtype=np.int32))
    envs.reset()
    restarts = sum(envs.step(row)[2].sum() for row in actions * 10) / 10

    def run():
        for row in actions:
            envs.step(row)

    return run, round(STEPS * TABLES - restarts)


def cpu_time(run):
    start = time.process_time()
    run()
    return time.process_time() - start


def test_open_spiel(race: Race) -> None:
    ours, decisions, shape = batched()
    race(
        "A batched decision of blackjack",
        ours,
        Peer("OpenSpiel with `observation_tensor`", open_spiel(), 50, PEER_STEPS),
        Peer("filling the observations", filling(shape)),
        items=decisions,
    )


def test_env_pool(report) -> None:
    """By CPU time, since EnvPool steps in a thread of its own."""
    contenders = batched()[:2], env_pool()
    times = [[cpu_time(run) / decisions for run, decisions in contenders] for _ in range(21)]
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    ratio = statistics.median(peer / own for own, peer in times)
    work = "A batched decision of blackjack, in CPU time"
    report(Result(work, "EnvPool's `Blackjack-v1`", ours, theirs, ratio, 5))
