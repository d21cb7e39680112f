"""Poker hand histories in the PHH format: reading, replaying and writing."""

from .histories import History
from .histories.phh.files import dump, dumps, load, loads

__all__ = ["History", "dump", "dumps", "load", "loads"]
