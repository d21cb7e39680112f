"""The bot for Big Two.

Chooses a hint as in `doudizhu`, keeps deuces for last, and saves quads until an opponent is nearly
out.
"""

from ...cards import parse
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_bot import shed
from .rules import BigTwo


def decide(game: BigTwo, view: View, legal: Legal, rng: Rng) -> Action:
    fewest = min(p["cards"] for seat, p in enumerate(view["players"]) if seat != view["seat"])
    return shed(parse(view["hand"]), legal, fewest)
