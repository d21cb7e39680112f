"""Batched blackjack against its Python rules, with random options, and against the exact values."""

import random
from collections import Counter

import numpy as np
import pytest
from twins import compare, main

import showhand as sh
from showhand.engine.protocol import MOST_CHIPS
from showhand.games.blackjack.state import BlackjackState

STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURANCE, DECLINE, BET = range(8)
VALUES = "A23456789T"


def leaving(ranks, decks):
    """The `dealt` that leaves only those ranks."""
    return " ".join([r + s for r in "23456789TJQKA" if r not in ranks for s in "cdhs"] * decks)


def random_game(name, seed):
    pick = random.Random(f"{name} {seed}").choice
    seats, least = pick([1, 1, 1, 2, 3, 4, 5, 6, 7]), pick([1, 2, 3, 10])
    peek, hands = pick([True, True, False]), pick([1, 2, 3, 4, 8])
    bet = pick([None, None, None, least + 1])
    spare = [0, 1, least, 2 * least + 1, 40, 200, 200, MOST_CHIPS - least - 1]
    options = {
        "stacks": [(bet or least) + pick(spare) for _ in range(seats)],
        "min_bet": least,
        "max_bet": pick([None, least + 1, 25]),
        "bet": bet,
        "decks": pick([1, 2, 6, 8]),
        "hit_soft_17": pick([False, True]),
        "double_after_split": pick([False, True]),
        "max_hands": hands,
        "surrender": peek and pick([False, True]),
        "blackjack_pays": pick([1.5, 1.2, 1, 2.95]),
        "peek": peek,
        "double_on": pick(["any", "9-11", "10-11"]),
        "resplit_aces": hands > 2 and pick([False, True]),
        "hit_split_aces": hands > 1 and pick([False, True]),
        "penetration": pick([0.75, 0, 0.95]),
    }
    if seats < 3 and (ranks := pick([None, "A6T", "A59", "AK8"])):  # many pairs and aces
        options |= {"decks": 8, "dealt": leaving(ranks, 8)}
        options["max_hands"] = min(hands, 8 // seats - seats + 1)
    return sh.game(name, **options), pick([None, None, ["min", 1.5, "all_in"], [2.5, 10**6]])


def test_the_core_plays_as_the_rules_do(monkeypatch):
    reached, play = Counter(), BlackjackState.play

    def noting(state, seat, action):
        reached[action.kind] += 1
        if state.phase == "playing":
            hands = state.hands[seat]
            reached["short stack"] += state._stack(seat) < hands[0].bet
            if len(hands) > 1:
                reached[f"{action.kind} after a split{' of aces' * (hands[0].cards[0] >= 48)}"] += 1
        return play(state, seat, action)

    monkeypatch.setattr(BlackjackState, "play", noting)
    for seed in range(40):
        game, bet_sizes = random_game("blackjack", seed)
        compare(game, 12 + 60 // game.seats**2, seed, bet_sizes)
    wanted = ["split", "insurance", "decline", "surrender", "double", "short stack"]
    for kind in ("hit", "double", "split"):
        wanted += [f"{kind} after a split", f"{kind} after a split of aces"]
    assert [what for what in wanted if not reached[what]] == []


def test_no_split_is_offered_that_the_shoe_could_not_serve():
    envs = sh.sim.VectorEnv(sh.game("blackjack", stacks=[99] * 7, decks=1, max_hands=8), 2000, 1)
    step, offered = envs.reset(), []
    for _ in range(16):
        parts = envs.parts(step.observation)
        pairs = (parts["hand"].max(1) == 2) & (parts["hand"].sum(1) == 2) & (parts["soft"].T == 0)
        for row in np.flatnonzero(pairs & (parts["hands"].sum(1) > 9))[:20]:
            offered.append(bool(step.mask[row, SPLIT]))
            assert offered[-1] == ("split" in envs.table(row).legal(int(step.seat[row])).kinds)
        step = envs.step(np.where(step.mask[:, SPLIT], SPLIT, step.mask.argmax(1)))
    assert set(offered) == {False, True}


def test_a_shoe_that_could_run_out_is_refused():
    with pytest.raises(sh.ShowhandError, match="`dealt` that lets the shoe run out"):
        sh.sim.VectorEnv(sh.game("blackjack", decks=1, dealt=leaving("A2345", 1)), 4)


def test_a_table_plays_on_to_the_same_rewards():
    game = sh.game("blackjack", stacks=[MOST_CHIPS] * 3, blackjack_pays=2.95, peek=False)
    envs, ended = sh.sim.VectorEnv(game, 8, 5, ["all_in", 10**6]), 0
    envs.reset()
    for _ in range(30):
        tables, actions = [envs.table(row) for row in range(8)], envs.sample()
        step = envs.step(actions)
        for row in np.flatnonzero(step.done):
            table, ended = tables[row], ended + 1
            table.act(table.to_act[0], envs._offers(table)[actions[row]])
            assert np.array_equal(step.rewards[row], np.float32(table.payoffs))
    assert ended > 10


def as_array(chart):
    """Whether it may double, surrender, the row and the up card give an action number."""
    numbers = {"stand": STAND, "hit": HIT, "double": DOUBLE, "split": SPLIT, "surrender": SURRENDER}
    table = np.zeros((2, 2, 54, 10), np.int64)
    hands = {}
    for a in range(1, 11):
        hands[43 + a] = [a, a], ["split"]
        for b in range(1, a + 1):
            hands[a + b + 32 * (b == 1)] = [a, b], []
    del hands[43]  # 21 is never asked
    for row, (values, more) in hands.items():
        cards = " ".join(VALUES[value - 1] for value in values)
        for double, surrender, up in np.ndindex(2, 2, 10):
            allowed = ["hit", "stand", *more, *["double"] * double, *["surrender"] * surrender]
            table[double, surrender, row, up] = numbers[chart.action(cards, VALUES[up], allowed)]
    return table


@pytest.mark.parametrize(
    "options",
    [
        {"decks": 1, "surrender": True, "hit_soft_17": True},
        {"decks": 6, "peek": False, "blackjack_pays": 1.2, "double_on": "10-11"},
    ],
)
def test_basic_strategy_wins_what_the_analysis_says(options):
    game = sh.game("blackjack", stacks=[1000], bet=10, **options)
    chart = sh.blackjack.basic_strategy(game.rules)
    table, envs = as_array(chart), sh.sim.VectorEnv(game, 2048, 7)
    step, played, won, squares = envs.reset(), 0, 0.0, 0.0
    while played < 1_500_000:
        parts, mask = envs.parts(step.observation), step.mask
        total, soft = parts["total"][:, 0].astype(int), parts["soft"][:, 0].astype(int)
        row = np.where(mask[:, SPLIT], np.where(soft, 44, 43 + total // 2), total + 22 * soft)
        up = (parts["up"] @ np.arange(10, dtype=np.float32)).astype(int)
        moves = table[mask[:, DOUBLE], mask[:, SURRENDER], row, up]
        step = envs.step(np.where(mask[:, STAND], moves, np.where(mask[:, BET], BET, DECLINE)))
        gains = step.rewards / 10
        played += int(step.done.sum())
        won, squares = won + float(gains.sum()), squares + float((gains**2).sum())
    exact = sh.blackjack.expected_return(game.rules, strategy=chart)
    assert won / played == pytest.approx(exact, abs=3.5 * squares**0.5 / played)


if __name__ == "__main__":
    main(random_game, ["blackjack"])
