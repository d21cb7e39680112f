"""Poker hand histories in the PHH format: reading, replaying and writing."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.histories
import showhand.histories.phh  # noqa: F401

from .histories.history import History
from .histories.phh.files import dump, dumps, load, loads

__all__ = ["History", "dump", "dumps", "load", "loads"]
