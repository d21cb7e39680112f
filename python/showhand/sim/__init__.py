"""Bots, matches between them and batched self-play. PettingZoo's form is in `showhand.sim.rl`."""

from importlib import import_module
from typing import TYPE_CHECKING

from .behaviour import Behaviour, count_behaviour
from .bots import bot
from .matches import BotError, play_round, simulate
from .results import Result, Score

if TYPE_CHECKING:
    from .policies import PolicyBot
    from .vector import Step, VectorEnv
else:

    def __getattr__(name):
        """These need NumPy, which the commands and the server start without."""
        if name not in ("PolicyBot", "Step", "VectorEnv"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "policies" if name == "PolicyBot" else "vector"
        return getattr(import_module(f"{__name__}.{module}"), name)


__all__ = [
    "Behaviour",
    "BotError",
    "PolicyBot",
    "Result",
    "Score",
    "Step",
    "VectorEnv",
    "bot",
    "count_behaviour",
    "play_round",
    "simulate",
]
