"""Holds a VectorEnv against the Python rules, step by step."""

from bisect import bisect_left
from itertools import accumulate

import numpy as np

import showhand as sh
from showhand.sim.rl import env


def compare(game, rounds, seed, bet_sizes=None, n=4, *, rows=None, leaning=1):
    """Plays both until that many rounds have ended. Each table favours some actions over others.

    Only the tables in `rows` are compared, if it is given. `leaning` multiplies the actions'
    weights: it has one row, or one for each table compared.
    """
    envs, pick = sh.sim.VectorEnv(game, n, seed, bet_sizes), np.random.default_rng(seed)
    rows = np.arange(n) if rows is None else np.asarray(rows)
    twins = [env(game, bet_sizes=bet_sizes) for _ in rows]
    assert envs.action_names == twins[0].action_names
    tastes = pick.choice([1, 1, 6], (len(rows), len(envs.action_names))) * leaning
    tables = list(zip(rows.tolist(), twins, map(memoryview, tastes), strict=True))
    step, fresh, nothing = envs.reset(), [True] * len(rows), (0,) * game.seats
    while rounds > 0:
        # Plain lists and bytes, since a NumPy call for each table costs as much as its rules.
        starts = step.legal[0].searchsorted(np.arange(n + 1, dtype=np.int32)).tolist()
        numbers, seats, actions = step.legal[1].tolist(), step.seat.tolist(), envs.sample()
        luck = pick.random(len(rows)).tolist()
        for (row, twin, taste), is_fresh, chance in zip(tables, fresh, luck, strict=True):
            if is_fresh:
                deck, _, rolled = envs._tables.round(row)
                twin.reset(envs._twin.seeds[rolled], {"deck": deck})
            seen = twin.observe(twin.agent_selection)
            assert twin.agent_selection == f"player_{seats[row]}", twin.table.dumps()
            legal = numbers[starts[row] : starts[row + 1]]
            assert seen["action_mask"].view(bool).nonzero()[0].tolist() == legal, twin.table.dumps()
            if seen["observation"].tobytes() != step.observation[row].tobytes():
                ours, theirs = envs.parts(step.observation[row]), envs.parts(seen["observation"])
                wrong = {k: (v, theirs[k]) for k, v in ours.items() if (v != theirs[k]).any()}
                assert not wrong, (wrong, twin.table.dumps())  # 0 and -0 differ only as bytes
            if (features := twin.infos[twin.agent_selection].get("features")) is not None:
                ours = step.features[starts[row] : starts[row + 1]]
                assert ours.tobytes() == features.tobytes(), (ours, features, twin.table.dumps())
            weights = list(accumulate([taste[number] for number in legal]))
            actions[row] = action = legal[bisect_left(weights, chance * weights[-1])]
            twin.step(action)
        step = envs.step(actions)
        payoffs = [twin.table.payoffs for twin in twins]
        fresh = [paid is not None for paid in payoffs]
        assert step.done[rows].tolist() == fresh
        expected = np.float32([paid or nothing for paid in payoffs])
        assert step.rewards[rows].tolist() == expected.tolist(), (step.rewards[rows], payoffs)
        rounds -= sum(fresh)


def main(random_game, names):
    """`python FILE ROUNDS [NAME...]` plays so many rounds of each game, 200 to a set of options."""
    import sys

    for name in sys.argv[2:] or names:
        for seed in range(int(sys.argv[1]) // 200):
            game, bet_sizes = random_game(name, seed)
            compare(game, 200, seed, bet_sizes)
        print(name, "agrees", flush=True)
