"""Holds a VectorEnv against the Python rules, step by step."""

import numpy as np

import showhand as sh
from showhand.sim.rl import env


def compare(game, rounds, seed, bet_sizes=None, n=4):
    """Plays both until that many rounds have ended. Each table favours some actions over others."""
    envs, pick = sh.sim.VectorEnv(game, n, seed, bet_sizes), np.random.default_rng(seed)
    twins = [env(game, bet_sizes=bet_sizes) for _ in range(n)]
    assert envs.action_names == twins[0].action_names
    tastes = pick.choice([1, 1, 6], (n, len(envs.action_names)))
    step, fresh = envs.reset(), [True] * n
    while rounds > 0:
        actions = []
        for row, twin in enumerate(twins):
            if fresh[row]:
                twin.reset(options={"deck": envs._tables.round(row)[0]})
            seen = twin.observe(twin.agent_selection)
            assert twin.agent_selection == f"player_{step.seat[row]}", twin.table.dumps()
            legal = step.legal[1][step.legal[0] == row]
            assert np.array_equal(seen["action_mask"].nonzero()[0], legal), twin.table.dumps()
            if not np.array_equal(seen["observation"], step.observation[row]):
                ours, theirs = envs.parts(step.observation[row]), envs.parts(seen["observation"])
                wrong = {k: (v, theirs[k]) for k, v in ours.items() if (v != theirs[k]).any()}
                raise AssertionError((wrong, twin.table.dumps()))
            weights = tastes[row, legal].cumsum()
            actions.append(int(legal[weights.searchsorted(pick.random() * weights[-1])]))
            twin.step(actions[-1])
        step = envs.step(actions)
        fresh = [twin.table.payoffs is not None for twin in twins]
        assert step.done.tolist() == fresh
        payoffs = [twin.table.payoffs or (0,) * game.seats for twin in twins]
        assert np.array_equal(step.rewards, np.float32(payoffs)), (step.rewards, payoffs)
        rounds -= sum(fresh)


def main(random_game, names):
    """`python FILE ROUNDS [NAME...]` plays so many rounds of each game, 200 to a set of options."""
    import sys

    for name in sys.argv[2:] or names:
        for seed in range(int(sys.argv[1]) // 200):
            game, bet_sizes = random_game(name, seed)
            compare(game, 200, seed, bet_sizes)
        print(name, "agrees", flush=True)
