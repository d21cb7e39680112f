"""The bot for Three Card Poker: the least ante, no side bet, and play from Q-6-4."""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import RANKING, ThreeCardPoker

_WORST_TO_PLAY = RANKING.evaluate("Qs 6h 4d")


def decide(game: ThreeCardPoker, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["ante"][0]
    return Action("play" if RANKING.evaluate(view["hand"]) >= _WORST_TO_PLAY else "fold")
