"""Blackjack against OpenSpiel's, driven from Python with a hit-below-17 policy.

A round takes about 90 cycles, much of it the mispredicted end of its drawing.
"""

import random

import pyspiel
import pytest

import showhand as sh
from racing import Peer, Race

RULES = sh.blackjack.Rules(decks=6)


def openspiel(rounds: int):
    game, choice = pyspiel.load_game("blackjack"), random.Random(1).choice

    def run() -> None:
        for _ in range(rounds):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(choice(state.legal_actions()))  # its cheapest way to deal
                else:
                    state.apply_action(int(state.get_best_player_total(0) >= 17))

    return run


@pytest.mark.parametrize("count", [None, "hi-lo"])
def test_simulator(race: Race, count: str | None) -> None:
    rounds = 2**22
    race(
        f"a simulated blackjack round{', with Hi-Lo' if count else ''}",
        lambda: sh.blackjack.simulate(RULES, rounds, count=count),
        Peer("OpenSpiel", openspiel(5000), None if count else 300, 5000),
        items=rounds,
        rounds=11,
    )


def test_expected_return(race: Race) -> None:
    race(
        "`expected_return`, six decks with resplits",
        lambda: sh.blackjack.expected_return(RULES),
        Peer("15,000 OpenSpiel rounds", openspiel(15_000), 1),
        rounds=11,
    )
