"""Decisions of batched 斗地主, each with its observation and its legal actions."""

import random

import numpy as np
import pyspiel

import showhand as sh
from racing import Peer, Race

TABLES, STEPS, PEER_DECISIONS = 512, 200, 3000


def open_spiel():
    """Bids, plays and passes count. Its deals, card by card, are timed with them, as ours are."""
    game, choose = pyspiel.load_game("dou_dizhu"), random.Random(1).choice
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


def test_steps(race: Race) -> None:
    envs = sh.sim.VectorEnv("doudizhu", TABLES, seed=1)
    observations = np.empty_like(envs.reset().observation)

    def ours() -> None:
        for _ in range(STEPS):
            _rows, _numbers = envs.step(envs.sample()).legal

    def fill() -> None:
        for _ in range(STEPS):
            observations.view(np.uint8).fill(0)

    race(
        f"斗地主: a decision at one of {TABLES} tables",
        ours,
        Peer("OpenSpiel", open_spiel(), 8, PEER_DECISIONS),
        Peer("Only filling the observations", fill),
        items=TABLES * STEPS,
    )
