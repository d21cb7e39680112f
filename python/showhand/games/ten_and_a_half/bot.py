"""The bot for 十点半: it bets the least, and draws to a fixed total.

Bets the least. Draws below 6, or below 9 when it holds four cards.
"""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import TenAndAHalf


def decide(game: TenAndAHalf, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["bet"][0]
    enough = 9 if len(view["hand"]) == 4 else 6  # a fifth card that fits pays several times over
    return Action("hit" if view["total"] < enough else "stand")
