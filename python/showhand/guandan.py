"""The logic of 掼蛋 without a table: name a play, compare two, list those that a hand has.

The two hearts of the `level` are wild, so every card needs its suit.
"""

from .games.guandan import KINDS, beats, hints, plays, readings

__all__ = ["KINDS", "beats", "hints", "plays", "readings"]
