"""The built-in bots. The docstring of each game's bot.py says how it plays."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from .. import _checks
from ..dealing import Rng
from ..engine import Action, Game, Legal, Table, game_descriptor
from ..engine.actions import Act
from ..engine.encoding import View
from ..engine.registry import as_game
from ..errors import ShowhandError

Policy: TypeAlias = Callable[[View, Legal, Rng], Act]

NAMES = ("random", "sensible")


class TableBot(ABC):
    """A bot of ours that follows a round through its table, since a view has no history."""

    @abstractmethod
    def choose(self, table: Table, seat: int, rng: Rng | None = None) -> Action: ...

    @abstractmethod
    def _own_copy(self) -> "TableBot":
        """For one thread to follow its own tables with."""


def takes(function: Callable[..., Any], parameter: str) -> bool:
    try:
        return parameter in inspect.signature(function).parameters
    except ValueError:  # a compiled function may have no signature
        return False


def random_bot(view: View, legal: Legal, rng: Rng) -> Action:
    return legal.sample(rng)


def bot(name: str, game: Game | str) -> Policy:
    """The "random" or the "sensible" bot for a game: a function of a view, a Legal and an Rng."""
    game = as_game(game)
    if _checks.choice("the bot", name, NAMES) == "random":
        return random_bot
    if (decide := game_descriptor(game).bot) is None:
        raise ShowhandError(
            f"there is no sensible bot for {_checks.show(game.name)}: {type(game).__name__} is "
            'not a built-in class of game and brings none; use "random" or a function'
        )
    return partial(decide, game)


def best_bot(game: Game) -> Policy:
    """The sensible one, or the random one for a game that has none."""
    return bot("sensible" if game_descriptor(game).bot else "random", game)
