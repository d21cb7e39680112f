"""The "hard" and "easy" bots of 跑得快."""

from functools import partial

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_search import Effort, choose, position
from .moves import PaodekuaiRules
from .rules import Paodekuai


def decide(effort: Effort, game: Paodekuai, view: View, legal: Legal, rng: Rng) -> Action:
    if "play" not in legal.kinds:
        return Action("pass")
    known = position(game, PaodekuaiRules(), view, [game.hand_size] * game.seats)
    return choose("paodekuai", known, effort, legal, rng)


hard = partial(decide, Effort(rollouts=400, depth=4, tries=2, memory=12, trust=0.005, heat=0.8))
easy = partial(decide, Effort(rollouts=0, heat=2.7))
