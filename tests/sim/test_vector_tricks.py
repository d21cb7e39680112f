"""Batched bridge and 升级 against their Python rules, with random options."""

import random

import numpy as np
import pytest
from twins import compare

import showhand as sh
from showhand.sim.rl import env

SHENGJI = {
    "level": list("25TKA"),
    "banker": [None, 0, 1, 3],
    "declaring": ["during", "after", "after"],
    "throws": [True, True, False],
    "throw_penalty": ["none", "attempt", "card"],
    "kitty_multiplier": ["cards", "doubling"],
    "level_tractors": [True, False],
}


def random_game(name, seed):
    pick = random.Random(seed).choice
    if name == "bridge":
        vulnerable = pick([None, None, "ns", "both"])
        return sh.game(name, board=pick(range(1, 17)), vulnerable=vulnerable, dummy=seed % 3 > 0)
    return sh.game(name, **{option: pick(values) for option, values in SHENGJI.items()})


@pytest.mark.parametrize("seed", range(6))
def test_bridge_in_the_core_plays_as_the_rules_do(seed, rounds):
    """Some tables bid slowly and double a lot, and one often passes a deal out."""
    slow = np.r_[np.ones(52), 30, 30, 30, 0.5 ** np.arange(35)]
    shy = np.r_[np.ones(52), 200, np.ones(37)]
    leaning = np.array([np.ones(90), slow, slow, shy])
    compare(random_game("bridge", seed), rounds(12, 60), seed, leaning=leaning)


@pytest.mark.parametrize("seed", range(8))
def test_shengji_in_the_core_plays_as_the_rules_do(seed, rounds):
    """One table nearly always takes its first action, so that nobody declares."""
    leaning = np.ones((4, 330))
    leaning[0, 0] = 1000
    compare(random_game("shengji", seed), rounds(6, 40), seed, leaning=leaning)


def test_shengji_lists_the_same_cards_in_both(rounds):
    envs = sh.sim.VectorEnv(sh.game("shengji", declaring="after"), 1, seed=1)
    twin, step, sizes = env(sh.game("shengji", declaring="after")), envs.reset(), set()
    for _ in range(rounds(6, 40)):
        twin.reset(options={"deck": envs._tables.round(0)[0]})
        while twin.table.to_act:
            cards = envs.feature_parts(step.features)["cards"]
            assert np.array_equal(cards, twin.last()[4]["features"])
            sizes.update(cards.sum(1).tolist())
            action = envs.sample()
            twin.step(action[0])
            step = envs.step(action)
    assert sizes >= {0, 1, 2, 3, 4, 8}


def test_declarer_acts_for_dummy_and_sees_it_after_the_lead():
    bridge = env("bridge")
    bridge.reset(options={"deck": sorted(sh.game("bridge").deck, key=lambda card: card.suit)})
    for name in ("bid 1C", "double", "redouble", "pass", "pass", "pass"):
        bridge.step(bridge.action_names.index(name))
    assert not bridge.parts(bridge.last()[0]["observation"])["dummy"].any()
    bridge.step(bridge.action_names.index("play 2d"))
    seen = bridge.parts(bridge.last()[0]["observation"])
    assert bridge.agent_selection == "player_0"
    assert seen["to_play"].tolist() == [0, 0, 1, 0]
    assert seen["dummy"].nonzero()[0].tolist() == list(range(2, 52, 4))
    assert seen["calls"][:, 0].tolist() == [1, 2, 2, 0]


@pytest.mark.parametrize(
    ("game", "bet_sizes", "words"),
    [
        (sh.game("bridge", rubber=True), None, "rubber=True"),
        ("bridge", [1], "no bet_sizes"),
        ("shengji", [1], "no bet_sizes"),
    ],
)
def test_what_the_environments_lack_is_refused(game, bet_sizes, words):
    with pytest.raises(sh.ShowhandError, match=words):
        sh.sim.VectorEnv(game, 1, bet_sizes=bet_sizes)
