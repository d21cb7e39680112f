"""The built-in bots. The docstring of each game's bot.py says how it plays."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any, TypeAlias

from .. import _checks
from ..dealing import Rng
from ..engine import Action, Game, Legal, Table, game_descriptor
from ..engine.actions import Act
from ..engine.descriptor import Decide
from ..engine.encoding import View
from ..engine.registry import as_game
from ..errors import ShowhandError

Policy: TypeAlias = Callable[[View, Legal, Rng], Act]

NAMES = ("random", "easy", "sensible", "hard")


class TableBot(ABC):
    """A bot of ours that can follow a round through its table, where views have no history."""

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


def _brought(game: Game) -> dict[str, Decide | str]:
    described = game_descriptor(game)
    named = {"easy": described.easy, "sensible": described.bot, "hard": described.hard}
    return {name: decide for name, decide in named.items() if decide is not None}


def levels(game: Game) -> tuple[str, ...]:
    """The game's bots from the weakest to the best. The random one stands in where it has none."""
    return tuple(_brought(game)) or ("random",)


def read_level(game: Game, name: object = None) -> str:
    """The name of one of the game's bots, by default its best. It imports none of them."""
    if name is None:
        return levels(game)[-1]
    level, brought = _checks.choice("the bot", name, NAMES), _brought(game)
    if level != "random" and level not in brought:
        others = ", ".join(f'"{other}"' for other in ("random", *brought))
        why = "" if brought else f": {type(game).__name__} is not a built-in class and brings none"
        raise ShowhandError(
            f"there is no {level} bot for {_checks.show(game.name)}{why}; it has {others}"
        )
    return level


def kept_level(game: Game, stored: str | None) -> str:
    """The bot of a stored match. One from before there were levels has none, and was sensible."""
    brought = _brought(game)
    return next(n for n in (stored, "sensible", "random") if n and (n == "random" or n in brought))


def bot(name: str, game: Game | str) -> Policy:
    """A game's "random", "easy", "sensible" or "hard" bot, called as `bot(view, legal, rng)`."""
    game = as_game(game)
    if read_level(game, _checks.choice("the bot", name, NAMES)) == "random":
        return random_bot
    decide = _brought(game)[name]
    return partial(resolve_name(decide) if isinstance(decide, str) else decide, game)
