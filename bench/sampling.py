"""`Table.sample`'s CPU time at each decision of some rounds: `python sampling.py [GAME ...]`."""

import sys
from statistics import mean
from time import process_time

import showhand as sh

GAMES = ("holdem", "doudizhu", "bridge", "guandan", "shengji", "cheat")
ROUNDS = 5

for name in sys.argv[1:] or GAMES:
    rng, first, later = sh.Rng(1), [], []
    bot = sh.sim.bot("sensible", sh.game(name))
    for _ in range(ROUNDS):
        table = sh.Table(name, rng)
        while table.to_act:
            seat = table.to_act[0]
            for times in first, later:
                start = process_time()
                table.sample(seat, rng)
                times.append(1000 * (process_time() - start))
            table.act(seat, bot(table.view(seat), table.legal(seat), rng))
    print(f"{name}: first {mean(first):.1f} ms, at most {max(first):.0f}; later {mean(later):.2f}")
