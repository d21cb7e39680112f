"""The logic of 跑得快 without a table: name a play, compare two, list those that a hand has.

Suits do not matter, so a text may be ranks alone: "33344A2".
"""

from .games.paodekuai import KINDS, beats, hints, plays, readings

__all__ = ["KINDS", "beats", "hints", "plays", "readings"]
