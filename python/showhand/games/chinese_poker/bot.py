"""The bot for 十三支: it declares what it can, and else takes the best suggestion."""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .arranging import suggest
from .rules import ChinesePoker


def decide(game: ChinesePoker, view: View, legal: Legal, rng: Rng) -> Action:
    if "declare" in legal.kinds:
        return Action("declare")
    (best,) = suggest(view["hand"], game.rules)
    return Action("arrange", None, best.arrangement.cards)
