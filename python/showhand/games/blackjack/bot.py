"""The bots that play against a house. They bet the least, and make no side bet."""

from ...blackjack import basic_strategy
from ...dealing import Rng
from ...engine import Action, Legal
from ...games.blackjack import Blackjack
from ...games.three_card_poker import ThreeCardPoker
from ...rankings import ranking
from .policy import View

_THREE_CARDS = ranking("three_card_poker")
_WORST_TO_PLAY = _THREE_CARDS.evaluate("Qs 6h 4d")


def blackjack(game: Blackjack, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["bet"][0]
    if view["phase"] == "insurance":
        return Action("decline")
    return Action(basic_strategy(game.rules).action(view["hand"], view["up"], legal.kinds))


def three_card_poker(game: ThreeCardPoker, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return legal["ante"][0]
    return Action("play" if _THREE_CARDS.evaluate(view["hand"]) >= _WORST_TO_PLAY else "fold")
