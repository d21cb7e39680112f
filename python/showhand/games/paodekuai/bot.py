"""The bot for 跑得快.

Chooses a hint as in `doudizhu`. When the next player has one card, it plays no solo if it has
anything else, and otherwise its highest.
"""

from ...cards import parse
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_bot import shed
from .rules import Paodekuai


def decide(game: Paodekuai, view: View, legal: Legal, rng: Rng) -> Action:
    seat, sizes = view["seat"], [player["cards"] for player in view["players"]]
    fewest = min(size for other, size in enumerate(sizes) if other != seat)
    return shed(parse(view["hand"]), legal, fewest, guard=sizes[(seat + 1) % len(sizes)] == 1)
