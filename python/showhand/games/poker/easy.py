"""The easy bot for every poker game: a hopeful caller.

Takes no notice of what a bet says, calls at too long odds, and raises by the least amount, only
with a strong hand and not always then. Draws as the sensible one does.
"""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from . import bot
from .bot_hands import equity
from .rules import Poker


def decide(game: Poker, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] != "betting":
        return bot.decide(game, view, legal, rng)
    share, own = equity(game, view, rng), view["players"][view["seat"]]
    if "raise" in legal.kinds and share > 0.75 and rng.below(2):
        return legal["raise"][0]
    cost = min(view["bet"] - own["bet"], own["stack"])
    hope = rng.below(12) / 100
    stay = next(kind for kind in ("check", "bring_in", "call") if kind in legal.kinds)
    folds = stay == "call" and (share + hope) * (view["pot"] + cost) < cost
    return Action("fold" if folds else stay)
