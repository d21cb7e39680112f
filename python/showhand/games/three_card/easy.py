"""The easy bot for zhajinhua and Teen Patti: it plays its cards as if it had one rival.

Likes a blind bet or two, takes no notice of what the others do, stays with any hand above the
middle, raises by the least amount, and picks whom to compare with at random.
"""

from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .bot import CHALLENGES, beaten
from .rules import MOST_ROUNDS, ThreeCardGame


def decide(game: ThreeCardGame, view: View, legal: Legal, rng: Rng) -> Action:
    kinds = legal.kinds
    if "accept" in kinds:
        return Action("accept")
    if "look" in kinds and ("call" not in kinds or view["stake"] > 2 * game.stake or rng.below(2)):
        return Action("look")
    stay = "call" if "call" in kinds else "all_in"
    if stay not in kinds or view["round"] > MOST_ROUNDS:  # deep stacks could call for ever
        return Action("fold")
    if not view["hand"]:
        return Action(stay)
    below = beaten(game._ranking, view["hand"])
    if below + rng.below(20) / 100 < 0.6:
        return Action("fold")
    if "raise" in kinds and below > 0.9 and rng.below(2):
        return legal["raise"][0]
    for kind in CHALLENGES:
        if kind in kinds and rng.below(2):
            return legal[kind][rng.below(len(legal[kind]))]
    return Action(stay)
