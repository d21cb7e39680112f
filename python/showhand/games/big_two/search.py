"""The "hard" and "easy" bots of Big Two."""

from functools import lru_cache, partial

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_search import Effort, Facts, choose, position
from .encoding import BigTwoEncoding
from .moves import read_rules
from .rules import BigTwo


def decide(effort: Effort, game: BigTwo, view: View, legal: Legal, rng: Rng) -> Action:
    if "play" not in legal.kinds:
        return Action("pass")
    dealt = [BigTwoEncoding.hand_size] * game.seats
    known = position(game, read_rules(game.rules, {}), view, dealt, facts=_facts(game))
    return choose("big_two", known, effort, legal, rng)


hard = partial(decide, Effort(rollouts=400, depth=4, tries=3, memory=12, trust=0.005, heat=0.8))
easy = partial(decide, Effort(rollouts=0, heat=2.5))


@lru_cache(maxsize=64)
def _facts(game: BigTwo) -> Facts:
    return BigTwoEncoding(game, None)._twin().facts
