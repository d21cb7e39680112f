"""A Table as a PettingZoo environment of the agent-environment-cycle kind."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .. import _checks
from ..dealing.rng import Rng, Seed
from ..engine import Action, Game, Table
from ..engine.encoding import Encoding, View
from ..engine.narration import narrate
from ..errors import ShowhandError
from ..text import refusal
from .numbered import encoding_of, feature_layout, features_of, masked, parts_of, read_number

_RENDER_MODES = ("ansi", "human")
_FLOAT = np.dtype(np.float32)


def env(
    game: Game | str,
    *,
    bet_sizes: Sequence[float | str] | None = None,
    render_mode: str | None = None,
) -> Environment:
    """An environment in which an episode is one round of a Game, or of the game of that name.

    `bet_sizes` holds "min", "all_in" and fractions of the pot; in blackjack, the numbers are
    multiples of the least bet.
    """
    if render_mode is not None:
        _checks.choice("render_mode", render_mode, _RENDER_MODES)
    return Environment(encoding_of(game, bet_sizes), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Made by `env`. It checks its own calls, so it needs none of PettingZoo's wrappers."""

    def __init__(self, encoding: Encoding, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"showhand_{encoding.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode, self.action_names = render_mode, encoding.names
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.seats)]
        self.agents: list[str] = []
        count = len(encoding.names)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.array(encoding.highest, np.float32), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._encoding, self._rng = encoding, Rng()
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._table: Table | None = None
        self._turn: tuple[View, dict[int, Action]] | None = None
        """The view and the offers of the agent that is to act."""

    @property
    def table(self) -> Table:
        """This episode's round, to look at or save. It has everyone's cards."""
        if self._table is None:
            raise ShowhandError("there is no round yet: call reset() first")
        return self._table

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[_checks.choice("the agent", agent, self._seats)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[_checks.choice("the agent", agent, self._seats)]

    def parts(self, observation: ArrayLike) -> dict[str, NDArray[Any]]:
        """An observation's array, or a batch of them, cut into its named parts without copying."""
        return parts_of(self._encoding, observation)

    def feature_parts(self, features: ArrayLike) -> dict[str, NDArray[Any]]:
        """The same for an info's "features", or for one row of them."""
        return parts_of(feature_layout(self._encoding), features, "features")

    def reset(self, seed: Seed = None, options: Mapping[str, Any] | None = None) -> None:
        """Deals a new round. The option "deck" puts those cards on top."""
        if options is not None and not isinstance(options, Mapping):
            raise _checks.wrong_type("options", "a dict", options)
        rng = self._rng if seed is None else Rng(seed)
        self._table = Table(self._encoding.game, rng, deck=options.get("deck") if options else None)
        self._rng, self._printed = rng, 0
        self._encoding._restart()
        self.agents = agents = self.possible_agents[:]
        self.rewards: dict[str, int] = dict.fromkeys(agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._move_on(self._table)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(len(self.action_names), np.int8)
        if self._turn and agent == self.agent_selection:
            view, offers = self._turn
            for number in offers:
                mask[number] = 1
        else:
            view = self.table.view(self._seats[_checks.choice("the agent", agent, self._seats)])
        return {
            "observation": np.frombuffer(self._encoding._observe(view), _FLOAT),
            "action_mask": mask,
        }

    def step(self, action: int | np.integer[Any] | NDArray[np.integer[Any]] | None) -> None:
        """Plays an unmasked action; any other raises and changes nothing."""
        table = self.table
        if self._turn is None:
            if not self.agents:
                raise refusal("round_over")._reworded("the episode is over: call reset()")
            if action is not None:
                raise refusal("round_over")._reworded(
                    f"the round is over: step None, not {_checks.show(action)}"
                )
            self._was_dead_step(None)
            return
        number, (view, offers) = action if type(action) is int else read_number(action), self._turn
        if number not in offers:
            raise masked(self._encoding, number, offers, self.agent_selection, view["seat"])
        table.act(view["seat"], offers[number])
        self._encoding.hear(view, offers[number])
        self._move_on(table)

    def render(self) -> str | None:
        """What a spectator has been told: for "ansi" as JSON Lines; "human" prints what is new."""
        if self.render_mode == "human":
            lines = narrate(self.table, names=self.possible_agents)
            for line in lines[self._printed :]:
                print(line)
            self._printed = len(lines)
            return None
        return "\n".join(map(json.dumps, self.table.events())) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_on(self, table: Table) -> None:
        if self.render_mode == "human":
            self.render()
        payoffs, encoding = table.payoffs, self._encoding
        if encoding.features.at:
            self.infos = {agent: {} for agent in self.agents}
        if payoffs is None:
            seat = table.to_act[0]
            view, legal = table.view(seat), table.legal(seat)
            self._turn = view, (offers := encoding.offers(view, legal))
            self.agent_selection = agent = self.possible_agents[seat]
            if encoding.features.at:
                self.infos[agent]["features"] = features_of(encoding, view, legal, offers)
            return
        self._turn, self.agent_selection = None, self.agents[0]
        self.rewards = dict(zip(self.agents, payoffs, strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, True)
