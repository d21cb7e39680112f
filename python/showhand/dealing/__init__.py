"""Shuffling and dealing."""

from .deck import Deck
from .fair import FairDeal, Proof
from .rng import Rng, Seed, fixed_seed

__all__ = ["Deck", "FairDeal", "Proof", "Rng", "Seed", "fixed_seed"]
