"""The Gymnasium vector environment, under Gymnasium's own checker and wrappers."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import vector as wrappers

import showhand as sh
from showhand.sim.rl import vector_env

GAME = sh.game("blackjack", stacks=[50], surrender=True)
SIZES = ("min", 5, "all_in")


class Row(gymnasium.spaces.Discrete):
    def __init__(self, envs):
        super().__init__(envs.single_action_space.n)
        self.envs = envs

    def seed(self, seed=None):
        # The checker seeds the space, samples it, resets, and only then plays the sample.
        self.envs.reset()
        return self.envs.action_space.seed(seed)

    def sample(self):
        return self.envs.action_space.sample()[0]


class OneTable(gymnasium.Env):
    """Gymnasium's checker takes only single environments."""

    def __init__(self):
        self.envs = vector_env(GAME, 1, bet_sizes=SIZES)
        self.action_space = Row(self.envs)
        self.observation_space = self.envs.single_observation_space

    def reset(self, *, seed=None, options=None):
        seen, infos = self.envs.reset(seed=seed, options=options)
        self._np_random = self.envs._np_random
        return {name: rows[0] for name, rows in seen.items()}, infos

    def step(self, action):
        seen, rewards, over, cut, infos = self.envs.step([action])
        seen = infos["final_obs"][0] if over[0] else {k: rows[0] for k, rows in seen.items()}
        return seen, float(rewards[0]), bool(over[0]), bool(cut[0]), {}


def test_one_table_passes_the_checker():
    spec = gymnasium.envs.registration.EnvSpec("OneTable-v0", OneTable)
    check_env(gymnasium.make(spec).unwrapped)


def test_it_plays_the_rounds_of_the_batched_environment():
    envs, plain = vector_env(GAME, 16, bet_sizes=SIZES), sh.sim.VectorEnv(GAME, 16, 3, SIZES)
    assert envs.metadata["autoreset_mode"] is gymnasium.vector.AutoresetMode.SAME_STEP
    assert envs.action_space == batch_space(envs.single_action_space, 16)
    assert np.array_equal(envs.reset(seed=3)[0]["observation"], plain.reset().observation)
    assert envs.np_random_seed == 3
    envs.action_space.seed(1)
    used = set()
    for _ in range(100):
        actions = envs.action_space.sample()
        assert actions in envs.action_space
        used |= set(actions.tolist())
        (seen, rewards, over, cut, infos), step = envs.step(actions), plain.step(actions)
        assert seen in envs.observation_space
        expected = {"observation": step.observation, "action_mask": step.mask}
        assert data_equivalence((seen, rewards, over), (expected, step.rewards[:, 0], step.done))
        assert not cut.any()
        assert bool(infos) == over.any()
        if infos:
            assert infos["_final_obs"].tolist() == infos["_final_info"].tolist() == over.tolist()
            assert [end is not None for end in infos["final_obs"]] == over.tolist()
            assert infos["final_obs"][over.argmax()] in envs.single_observation_space
        seen["action_mask"][:] = 1
    assert used == set(range(len(envs.action_names)))


def test_sampling_is_even_and_takes_a_mask_of_the_callers():
    envs = vector_env(GAME, 3000, bet_sizes=SIZES)
    envs.reset(seed=1), envs.action_space.seed(1)
    assert np.bincount(envs.action_space.sample()) == pytest.approx([0] * 7 + [1000] * 3, rel=0.1)
    assert set(envs.action_space.sample((np.eye(10, dtype=np.int8)[2],) * 3000)) == {2}


def test_make_vec_and_the_wrappers():
    spec = gymnasium.envs.registration.EnvSpec(
        "Tables-v0", vector_entry_point=lambda num_envs: vector_env(GAME, num_envs)
    )
    recorded = wrappers.RecordEpisodeStatistics(gymnasium.make_vec(spec, 8), buffer_length=999)
    envs, steps = wrappers.DictInfoToList(wrappers.NormalizeReward(recorded)), np.zeros(8)
    envs.reset(seed=1), envs.action_space.seed(1)
    for _ in range(50):
        _, _, over, _, infos = envs.step(envs.action_space.sample())
        steps += 1
        for row in np.flatnonzero(over):
            assert infos[row]["episode"]["l"] == steps[row]
            assert not infos[row]["final_obs"]["observation"].any()
        steps[over] = 0
    assert {-4, -2, -1, 0, 2, 3, 4} <= set(recorded.return_queue)
    envs.close()


def test_bad_input_changes_nothing():
    with pytest.raises(sh.ShowhandError, match="one agent, and the game has 2 seats"):
        vector_env(sh.game("blackjack", stacks=[9, 9]), 4)
    envs = vector_env("blackjack", 2)
    with pytest.raises(sh.ShowhandError, match="call reset"):
        envs.step([7, 7])
    envs.reset(seed=1)
    envs.step([7, 7])
    before = envs.table(0).dumps()
    with pytest.raises(sh.IllegalAction, match=r"row 1: action 6 \(decline\) is masked"):
        envs.step([envs.action_space.sample()[0], 6])
    with pytest.raises(sh.ShowhandError, match="reset_mask"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(sh.ShowhandError, match="seed must be at least 0"):
        envs.reset(seed=-1)
    with pytest.raises(TypeError, match="seed"):
        envs.reset(seed=[1, 2])
    assert envs.table(0).dumps() == before
