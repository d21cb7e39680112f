"""The bot for high card."""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import HighCard


def decide(game: HighCard, view: View, legal: Legal, rng: Rng) -> Action:
    """Every place in the deck is as good as any other."""
    return Action("pick", 1)
