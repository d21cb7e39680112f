"""The easy bot for 吹牛: the sensible one, with hunches.

Now and then it challenges for no reason, or slips in a false card however large the pile is.
"""

from ...cards import Card
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from . import bot
from .rules import Cheat


def decide(game: Cheat, view: View, legal: Legal, rng: Rng) -> Action:
    action = bot.decide(game, view, legal, rng)
    if action.kind == "accept":
        return action if rng.below(6) else Action("challenge")
    if action.kind == "pass" and not rng.below(3):
        return Action("play", None, (Card(view["hand"][rng.below(len(view["hand"]))]),))
    return action
