"""Batched blackjack against its Python rules, with random options, and against exact values."""

import random

import numpy as np
import pytest
from twins import compare, main

import showhand as sh
from showhand.engine.protocol import MOST_CHIPS

NAMES = ["blackjack"]
RANKS = "A23456789T"


def without(ranks, decks):
    """The `dealt` that leaves a shoe none of these ranks."""
    return " ".join([rank + suit for rank in ranks for suit in "cdhs"] * decks)


def random_game(name, seed):
    pick = random.Random(f"{name} {seed}").choice
    seats, least = pick([1, 1, 1, 2, 3, 5, 7]), pick([1, 2, 2, 5, 10])
    hands, peek, decks = pick([1, 2, 3, 4, 8]), pick([False, True]), pick([1, 2, 6, 8])
    stacks = [least, least + 1, least * 3 // 2, 2 * least, 3 * least, 201, 201, MOST_CHIPS]
    options = {
        "stacks": [pick(stacks) for _ in range(seats)],
        "min_bet": least,
        "max_bet": pick([None, None, least, 3 * least + 1]),
        "bet": pick([None, None, None, least]),
        "decks": decks,
        "hit_soft_17": pick([False, True]),
        "double_after_split": pick([False, True]),
        "max_hands": hands,
        "surrender": peek and pick([False, True]),
        "blackjack_pays": pick([1.5, 1.2, 1, 59 / 20]),
        "peek": peek,
        "double_on": pick(["any", "9-11", "10-11"]),
        "resplit_aces": hands > 2 and pick([False, True]),
        "hit_split_aces": hands > 1 and pick([False, True]),
        "penetration": pick([0.75, 0.3]),
    }
    if decks > 2 and seats < 3:  # shoes that are rich in pairs and aces
        options["dealt"] = without(pick(["", "2345679", "234567JQK", "34679JQK"]), decks)
    return sh.game(name, **options), pick([None, ["min"], [1.5, 2, "all_in"], [10**6, "min"]])


def keen_on_splits(bet_sizes=None):
    return np.array([1, 1, 1, 30, 1, 1, 1, *[1] * len(bet_sizes or ["min"])])


def test_the_core_plays_as_the_rules_do(monkeypatch):
    reached, step = set(), sh.sim.VectorEnv.step

    def watched(envs, actions):
        after = step(envs, actions)
        reached.update(envs.action_names[number] for number in actions)
        seen = {name: part[:, 0] for name, part in envs.parts(after.observation).items()}
        if (seen["hands"] > 2).any():
            reached.add("resplit")
        if ((seen["hands"] > 2) & (seen["hand"] == 1) & (after.mask[:, 1] == 1)).any():
            reached.add("a draw to an ace after a resplit")
        if ((seen["stacks"] < seen["bets"]) & (seen["hands"] == 1)).any():
            reached.add("short stack")
        return after

    monkeypatch.setattr(sh.sim.VectorEnv, "step", watched)
    for seed in range(50):
        game, bet_sizes = random_game("blackjack", seed)
        compare(game, 60 // game.seats, seed, bet_sizes, leaning=keen_on_splits(bet_sizes))
    assert reached >= {"double", "split", "surrender", "insurance", "decline", "bet all_in"}
    assert reached >= {"resplit", "a draw to an ace after a resplit", "short stack"}


def test_a_split_is_withheld_if_one_deck_could_not_serve_it():
    game = sh.game("blackjack", stacks=[99] * 7, decks=1, max_hands=8, resplit_aces=True)
    envs, withheld = sh.sim.VectorEnv(game, 2000, seed=1), set()
    step = envs.reset()
    for _ in range(20):
        seen = envs.parts(step.observation)
        pair = (seen["hand"].max(axis=1) == 2) & (seen["hand"].sum(axis=1) == 2)
        withheld.update(np.flatnonzero(pair & (step.mask[:, 0] > step.mask[:, 3])).tolist())
        step = envs.step(np.where(step.mask[:, 3], 3, step.mask.argmax(axis=1)))
    assert withheld
    # The same choices again: a split, or else the first legal action.
    leaning = 1e-6 ** np.array([1, 2, 2, 0, 2, 1, 2, 1])
    compare(game, 8, 1, n=2000, rows=sorted(withheld)[:4], leaning=leaning)


def test_a_shoe_that_could_run_out_is_refused():
    """A hand can take 30 points and the dealer 26, so 56 are enough and 52 are not."""
    enough, short = (
        sh.game("blackjack", decks=1, max_hands=1, dealt=without(gone, 1))
        for gone in ("6789TJQKA", "3456789JQK")
    )
    compare(enough, 20, 1)
    with pytest.raises(sh.ShowhandError, match="`dealt` that lets the shoe run out"):
        sh.sim.VectorEnv(short, 1)


def chart_as_array(chart, names):
    """By whether a split is legal, softness, total, up card, and whether a double or surrender is."""
    moves = np.zeros((2, 2, 22, 10, 2, 2), np.int8)
    wishes = {"S": "stand", "H": "hit", "D": "double", "P": "split", "R": "surrender"}
    for row in chart.rows:
        kind, name = row.split()
        if kind == "pair":
            place = (1, 1, 12) if name == "A" else (1, 0, 2 * int(name))
        else:
            place = 0, int(kind == "soft"), int(name)
        for up, double, surrender in np.ndindex(10, 2, 2):
            cell = chart[row, RANKS[up]].upper()
            barred = (cell[0] == "D" and not double) or (cell[0] == "R" and not surrender)
            moves[(*place, up, double, surrender)] = names.index(wishes[cell[barred]])
    return moves


def test_a_charts_mean_is_its_exact_value():
    game = sh.game("blackjack", decks=1, max_hands=2, surrender=True, hit_soft_17=True, bet=2)
    chart, envs = sh.blackjack.basic_strategy(game.rules), sh.sim.VectorEnv(game, 4096, seed=1)
    moves, step = chart_as_array(chart, envs.action_names), envs.reset()
    gain = squares = rounds = 0
    while rounds < 3_000_000:
        seen, mask = envs.parts(step.observation), step.mask
        hand = seen["soft"][:, 0], seen["total"][:, 0], seen["up"] @ np.arange(10, dtype="f4")
        actions = moves[mask[:, 3], *(part.astype(int) for part in hand), mask[:, 2], mask[:, 4]]
        step = envs.step(np.maximum(actions, np.maximum(6 * mask[:, 6], 7 * mask[:, 7])))
        won = step.rewards[:, 0] / 2
        gain, squares = gain + float(won.sum()), squares + float(won @ won)
        rounds += np.count_nonzero(step.done)
    exact = sh.blackjack.expected_return(game.rules, strategy=chart)
    assert gain / rounds == pytest.approx(exact, abs=3 * squares**0.5 / rounds)


if __name__ == "__main__":
    main(random_game, NAMES)
