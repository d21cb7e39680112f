"""The bot for blackjack: the least bet, no insurance, and basic strategy."""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .rules import Blackjack
from .strategy import basic_strategy


def decide(game: Blackjack, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["bet"][0]
    if view["phase"] == "insurance":
        return Action("decline")
    return Action(basic_strategy(game.rules).action(view["hand"], view["up"], legal.kinds))
