"""The logic of 斗地主 without a table: name a play, compare two, list those that a hand has.

Suits do not matter, so a text may be ranks alone, with B and R for the jokers: "333444BR".
"""

from .games.doudizhu import KINDS, beats, hints, plays, readings

__all__ = ["KINDS", "beats", "hints", "plays", "readings"]
