"""The logic of Big Two (大老二) without a table: name a play, compare two, list a hand's."""

from .games.big_two import KINDS, Rules, beats, hints, plays, readings

__all__ = ["KINDS", "Rules", "beats", "hints", "plays", "readings"]
