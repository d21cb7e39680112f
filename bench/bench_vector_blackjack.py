"""Batched blackjack under a random policy, with observations.

The peers have no bet, so ours is timed but not counted as a decision. Nor is the step in which
EnvPool resets a table.
"""

import random
import statistics
import time

import numpy as np
import pyspiel
import pytest

import showhand as sh
from racing import Peer, Result

TABLES, STEPS = 512, 400
WORK = f"A decision of batched blackjack, {TABLES} tables"


def batched():
    """A run, and how many decisions other than bets one makes on average."""
    envs = sh.sim.VectorEnv("blackjack", TABLES, seed=1)
    envs.reset()
    bets = sum(int(envs.step(envs.sample()).done.sum()) for _ in range(STEPS))

    def run():
        for _ in range(STEPS):
            envs.step(envs.sample())

    return run, TABLES * STEPS - bets


def open_spiel(decisions):
    game, choose = pyspiel.load_game("blackjack"), random.Random(1).choice

    def run():
        left = decisions
        while left > 0:
            state = game.new_initial_state()
            while not state.is_terminal():
                if not state.is_chance_node():
                    state.observation_tensor()
                    left -= 1
                state.apply_action(choose(state.legal_actions()))  # cards are equally likely
            state.returns()

    return run


def test_against_open_spiel_and_the_bare_writes(race):
    run, decisions = batched()
    room = np.empty_like(sh.sim.VectorEnv("blackjack", TABLES).reset().observation).view(np.uint8)

    def fill():
        for _ in range(STEPS):
            room.fill(0)

    race(
        WORK,
        run,
        Peer("OpenSpiel", open_spiel(3000), target=50, items=3000),
        Peer("filling the observations", fill),
        items=decisions,
    )


def cpu_seconds(run):
    start = time.process_time()  # of all threads
    run()
    return time.process_time() - start


def test_against_envpool_for_each_cpu_second(report):
    envpool = pytest.importorskip("envpool")
    pool = envpool.make("Blackjack-v1", "gymnasium", num_envs=TABLES, num_threads=1, seed=1)
    pool.reset()
    actions = np.random.default_rng(1).integers(2, size=(100, TABLES), dtype=np.int32)
    resets = sum(int(pool.step(row)[2].sum()) for row in actions)

    def run_pool():
        for row in actions:
            pool.step(row)

    run, decisions = batched()
    times = [
        (cpu_seconds(run) / decisions, cpu_seconds(run_pool) / (actions.size - resets))
        for _ in range(21)
    ]
    medians = map(statistics.median, zip(*times, strict=True))
    ratio = statistics.median(theirs / ours for ours, theirs in times)
    report(Result(f"{WORK}, in CPU time", "EnvPool", *medians, ratio, 5))
