"""The logic of 掼蛋 without a table: name a play, compare two, list those that a hand has.

The two hearts of the `level` are wild, so every card needs its suit.
"""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.games  # noqa: F401

from .games.guandan.moves import KINDS, beats, hints, plays, readings

__all__ = ["KINDS", "beats", "hints", "plays", "readings"]
