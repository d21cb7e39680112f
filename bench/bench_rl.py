"""Steps of a PettingZoo environment, with their observations, under a random masked policy.

PettingZoo's three standard wrappers take longer than showhand's whole step, and are added to both
sides. showhand's environments check their own calls and are returned bare.
"""

import random

import pytest
from pettingzoo.classic.rlcard_envs import texas_holdem_no_limit
from pettingzoo.utils import wrappers

import showhand as sh
from racing import Peer
from showhand.sim.rl import env

STEPS = 1000


def wrapped(environment):
    """The wrappers of PettingZoo's own card games."""
    environment = wrappers.TerminateIllegalWrapper(environment, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(environment))


def stepping(environment):
    """Only decisions count as steps; resets and the closing steps of None are timed with them."""
    choose = random.Random(1).choice
    environment.reset(seed=1)

    def run():
        left = STEPS
        while left:
            if not environment.agents:
                environment.reset()
            seen, _, over, cut, _ = environment.last()
            if over or cut:
                environment.step(None)
            else:
                environment.step(choose(seen["action_mask"].nonzero()[0].tolist()))
                left -= 1

    return run


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("wrap", [False, True], ids=["bare", "wrapped"])
def test_holdem_steps(race, seats, wrap):
    # The peer's stacks, blinds and five actions.
    ours = env(sh.game("holdem", stacks=[100] * seats), bet_sizes=(0.5, 1, "all_in"))
    theirs = texas_holdem_no_limit.raw_env(num_players=seats)
    if wrap:
        ours, theirs = wrapped(ours), wrapped(theirs)
    race(
        f"A step of no-limit hold'em, {seats} seats, {'wrapped' if wrap else 'bare'}",
        stepping(ours),
        Peer("PettingZoo", stepping(theirs), target=2),
        items=STEPS,
        rounds=7,
    )
