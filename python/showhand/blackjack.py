"""Blackjack: exact analysis, strategy charts and a simulator. To play, see `showhand.game`."""

from .games.blackjack import (
    AtCount,
    Rules,
    Simulation,
    Strategy,
    Total,
    action_values,
    basic_strategy,
    dealer_probabilities,
    effects_of_removal,
    expected_return,
    simulate,
    total,
)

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
