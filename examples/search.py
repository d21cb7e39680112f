"""Flat Monte Carlo search at any game, against random bots: `python search.py [GAME [ROUNDS]]`."""

import sys

import showhand as sh

WORLDS, TRIED = 12, 6


def search(table, seat, rng):
    """The action that does best when all then play at random, in worlds that the seat may be in."""
    legal = table.legal(seat)
    actions = legal if len(legal) <= TRIED else [legal.sample(rng) for _ in range(TRIED)]
    gains = dict.fromkeys(actions, 0)
    for _ in range(WORLDS if len(gains) > 1 else 0):
        seed = rng.below(2**60)  # every action meets the same hidden and coming cards
        for action in gains:
            world = table.sample(seat, sh.Rng(seed))
            world.act(seat, action)
            while world.to_act:
                world.act(world.to_act[0], world.legal(world.to_act[0]).sample(rng))
            gains[action] += world.payoffs[seat]
    return max(gains, key=gains.get)


def main(game="doudizhu", rounds=10):
    rng, total = sh.Rng(1), 0
    for _ in range(int(rounds)):
        table = sh.Table(game, rng)
        while table.to_act:
            seat = table.to_act[0]
            table.act(seat, table.legal(seat).sample(rng) if seat else search(table, seat, rng))
        total += table.payoffs[0]
    print(f"seat 0 gains {total / int(rounds):+.2f} a round")


if __name__ == "__main__":
    main(*sys.argv[1:])
