"""How well the bots of the trick games play: python bench/trick_bots.py GAME DEALS [SEED [BOT]].

In bridge, endplay's double dummy judges each card of a bot that plays all four seats. In the other
games the bot meets "sensible" in duplicate sets: a deal is played once with the bot on each side.
"""

import math
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import pairwise

import showhand as sh


class Timed:
    """A bot, and its CPU time for each move that was a choice."""

    def __init__(self, bot) -> None:
        self.bot, self.times = bot, []

    def __call__(self, view, legal, rng):
        start = time.process_time()
        action = self.bot(view, legal, rng)
        if len(legal) > 1:
            self.times.append(time.process_time() - start)
        return action


def play(game: sh.Game, bots: list, seed: int, deal: int) -> sh.Table:
    table, rng = sh.Table(game, sh.Rng(seed, position=deal)), sh.Rng(seed, 1 + deal)
    while table.to_act:
        seat = table.to_act[0]
        table.act(seat, bots[seat](table.view(seat), table.legal(seat), rng))
    return table


def tricks_given_away(game: sh.Game, bot, seed: int, deals: int) -> Iterator[tuple[int, int]]:
    """By declarer and by the defence, in each deal that is not passed out."""
    from endplay.dds import analyse_play
    from endplay.types import Deal, Denom, Player

    for number in range(deals):
        view = play(game, [bot] * 4, seed, number).view()
        if view["declarer"] is None:
            continue
        cards = [(suit + rank).upper() for rank, suit in view["played"]]
        deal = Deal(first=Player((view["declarer"] + 1) % 4), trump=Denom.find(view["bid"][1:]))
        for card, seat in zip(cards, view["played_by"], strict=True):
            deal[Player(seat)].add(card)
        tricks = list(analyse_play(deal, cards))
        changes = [after - before for before, after in pairwise(tricks)]
        yield -sum(c for c in changes if c < 0), sum(c for c in changes if c > 0)


def gains(game: sh.Game, bot, seed: int, deals: int) -> Iterator[float]:
    """The bot's mean payoff in each set. It has both seats of a fixed partnership."""
    sensible, sides = sh.sim.bot("sensible", game), 2 if game.name == "shengji" else game.seats
    for deal in range(deals):
        yield statistics.mean(
            play(
                game,
                [bot if s % sides == side else sensible for s in range(game.seats)],
                seed,
                deal,
            ).payoffs[side]
            for side in range(sides)
        )


def estimate(values) -> str:
    error = statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.3f} ± {error:.3f}"


def measure(game: sh.Game, bot, seed: int, deals: int) -> None:
    timed = Timed(bot)
    if game.name == "bridge":
        declarer, defence = zip(*tricks_given_away(game, timed, seed, deals), strict=True)
        print(f"tricks given away: declarer {estimate(declarer)}, defence {estimate(defence)}")
    else:
        sets = list(gains(game, timed, seed, deals))
        print(f"sets won {estimate([g > 0 for g in sets])}, lost {estimate([g < 0 for g in sets])}")
        print(f"payoff a deal {estimate(sets)}")
    mean, most = statistics.mean(timed.times), max(timed.times)
    print(f"CPU a move: mean {1000 * mean:.1f} ms, most {1000 * most:.0f} ms")


if __name__ == "__main__":
    name, deals, seed, level = [*sys.argv[1:], *["1", "hard"][len(sys.argv) - 3 :]]
    measure(sh.game(name), sh.sim.bot(level, name), int(seed), int(deals))
