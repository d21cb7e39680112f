"""The logic of Big Two (大老二) without a table: name a play, compare two, list a hand's."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.games  # noqa: F401

from .games.big_two.moves import KINDS, Rules, beats, hints, plays, readings

__all__ = ["KINDS", "Rules", "beats", "hints", "plays", "readings"]
