"""A batched game with one seat as a Gymnasium vector environment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces, vector
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import _checks
from ..engine import Game, Table
from ..engine.descriptor import BetSizes
from ..errors import ShowhandError
from .environment import env
from .vector import Step, VectorEnv

Seen = dict[str, NDArray[Any]]
Infos = dict[str, Any]


def vector_env(
    game: Game | str, n: int, *, bet_sizes: BetSizes = None, threads: int = 1
) -> GymTables:
    """`n` tables of a game with one seat, as a `gymnasium.vector.VectorEnv`.

    An episode is one round, and the step after its end only starts the next, as is usual in
    Gymnasium.
    """
    return GymTables(game, n, bet_sizes, threads)


class LegalActions(spaces.MultiDiscrete):
    """Unless it is told otherwise, it samples what the latest observation allows."""

    legal: NDArray[np.int8] | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        if self.legal is None or mask is not None or probability is not None:
            return super().sample(mask, probability)
        so_far = self.legal.cumsum(axis=1)
        chosen = self.np_random.integers(so_far[:, -1:])
        return np.asarray((so_far > chosen).argmax(axis=1), self.dtype)


class GymTables(vector.VectorEnv[Seen, ArrayLike, NDArray[Any]]):
    """Made by `vector_env`."""

    action_space: LegalActions
    _ended: NDArray[np.bool_] | None = None

    def __init__(self, game: Game | str, n: int, bet_sizes: BetSizes, threads: int) -> None:
        single = env(game, bet_sizes=bet_sizes)
        if (seats := len(single.possible_agents)) != 1:
            raise ShowhandError(
                f"Gymnasium has one agent, and the game has {seats} seats; "
                "use showhand.sim.VectorEnv"
            )
        self._tables = VectorEnv(game, n, None, bet_sizes, threads)
        self.metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs, self.action_names = self._tables.n, self._tables.action_names
        (self.single_action_space,) = single.action_spaces.values()
        (self.single_observation_space,) = single.observation_spaces.values()
        self.action_space = LegalActions(np.full(self.num_envs, len(self.action_names)))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Seen, Infos]:
        """Deals a new round at every table. A seed gives the rounds of `sim.VectorEnv`."""
        if options is not None and not isinstance(options, Mapping):
            raise _checks.wrong_type("options", "a dict", options)
        if options:
            raise ShowhandError(f"reset does not support the options {_checks.show(list(options))}")
        seed = None if seed is None else _checks.integer("seed", seed, 0)
        step = self._tables.reset(seed)
        super().reset(seed=seed)
        self._ended = None
        return self._seen(step), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Seen, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        """Plays an action number at each table. If one is refused, no table has moved."""
        step = self._tables._step(actions, self._ended)
        self._ended = step.done.copy()
        return self._seen(step), step.rewards[:, 0], step.done, np.zeros_like(step.done), {}

    def parts(self, observation: ArrayLike) -> Seen:
        """An observation's array, or a batch of them, cut into its named parts without copying."""
        return self._tables.parts(observation)

    def table(self, i: int) -> Table:
        """A Table at the same point of the same round."""
        return self._tables.table(i)

    def _seen(self, step: Step) -> Seen:
        self.action_space.legal = step.mask.copy()  # the caller may write to its own
        return {"action_mask": step.mask, "observation": step.observation}
