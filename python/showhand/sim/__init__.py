"""Bots, and matches between them. The PettingZoo environments are in `showhand.sim.rl`."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.engine  # noqa: F401

from .behaviour import Behaviour, count_behaviour
from .bots import bot
from .matches import BotError, Result, play_round, simulate

__all__ = ["Behaviour", "BotError", "Result", "bot", "count_behaviour", "play_round", "simulate"]
