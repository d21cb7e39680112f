"""Blackjack: exact analysis, strategy charts and a simulator. To play, see `showhand.game`."""

from .games.blackjack.analysis import (
    action_values,
    dealer_probabilities,
    effects_of_removal,
    expected_return,
)
from .games.blackjack.house import Rules, Total, total
from .games.blackjack.simulator import AtCount, Simulation, simulate
from .games.blackjack.strategy import Strategy, basic_strategy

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
