"""Learns blackjack from rewards alone, with a table of mean returns. Needs the `rl` extra."""

import random
from collections import Counter, defaultdict
from statistics import fmean, stdev

import showhand as sh
from showhand.sim.rl import env

BET = 2


def play(casino, choose):
    """One round: its return in bets, and the (situation, action) pairs that led to it."""
    casino.reset()
    choices = []
    while True:
        seen, reward, over, _, _ = casino.last()
        if over:
            return reward / BET, choices
        parts = casino.parts(seen["observation"])
        situation = int(parts["total"][0]), bool(parts["soft"][0]), int(parts["up"].argmax())
        action = choose(situation, seen["action_mask"].nonzero()[0].tolist())
        choices.append((situation, action))
        casino.step(action)


def measure(casino, choose, rounds):
    """The mean return and its standard error."""
    returns = [play(casino, choose)[0] for _ in range(rounds)]
    return fmean(returns), stdev(returns) / rounds**0.5


def main(rounds=8_000, trial=1_500, seed=1):
    casino, chance = env(sh.game("blackjack", bet=BET)), random.Random(seed)
    casino.reset(seed=seed)
    values, visits = defaultdict(float), Counter()

    def explore(situation, actions):
        return chance.choice(actions)

    def exploit(situation, actions):
        return max(actions, key=lambda action: values[situation, action])

    def learn(situation, actions):
        return (explore if chance.random() < 0.15 else exploit)(situation, actions)

    print("before: {:+.3f} +- {:.3f} bets a round".format(*measure(casino, explore, trial)))
    for _ in range(rounds):
        result, choices = play(casino, learn)
        for choice in choices:
            visits[choice] += 1
            values[choice] += (result - values[choice]) / visits[choice]
    print("after: {:+.3f} +- {:.3f} bets a round".format(*measure(casino, exploit, trial)))


if __name__ == "__main__":
    main()
