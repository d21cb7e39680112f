"""The protocol that every game follows, and what runs and saves games."""

# A package before its modules, or two threads that import at once can deadlock.
import showhand.dealing  # noqa: F401

from ..cards.json_form import card_texts
from .actions import Action
from .legal import Choice, Legal, Numbers, Plain, Subsets
from .match import Match
from .protocol import Event, Game, State, Turn, read_amounts, store_options
from .registry import game, game_names, register_game
from .table import Table

__all__ = [
    "Action",
    "Choice",
    "Event",
    "Game",
    "Legal",
    "Match",
    "Numbers",
    "Plain",
    "State",
    "Subsets",
    "Table",
    "Turn",
    "card_texts",
    "game",
    "game_names",
    "read_amounts",
    "register_game",
    "store_options",
]
