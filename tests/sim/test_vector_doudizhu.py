"""Batched 斗地主 against its Python rules, with random options."""

import gc
import random
import sys
import time
from functools import cache
from itertools import product

import numpy as np
import pytest
from twins import compare

import showhand as sh
from showhand.games.doudizhu import encoding
from showhand.games.doudizhu.moves import plays
from showhand.reference.doudizhu import rank_of
from showhand.sim.rl import env

LETTERS = "3456789TJQKA2BR"


@cache
def action_cards():
    return sh.sim.VectorEnv("doudizhu", 1).action_cards


def random_game(seed):
    pick = random.Random(seed).choice
    return sh.game(
        "doudizhu",
        button=pick(range(3)),
        stake=pick([1, 7, 99_999_999]),
        rebid=pick([False, True]),
        all_pass=pick(["void", "forced"]),
        spring=pick([False, True]),
        max_multiplier=pick([None, 3]),
        stacks=pick([None, [5, 30, 10**8]]),
    )


def leaning(tables):
    """Tables that play at random, that like long plays, and that also pass enough for springs."""
    plain = np.ones(len(action_cards()))
    long = 3.0 ** action_cards().sum(1)
    shy = np.r_[300, long[1:-3], 200, 40, 10]
    return np.resize([plain, long, shy, long], (tables, len(plain)))


@pytest.mark.parametrize("seed", range(12))
def test_the_core_plays_as_the_rules_do(seed):
    compare(random_game(seed), 12, seed, leaning=leaning(4))


@pytest.mark.parametrize(("rebid", "all_pass"), list(product([False, True], ["void", "forced"])))
def test_slow_bidding_and_springs(rebid, all_pass):
    game = sh.game("doudizhu", rebid=rebid, all_pass=all_pass, spring=True, stake=3)
    compare(game, 24, 5, leaning=leaning(4)[2])


def test_hands_rich_in_planes_and_bombs():
    game, n = sh.game("doudizhu", all_pass="forced", spring=True), 4000
    envs = sh.sim.VectorEnv(game, n, 1)
    envs.reset()
    step = envs.step(np.full(n, envs.action_names.index("bid 3")))
    choices = np.bincount(step.legal[0])
    bombs = (envs.parts(step.observation)["hand"] == 4).sum(1)
    rows = np.r_[choices.argsort(kind="stable")[-8:], bombs.argsort(kind="stable")[-8:]]
    assert choices[rows[:8]].min() > 150
    assert bombs[rows[8:]].min() >= 2
    rows = np.unique(rows)
    eager = leaning(len(rows))
    eager[:, -1] = 10**9  # so that the same seat takes the same kitty
    compare(game, len(rows), 1, n=n, rows=rows, leaning=eager)


def test_a_mask_read_late_is_that_of_its_own_step():
    envs = sh.sim.VectorEnv(sh.game("doudizhu", all_pass="forced"), 3, 2)
    steps, expected, twin = [envs.reset()], [], env(sh.game("doudizhu", all_pass="forced"))
    twin.reset(options={"deck": envs._tables.round(1)[0]})
    while twin.table.to_act:
        expected.append(twin.observe(twin.agent_selection)["action_mask"])
        assert envs.table(1).view(twin.table.to_act[0]) == twin.table.view(twin.table.to_act[0])
        actions = envs.sample()
        twin.step(actions[1])
        steps.append(envs.step(actions))
    assert all(step._mask is None for step in steps)
    assert np.array_equal([step.mask[1] for step in steps[:-1]], expected)
    assert np.array_equal(steps[5].mask.nonzero(), steps[5].legal)


def test_action_cards_are_those_that_an_action_takes_from_the_hand():
    envs = sh.sim.VectorEnv("doudizhu", 1, 3)
    assert (envs.action_cards.shape, envs.action_cards.dtype) == ((27_475, 15), np.int8)
    held = [name[5:] if name.startswith("play ") else "" for name in envs.action_names]
    assert envs.action_cards.tolist() == [list(map(cards.count, LETTERS)) for cards in held]
    envs.reset()
    step = envs.step([envs.action_names.index("bid 3")])
    table = envs.table(0)
    offered = [sorted(map(rank_of, action.cards)) for action in table.legal(table.to_act[0])]
    listed = [np.arange(15).repeat(row).tolist() for row in envs.action_cards[step.legal[1]]]
    assert sorted(listed) == sorted(offered)


def test_refusals():
    envs = sh.sim.VectorEnv("doudizhu", 2, 1)
    envs.reset()
    bid = envs.action_names.index("bid 1")
    envs.step([0, bid])
    with pytest.raises(sh.IllegalAction, match=r"row 1: action 27472 \(bid 1\) is masked"):
        envs.step([bid, bid])
    assert len(envs.table(0).view(0)["bids"]) == 1


def most_leads(counts):
    """No hand with these counts has more plays, whichever ranks have them.

    Runs are most when their ranks adjoin. Attachments come from the other ranks, at most three
    solos or one pair of each, so their number does not hang on which ranks the run has.
    """
    solos, pairs, trios, quads = (sum(count > least for count in counts) for least in range(4))

    def attachments(size, limits):
        ways = [1]
        for limit in limits:
            ways = np.convolve(ways, [1] * (limit + 1))
        return int(ways[size]) if size < len(ways) else 0

    total = solos + pairs + trios + quads + (counts.count(1) >= 2)  # the last is the rocket
    for ranks, fewest in (solos, 5), (pairs, 3), (trios, 2):
        total += sum(range(min(ranks, 12) - fewest + 2))
    stems = [(trios - length + 1, length, length) for length in range(1, trios + 1)]
    for runs, length, size in [*stems, (quads, 1, 2)]:
        others = sorted(counts)[:-length]
        total += runs * attachments(size, [min(count, 3) for count in others])
        total += runs * attachments(size, [1 for count in others if count >= 2])
    return total


def test_no_hand_has_more_actions_than_the_core_has_room_for():
    """A smaller hand has only plays of a larger one, and an answer is a lead or the pass."""
    most = 0
    for quads, trios, pairs in product(range(6), range(7), range(11)):
        solos = 20 - 4 * quads - 3 * trios - 2 * pairs
        counts = [4] * quads + [3] * trios + [2] * pairs + [1] * solos
        if solos < 0 or len(counts) > 15:
            continue
        most = max(most, most_leads(counts))
        if len(counts) <= 13:
            hand = [sh.Card(4 * ((r + 1) % 13) + s) for r, c in enumerate(counts) for s in range(c)]
            assert len(plays(hand)) <= most_leads(counts)
    assert most + 1 == encoding._MOST_LEGAL


if __name__ == "__main__":  # `python FILE ROUNDS [FIRST_SEED]`, a seed for each 1,000 rounds
    gc.set_threshold(100_000)
    sets, first = -(-int(sys.argv[1]) // 1000), int(sys.argv[2]) if sys.argv[2:] else 0
    action_cards()
    start = time.process_time()
    for seed in range(first, first + sets):
        compare(random_game(seed), 1000, seed, n=16, leaning=leaning(16))
    print(f"doudizhu agrees; {1000 * sets / (time.process_time() - start):.0f} rounds a CPU-second")
