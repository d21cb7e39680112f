"""Blackjack: exact analysis, strategy charts and a simulator. To play, see `showhand.game`."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.dealing  # noqa: F401

from .analysis import action_values, dealer_probabilities, effects_of_removal, expected_return
from .rules import Rules, Total, total
from .simulator import AtCount, Simulation, simulate
from .strategy import Strategy, basic_strategy

__all__ = [
    "AtCount",
    "Rules",
    "Simulation",
    "Strategy",
    "Total",
    "action_values",
    "basic_strategy",
    "dealer_probabilities",
    "effects_of_removal",
    "expected_return",
    "simulate",
    "total",
]
