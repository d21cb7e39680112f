"""The hard bot for the poker games without a draw.

Narrows each rival's hands by its bets, and deals the hand out against them. It then weighs a call
and three sizes of raise by who would stay and what they would hold, so it bets thinly for value,
and bluffs where the others have shown weakness.
"""

from __future__ import annotations

from typing import cast

import numpy as np

from ...dealing import Rng
from ...engine import Action, Legal, Numbers
from ...engine.encoding import View
from .._shared.narrowing import Outlook, Rival, Spot, choose
from . import bot
from .bot_reading import Meeting, Reading
from .rules import Poker

_QUARTERS_OF_THE_POT = (2, 4, 8)
_RERAISE_RISK = 0.08  # the share of a raise that is lost to hands that raise again
_MOST_FIXED_RAISES = 5  # so that two strong hands do not raise for ever where there is no cap


def decide(game: Poker, view: View, legal: Legal, rng: Rng) -> Action:
    players, own = view["players"], view["players"][view["seat"]]
    cards = [view["hand"], view["board"], *(player["showing"] for player in players)]
    if view["phase"] != "betting" or any("??" in some for some in cards):
        return bot.decide(game, view, legal, rng)

    reading = Reading(game, view, rng)
    rivals = len(reading.holdings)
    chips = [player["bet"] + player["stack"] for player in players]
    most = min(chips[view["seat"]], max(chips[seat] for seat in reading.holdings))
    pot = view["pot"] - sum(max(player["bet"] - chips[view["seat"]], 0) for player in players)
    level = max(view["bet"], game.bring_in * ("bring_in" in legal.kinds))
    made = sum(street == reading.now for street, _, _ in view["raises"])
    raises = []  # the bets to weigh are the call or check, and then these
    if "raise" in legal.kinds and (game.limit != "fixed" or made < _MOST_FIXED_RAISES):
        raises = _sizes(cast(Numbers, legal["raise"]), level, pot + level - own["bet"], most)
    totals = np.minimum([level, *raises], float(most))
    costs = np.maximum(totals - own["bet"], 0)
    pressure = reading.pressure(reading.now) + made

    def rival(seat: int, meeting: Meeting) -> Rival:
        (beaten, possible, weights, hands), holding = meeting, reading.holdings[seat]
        adds = np.maximum(np.minimum(totals, chips[seat]) - players[seat]["bet"], 0)
        stays = np.ones((len(totals), len(hands)))
        for bet in np.flatnonzero(adds):
            before = pressure if bet else max(pressure - 1, 0)  # a call passes on the last raise
            spot = Spot(adds[bet] / (pot + costs[bet]), rivals, before)
            stays[bet] = holding.stays(reading.worths[seat], spot)[hands]
        return Rival(beaten, possible, weights, stays, adds)

    met = reading.meetings().items()
    outlook = Outlook.against(rival(seat, meeting) for seat, meeting in met).overall()
    later = min(len(game._variant.streets) - 1 - reading.now, 2)
    even = 1 / (1 + min(rivals, 2))
    gains = outlook.gains(pot, costs, even, (totals < most) * float(later))[0]
    gains -= _RERAISE_RISK * (costs - costs[0]) * (totals < most)
    best = choose(gains, (outlook.share[0] < even) & (costs > costs[0]), rng)
    if best:
        return Action("raise", raises[best - 1])
    stay = next(kind for kind in ("check", "bring_in", "call") if kind in legal.kinds)
    return Action("fold" if best is None and stay == "call" else stay)


def _sizes(raises: Numbers, level: int, pot: int, most: int) -> list[int]:
    least, most = raises.values[0], min(raises.values[-1], most)
    return sorted({max(min(level + pot * size // 4, most), least) for size in _QUARTERS_OF_THE_POT})
