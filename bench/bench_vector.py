"""Batched hold'em: `step(sample())` in a Python loop, with observations and masks made.

Writing the observations is a small part of a step. The rest is the rules, in which random play
defeats the branch predictor. At 8,192 tables the observations outgrow the cache, and two threads
then share the way to memory.
"""

import random

import numpy as np
import pyspiel
import pytest

import showhand as sh
from bench_tables import OPEN_SPIEL
from racing import Peer, Race

STEPS, PEER_STEPS = 100, 2000


def batched(seats, n=512, threads=1):
    """With OpenSpiel's actions: fold, call, a pot bet and all in."""
    game = sh.game("holdem", stacks=[200] * seats)
    envs = sh.sim.VectorEnv(game, n, 1, (1, "all_in"), threads)
    step = envs.reset()

    def run():
        for _ in range(STEPS):
            step = envs.step(envs.sample())
            _ = step.observation, step.mask

    return run, step.observation.shape


def open_spiel(seats):
    blinds, first = ("2 1", "2 1 1 1") if seats == 2 else ("1 2 0 0 0 0", "3 1 1 1")
    table = {"numPlayers": seats, "stack": " ".join(["200"] * seats)}
    table |= {"blind": blinds, "firstPlayer": first}
    peer, choose = pyspiel.load_game("universal_poker", OPEN_SPIEL | table), random.Random(1).choice

    def run():
        state = peer.new_initial_state()
        for _ in range(PEER_STEPS):
            while (seat := state.current_player()) < 0:
                if state.is_terminal():
                    state = peer.new_initial_state()
                else:
                    state.apply_action(choose(state.legal_actions()))
            state.observation_tensor(seat)
            state.apply_action(choose(state.legal_actions()))

    return run


def filling(shape):
    array = np.empty(shape, np.float32).view(np.uint8)  # bytes are filled by memset

    def run():
        for _ in range(STEPS):
            array.fill(0)

    return run


@pytest.mark.parametrize(("seats", "target"), [(2, 40), (6, 30)])
def test_holdem(race: Race, seats: int, target: int) -> None:
    ours, shape = batched(seats)
    race(
        f"A batched decision of no-limit hold'em, {seats} seats",
        ours,
        Peer("OpenSpiel with `observation_tensor`", open_spiel(seats), target, PEER_STEPS),
        Peer("filling the observations", filling(shape)),
        items=STEPS * shape[0],
    )


def test_two_threads(race: Race) -> None:
    (ours, shape), (alone, _) = batched(6, 8192, threads=2), batched(6, 8192)
    race(
        "A batched decision of hold'em, 6 seats, 8,192 tables on two threads",
        ours,
        Peer("one thread", alone, 1.7),
        items=STEPS * shape[0],
        rounds=11,
    )
