"""What VectorEnv promises for every game: seeds, arrays, refusals, tables and policies."""

import copy
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import chisquare

import showhand as sh
from showhand.games.poker.rules import Poker
from showhand.sim import PolicyBot, VectorEnv
from showhand.sim.rl import env

GAMES = ["holdem", "suoha", "zhajinhua", "teen_patti", "blackjack", "doudizhu"]


def arrays(step):
    return step.seat, step.observation, step.rewards, step.done, *step.legal


def same(first, second):
    return all(map(np.array_equal, arrays(first), arrays(second)))


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_rounds_on_any_number_of_threads(name):
    one, three = (VectorEnv(name, 800, seed=5, threads=threads) for threads in (1, 3))
    first = one.reset()
    assert same(first, three.reset())
    for _ in range(25):
        assert same(one.step(one.sample()), three.step(three.sample()))
    assert same(first, one.reset(seed=5))


def test_a_tables_cards_depend_on_the_seed_and_its_row_alone():
    few, many, other = (VectorEnv("holdem", n, seed) for n, seed in [(9, 1), (99, 1), (9, 2)])
    seen = few.reset().observation
    assert np.array_equal(seen, many.reset().observation[:9])
    assert not np.array_equal(seen, other.reset().observation)
    assert not same(VectorEnv("holdem", 9).reset(), VectorEnv("holdem", 9).reset())


def test_every_pair_of_hole_cards_and_every_legal_action_is_equally_likely():
    envs = VectorEnv(sh.game("holdem", stacks=[50, 50]), 2000, seed=1)
    envs.reset()
    holes = [envs.parts(envs.step([0] * 2000).observation)["hole"] for _ in range(40)]
    cards = np.concatenate(holes).nonzero()[1].reshape(-1, 2)
    counts = np.unique(cards[:, 0] * 52 + cards[:, 1], return_counts=True)[1]
    assert len(counts) == 1326
    assert chisquare(counts).pvalue > 0.001
    assert chisquare(np.bincount(envs.sample(), minlength=6)).pvalue > 0.001


@pytest.mark.parametrize("name", GAMES)
def test_arrays_are_plain_aligned_and_never_overwritten(name):
    envs = VectorEnv(name, 6, seed=1)
    envs.reset()
    step = envs.step(envs.sample())
    kept, row = [array.copy() for array in arrays(step)], envs.step(envs.sample()).observation[2]
    row_then = row.copy()
    for _ in range(9):
        envs.step(envs.sample())
    assert all(map(np.array_equal, arrays(step), kept))
    assert np.array_equal(row, row_then)
    assert np.array_equal(step.mask.nonzero(), step.legal)
    kinds = [step.seat, step.observation, step.mask, step.rewards, step.done, envs.sample()]
    assert [a.dtype.name for a in kinds] == ["int32", "float32", "int8", "float32", "bool", "int32"]
    for array in kinds:
        assert type(array) is np.ndarray
        assert array.flags.writeable
        assert array.ctypes.data % 64 == 0
        assert np.shares_memory(np.from_dlpack(array), array)


@pytest.mark.parametrize("name", GAMES)
def test_a_table_plays_on_as_its_row_does(name):
    envs, ended = VectorEnv(name, 2, seed=3), 0
    encoding, step = envs._encoding, envs.reset()
    while ended < 3:
        table, actions = sh.Table.loads(envs.table(1).dumps()), envs.sample()
        seat = table.to_act[0]
        assert seat == step.seat[1]
        table.act(seat, encoding.offers(table.view(seat), table.legal(seat))[actions[1]])
        step = envs.step(actions)
        if step.done[1]:
            assert table.payoffs == tuple(step.rewards[1])
            ended += 1
        else:
            assert table.events(0) == envs.table(1).events(0)


@pytest.mark.parametrize("name", ["holdem", "zhajinhua", "blackjack", "doudizhu"])
def test_the_manual_has_the_bytes_of_a_table_and_of_its_row(name):
    page = (Path(__file__).parents[2] / "docs/bots/self-play.md").read_text("utf-8")
    stated = re.search(rf"\| `{name}` \| (\d+) \| (\d+) \|", page.replace(",", "")).groups()
    envs = VectorEnv(name, 100, seed=1)
    envs.reset()
    for _ in range(50):
        step = envs.step(envs.sample())
    made = arrays(step) if name == "doudizhu" else (*arrays(step)[:4], step.mask)
    found = envs._tables.table_bytes(), sum(array.nbytes for array in made) / envs.n
    assert list(map(int, stated)) == pytest.approx(found, rel=0.25)


def at_row_2(value):
    return [1, 1, value, 1]


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        (at_row_2(0), sh.IllegalAction, r"row 2: action 0 \(fold\) is masked; legal: 1 \(call\)"),
        (at_row_2(6), sh.IllegalAction, "row 2: action 6 is not from 0 to 5"),
        (at_row_2(-1), sh.IllegalAction, "row 2: action -1 is not"),
        (at_row_2(2**16 + 1), sh.IllegalAction, "row 2: action 65537 is not"),
        (np.array(at_row_2(2**63 + 1), np.uint64), sh.IllegalAction, f"row 2: action {2**63 + 1}"),
        (at_row_2(2**80), sh.ShowhandError, "row 2: an action must be"),
        (at_row_2(None), TypeError, "row 2: an action must be"),
        (np.ma.masked_equal(at_row_2(2), 2), TypeError, "row 2: an action must be"),
        (np.ones(4), TypeError, "row 0: an action must be"),
        (np.ones(4, bool), TypeError, "row 0: an action must be"),
        ([1, 1, 1], sh.ShowhandError, r"shape \(4,\), not \(3,\)"),
        (np.ones((4, 1), int), sh.ShowhandError, r"not \(4, 1\)"),
        (None, sh.ShowhandError, r"not \(\)"),
    ],
    ids=range(13),
)
def test_a_refusal_names_its_row_and_moves_no_table(actions, error, message):
    envs, twin = (VectorEnv(sh.game("holdem", stacks=[50, 50]), 4, seed=1) for _ in range(2))
    for each in (envs, twin):
        each.reset()
        each.step([1] * 4)  # so that the big blind may check, and not fold
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert same(envs.step(np.ones(8, ">i2")[::2]), twin.step([1] * 4))


def test_what_cannot_be_batched_is_refused_by_name():
    @dataclass(frozen=True, kw_only=True)
    class Own(Poker):
        rake: int = 0

    for game, message in [
        ("cheat", "cheat has no environment"),
        (sh.game("holdem", recorded=True), "recorded"),
        (sh.game("holdem", stacks=[1, 1]), "before anyone decides"),
        (Own(name="holdem"), "holdem has no batched environment"),
    ]:
        with pytest.raises(sh.ShowhandError, match=message):
            VectorEnv(game, 2)
    Own.__module__ = Poker.__module__  # as an option that a later release adds
    with pytest.raises(sh.ShowhandError, match="does not support rake=5"):
        VectorEnv(Own(name="holdem", rake=5), 2)


def test_calls_out_of_order():
    envs = VectorEnv("holdem", 2)
    for call in (envs.sample, lambda: envs.step([1, 1]), lambda: envs.table(0)):
        with pytest.raises(sh.ShowhandError, match="call reset"):
            call()
    envs.reset()
    with pytest.raises(sh.ShowhandError, match="i must be from 0 to 1, not 2"):
        envs.table(2)
    with pytest.raises(TypeError, match="make one in each process"):
        copy.copy(envs)


def test_threads_that_share_one_take_turns():
    envs, twin = (VectorEnv("holdem", 300, seed=1) for _ in range(2))
    envs.reset(), twin.reset()
    calls = np.ones(300, int)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(envs.step, [calls] * 60))
    for _ in range(60):
        twin.step(calls)
    assert same(envs.step(calls), twin.step(calls))


def test_eight_in_stud_share_a_last_card():
    envs = VectorEnv(sh.game("seven_card_stud", stacks=[99] * 8), 1, seed=1)
    step, boards = envs.reset(), set()
    while not step.done[0]:
        table = envs.table(0)
        boards.add(int(envs.parts(step.observation)["board"].sum()))
        step = envs.step([1 if step.mask[0, 1] else envs.action_names.index("bring_in")])
    table.act(table.to_act[0], "check")
    assert (boards, table.payoffs) == ({0, 1}, tuple(step.rewards[0]))


def by_checksum(observation, mask):
    """Any change to the observation is likely to change the action."""
    legal = mask.nonzero()[0]
    return legal[int(observation @ (np.arange(len(observation)) % 7)) % len(legal)]


@pytest.mark.parametrize("name", ["holdem", "zhajinhua", "blackjack", "doudizhu"])
def test_a_policy_plays_as_a_bot_as_it_does_in_an_environment(name):
    twin, seats = env(name), sh.game(name).seats
    bots = [pickle.loads(pickle.dumps(PolicyBot(name, by_checksum)))] * seats
    for number in range(4):
        table = sh.sim.play_round(name, bots, number, seed=1, duplicate=False)
        twin.reset(
            options={"deck": [c for seat, cards in table._log if seat is None for c in cards]}
        )
        while twin.table.payoffs is None:
            twin.step(by_checksum(*twin.observe(twin.agent_selection).values()))
        assert twin.table.events() == table.events()


def test_a_policys_mistakes_are_named():
    with pytest.raises(sh.sim.BotError, match="the policy: action 9 is not from 0 to 5"):
        sh.sim.simulate("holdem", [PolicyBot("holdem", lambda seen, mask: 9)] * 4, 4)
    with pytest.raises(sh.sim.BotError, match="is for holdem with 4 seats, not holdem with 2"):
        sh.sim.simulate("holdem", [PolicyBot("holdem", by_checksum)] * 2, 4)


ENCODED = [name for name in sh.game_names() if sh.engine.game_descriptor(name).encoding]


@pytest.mark.parametrize("name", ENCODED)
def test_a_policy_bot_needs_only_a_view_and_fits_every_level_and_board(name):
    usual = sh.game(name)
    variants = sh.engine.game_descriptor(name).variants
    game, bot = variants(usual)[5] if variants else usual, PolicyBot(name, by_checksum)
    twin = env(game)
    twin.reset(seed=2)
    while (table := twin.table).payoffs is None:
        seat, before = twin.possible_agents.index(twin.agent_selection), table.step
        action = bot(table.view(seat), table.legal(seat), sh.Rng(1))
        assert action == bot.choose(table, seat)
        twin.step(by_checksum(*list(twin.observe(twin.agent_selection).values())[:2]))
        assert table.steps(before)[0] == (seat, action)


def test_a_policy_may_ask_for_the_features_of_its_actions():
    def longest(observation, mask, features):
        return mask.nonzero()[0][env("doudizhu").feature_parts(features)["cards"].sum(1).argmax()]

    table = sh.Table("doudizhu", sh.Rng(1))
    table.act(0, "bid 3")
    action = PolicyBot("doudizhu", longest)(table.view(0), table.legal(0))
    assert len(action.cards) == max(len(play.cards) for play in table.legal(0))
    with pytest.raises(sh.ShowhandError, match="holdem have no features"):
        PolicyBot("holdem", longest)


def test_a_policy_bot_refuses_what_is_not_its_turn_or_its_game():
    bot, table, other = PolicyBot("holdem", by_checksum), sh.Table("holdem"), sh.Table("omaha")
    with pytest.raises(sh.IllegalAction, match="seat 0 is not to act"):
        bot(table.view(0), table.legal(0))
    with pytest.raises(sh.ShowhandError, match="is for holdem with 4 seats, not omaha"):
        bot(other.view(2), other.legal(2))
    with pytest.raises(TypeError, match="view must be"):
        bot(table, 2)


def test_an_encoding_that_hears_actions_needs_the_table(monkeypatch):
    def hear(self, view, action):
        self.record("showing", view["seat"])

    def counts(observation, mask):
        heard.append(int(env("holdem").parts(observation)["showing"].sum()))
        return 1

    monkeypatch.setattr(type(env("holdem").unwrapped._encoding), "hear", hear)
    heard, bot, table = [], PolicyBot("holdem", counts), sh.Table("holdem")
    sh.sim.play_round("holdem", [bot] * 4, 0, 1)
    assert heard == list(range(16))
    with pytest.raises(sh.ShowhandError, match=r"use choose\(table, seat\)"):
        bot(table.view(2), table.legal(2))


def test_a_bot_may_ask_for_its_events():
    heard = []

    def listens(view, legal, events):
        heard.append((view["seat"], events))
        return "call"

    table = sh.sim.play_round("holdem", [listens] * 2, 0, seed=1)
    assert len(heard) == 8
    assert all(events == table.events(seat)[: len(events)] for seat, events in heard)
    assert heard[-1][1][-1]["type"] == "check"


def test_a_joker_has_a_place_of_its_own():
    twin = env(sh.game("zhajinhua", wild="jokers"))
    twin.reset(options={"deck": "X1 X2 As"})
    twin.step(twin.action_names.index("look"))
    parts = twin.parts(twin.observe("player_0")["observation"])
    assert (parts["hole"].nonzero()[0].tolist(), parts["showing"].sum()) == ([51, 52, 53], 0)
