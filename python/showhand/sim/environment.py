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
from ..engine import Action, Game, Table, game_descriptor, game_names
from ..engine.encoding import Encoding, View
from ..engine.narration import narrate
from ..engine.registry import as_game
from ..errors import IllegalAction, ShowhandError
from ..text import refusal

_RENDER_MODES = ("ansi", "human")
_MOST_LISTED = 12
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
    game = as_game(game)
    if (encode := game_descriptor(game).encoding) is None:
        others = ", ".join(name for name in game_names() if game_descriptor(name).encoding)
        raise ShowhandError(f"{game.name} has no environment; these do: {others}")
    return Environment(encode(game, bet_sizes), render_mode)


def _number(action: object) -> int:
    is_scalar = isinstance(action, np.ndarray) and not action.ndim
    return _checks.integer("an action", np.asarray(action).item() if is_scalar else action)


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
        array, encoding = np.asarray(observation), self._encoding
        if array.shape[-1:] != (len(encoding.highest),):
            raise ShowhandError(
                f'the "observation" array has {len(encoding.highest)} numbers, '
                f"not the shape {array.shape}"
            )
        parts = {name: array[..., span] for name, span in encoding.spans.items()}
        for name, shape in encoding.grids.items():
            parts[name] = parts[name].reshape(array.shape[:-1] + shape)
        return parts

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
        number, (view, offers) = action if type(action) is int else _number(action), self._turn
        if number not in offers:
            raise self._refusal(number, sorted(offers))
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
        payoffs = table.payoffs
        if payoffs is None:
            seat = table.to_act[0]
            view = table.view(seat)
            self._turn = view, self._encoding.offers(view, table.legal(seat))
            self.agent_selection = self.possible_agents[seat]
            return
        self._turn, self.agent_selection = None, self.agents[0]
        self.rewards = dict(zip(self.agents, payoffs, strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, True)

    def _refusal(self, number: int, legal: list[int]) -> IllegalAction:
        names = self.action_names
        if 0 <= number < len(names):
            problem = f"action {number} ({names[number]}) is masked"
        else:
            problem = f"action {_checks.show(number)} is not from 0 to {len(names) - 1}"
        listed = ", ".join(f"{n} ({names[n]})" for n in legal[:_MOST_LISTED])
        more = f" and {len(legal) - _MOST_LISTED} more" if len(legal) > _MOST_LISTED else ""
        error = refusal("not_possible", action=f"action {_checks.show(number)}")
        return error._reworded(
            f"{self.agent_selection}: {problem}; legal: {listed}{more}",
            self._seats[self.agent_selection],
        )
