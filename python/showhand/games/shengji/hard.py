"""The hard bot: it plays each kitty and each play out, in deals that fit what it has seen."""

from collections import Counter

from ... import _core
from ...cards.card import RANK_LETTERS
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from . import bot
from .order import order_of, suit_number
from .rules import Shengji
from .weights import WEIGHTS

PLAYOUTS = 4000


def decide(game: Shengji, view: View, legal: Legal, rng: Rng, budget: int = PLAYOUTS) -> Action:
    if "pass" in legal.kinds:
        return bot.decide(game, view, legal, rng)
    played = [player["played"] for player in view["players"]]
    had: list[Counter[str]] = [Counter() for _ in played]
    for laid in view["shown"]:
        had[laid["seat"]] |= Counter(laid["cards"])
    cards = _core.choose_in_shengji(
        game._native,
        RANK_LETTERS.index(view["level"]),
        suit_number(view["trump"]),
        game.level_tractors,
        view["seat"],
        view["banker"],
        view["points"],
        view["hand"],
        view["kitty"],
        [[*(shown - Counter(gone)).elements()] for shown, gone in zip(had, played, strict=True)],
        played,
        view["trick_sizes"],
        WEIGHTS,
        budget,
        rng,
    )
    order = order_of(view["level"], view["trump"], game.level_tractors)
    return Action(legal.kinds[0], None, order.sorted(cards))
