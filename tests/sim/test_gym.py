"""`vector_env` against what Gymnasium asks of a vector environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers import vector as wrappers

import showhand as sh
from showhand.sim.rl import vector_env

STAND, BET = 0, 7


def test_it_gives_the_batched_rounds_within_its_spaces():
    game, sizes = sh.game("blackjack", stacks=[9], surrender=True), ("min", "all_in")
    envs, twin = vector_env(game, 40, bet_sizes=sizes), sh.sim.VectorEnv(game, 1, 3, sizes)
    assert isinstance(envs, gymnasium.vector.VectorEnv)
    assert envs.metadata["autoreset_mode"] is gymnasium.vector.AutoresetMode.NEXT_STEP
    assert (envs.num_envs, envs.single_action_space) == (40, gymnasium.spaces.Discrete(9))
    (first, infos), step, ended = envs.reset(seed=3), twin.reset(), np.zeros(40, bool)
    assert (infos, envs.np_random_seed) == ({}, 3)
    assert envs.action_space == gymnasium.vector.utils.batch_space(envs.single_action_space, 40)
    envs.action_space.seed(1)
    for _ in range(60):
        actions, resting = envs.action_space.sample(), ended
        assert actions in envs.action_space
        seen, rewards, ended, cut, infos = envs.step(actions)
        assert seen in envs.observation_space
        assert (cut.tolist(), infos) == ([False] * 40, {})
        assert not rewards[resting].any()
        assert not ended[resting].any()
        if not resting[0]:
            step = twin.step(actions[:1])
            assert (rewards[0], ended[0]) == (step.rewards[0, 0], step.done[0])
        assert seen["observation"][0].tolist() == step.observation[0].tolist()
        assert seen["action_mask"][0].tolist() == step.mask[0].tolist()
    assert envs.table(0).events() == twin.table(0).events()
    assert data_equivalence(envs.reset(seed=3)[0], first)


def test_sampling_is_even_and_takes_a_mask_of_the_callers():
    envs = vector_env("blackjack", 3000, bet_sizes=("min", 5, "all_in"))
    envs.reset(seed=1)[0]["action_mask"][:] = 1  # the caller's to write to
    envs.action_space.seed(1)
    assert np.bincount(envs.action_space.sample()) == pytest.approx([0] * 7 + [1000] * 3, rel=0.1)
    assert set(envs.action_space.sample((np.eye(10, dtype=np.int8)[2],) * 3000)) == {2}


def test_its_wrappers_count_episodes_and_reshape_results():
    spec = EnvSpec(
        "Tables-v0", vector_entry_point=lambda num_envs: vector_env("blackjack", num_envs)
    )
    envs = wrappers.RecordEpisodeStatistics(gymnasium.make_vec(spec, 8))
    envs = wrappers.NormalizeObservation(wrappers.FlattenObservation(envs))
    envs = wrappers.DictInfoToList(wrappers.NormalizeReward(envs))
    envs.reset(seed=1), envs.action_space.seed(1)
    lengths, episodes = np.zeros(8, int), 0
    for _ in range(30):
        seen, rewards, ended, _, infos = envs.step(envs.action_space.sample())
        assert seen in envs.observation_space
        lengths += 1
        assert ["episode" in info for info in infos] == ended.tolist()
        for row in ended.nonzero()[0]:
            assert infos[row]["episode"]["l"] == lengths[row]
            assert np.sign(infos[row]["episode"]["r"]) == np.sign(rewards[row])
            lengths[row], episodes = -1, episodes + 1
    assert episodes > 40


class OneTable(gymnasium.Env):
    """The checker ignores masks, so this wraps its actions round the legal ones."""

    def __init__(self):
        self.envs = vector_env("blackjack", 1)
        self.observation_space = self.envs.single_observation_space
        self.action_space = self.envs.single_action_space

    def reset(self, *, seed=None, options=None):
        seen, infos = self.envs.reset(seed=seed, options=options)
        self._np_random, self._np_random_seed = self.envs.np_random, self.envs.np_random_seed
        return self.first_row(seen), infos

    def step(self, action):
        seen, rewards, ended, cut, _ = self.envs.step([self.legal[action % len(self.legal)]])
        return self.first_row(seen), rewards.item(), ended.item(), cut.item(), {}

    def first_row(self, seen):
        self.legal = seen["action_mask"][0].nonzero()[0]
        return {name: rows[0] for name, rows in seen.items()}


def test_one_table_passes_the_checker():
    check_env(gymnasium.make(EnvSpec("OneTable-v0", OneTable)).unwrapped)


def test_an_illegal_action_is_refused_and_no_table_moves():
    envs, twin = vector_env("blackjack", 3), vector_env("blackjack", 3)
    envs.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(sh.IllegalAction, match=r"row 1: action 0 \(stand\) is masked"):
        envs.step([BET, STAND, BET])
    assert data_equivalence(envs.step([BET] * 3)[:4], twin.step([BET] * 3)[:4], exact=True)


def test_only_the_step_after_an_end_takes_any_action_and_a_reset_skips_it():
    envs = vector_env("blackjack", 1)

    def play_a_round():
        seen, _ = envs.reset(seed=1)
        while not (result := envs.step(seen["action_mask"].argmax(axis=1)))[2]:
            seen = result[0]

    play_a_round()
    with pytest.raises(sh.IllegalAction, match="action 8 is not from 0 to 7"):
        envs.step([8])
    envs.step([STAND])
    with pytest.raises(sh.IllegalAction, match="masked"):
        envs.step([STAND])
    play_a_round()
    envs.reset()
    with pytest.raises(sh.IllegalAction, match="masked"):
        envs.step([STAND])


def test_what_it_cannot_do_is_refused():
    with pytest.raises(sh.ShowhandError, match="the game has 2 seats"):
        vector_env(sh.game("blackjack", stacks=[9, 9]), 2)
    envs = vector_env("blackjack", 2)
    with pytest.raises(sh.ShowhandError, match="call reset"):
        envs.step([BET] * 2)
    with pytest.raises(sh.ShowhandError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(sh.ShowhandError, match="seed must be"):
        envs.reset(seed=-1)
    with pytest.raises(TypeError, match="seed"):
        envs.reset(seed=[1, 2])
