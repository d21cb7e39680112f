"""The batched poker games against their Python rules, with random options.

The Python rules are the rule book. A test plays both with random options, and compares the seat,
legal actions, observation and rewards at every step; `python tests/sim/test_vector_poker.py 1000000
holdem` runs it at length.
"""

import random

import pytest
from twins import compare, main

import showhand as sh
from showhand.games.poker.variants import VARIANTS

NAMES = [name for name in VARIANTS if sh.engine.game_descriptor(name).encoding]


def random_game(name, seed):
    pick, variant = random.Random(f"{name} {seed}").choice, VARIANTS[name]
    seats = min(pick([2, 2, 3, 4, 5, 6, 8, 9, 23]), variant.most_seats)
    # Two deep stacks, so that someone always has a decision.
    stacks = [pick([1, 2, 3, 5, 9, 20, 41, 200]) for _ in range(seats)]
    stacks[0], stacks[-1] = pick([30, 200]), pick([31, 77, 10**6])
    stacks = [max(stack, 9) for stack in stacks] if variant.capped else stacks
    options = {
        "stacks": stacks,
        "button": pick(range(seats)),
        "limit": pick(["no", "pot", "fixed"]),
        "antes": pick([0, 1, 3, (0, 2)]),
        "dead_antes": pick([False, True]),
        "min_bet": pick([None, 5]),
        "big_bet": pick([None, 7]),
        "max_raises": pick([4, 1, 0, 9]),
        "showdown": pick(["auto", "all", "ask"]),
    }
    if variant.is_stud:
        options["bring_in"] = pick([0, 1, 2])
    else:
        options["blinds"] = pick([(1, 2), (2, 2), (), (1, 2, 4)[:seats]])
        options["blind_first"] = pick([False, True])
        options["posts"] = pick([(), (0, 0, 0, 2)]) if seats > 3 and options["blinds"] else ()
    if name in ("suoha", "hong_kong"):
        options["tie_break"] = pick([None, "kickers_then_suit"])
        options["suit_order"] = pick([None, "cdhs"])
    if name == "short_deck":
        options["trips_over_straight"] = pick([False, True])
    return sh.game(name, **options), pick([None, ["min"], [0.29, 1 / 3, 2.5], [10**6, "min"]])


@pytest.mark.parametrize("name", NAMES)
def test_the_core_plays_as_the_rules_do(name):
    for seed in range(20):
        game, bet_sizes = random_game(name, seed)
        compare(game, 12, seed, bet_sizes)


if __name__ == "__main__":
    main(random_game, NAMES)
