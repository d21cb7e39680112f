"""The bot for every poker game: sampled equity against the pot odds.

Estimates its share of the pot from a small sample of deals against the live hands, and trusts it
less against a large bet. Raises three quarters of the pot, or the nearest legal amount, when well
above an even share; calls when the share meets the pot odds. Always shows.

`single_draw`, `triple_draw`: Stands on a nine or better; otherwise keeps up to four different ranks
from the deuce to the eight.

`badugi`: Stands on any badugi; otherwise keeps the most cards up to the eight that differ in rank
and suit.
"""

from __future__ import annotations

from typing import cast

from ...dealing import Rng
from ...engine import Action, Legal, Numbers
from ...engine.encoding import View
from .bot_hands import equity, keepers, known
from .rules import Poker

_MOST_FIXED_BETS = 4  # so that two strong hands do not raise for ever where there is no cap


def decide(game: Poker, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] == "betting":
        return _bet(game, view, legal, equity(game, view, rng))
    if view["phase"] == "showdown":
        return Action("show")
    hand = known(view["hand"])
    kept = keepers(game, hand)
    thrown = tuple([card for card in hand if card not in kept])
    return Action("discard", None, thrown) if thrown else Action("stand")


def _bet(game: Poker, view: View, legal: Legal, share: float) -> Action:
    players, kinds = view["players"], legal.kinds
    own = players[view["seat"]]
    cost = min(view["bet"] - own["bet"], own["stack"])
    out_of_reach = sum(max(player["bet"] - own["bet"] - own["stack"], 0) for player in players)
    pot = view["pot"] - out_of_reach + cost
    odds = cost / pot if cost else 0.0
    share **= 1 + odds  # one who bets much holds better than random cards
    even = 1 / sum(not player["folded"] for player in players)
    needed = even + (1 - even) * (0.35 if cost else 0.15)
    enough = game.limit == "fixed" and view["bet"] >= _MOST_FIXED_BETS * game.big_bet
    if "raise" in kinds and share > needed and not enough:
        amounts = cast(Numbers, legal["raise"]).values
        wanted = view["bet"] + 3 * pot // 4
        if wanted not in amounts:
            wanted = amounts[0 if wanted < amounts[0] else -1]
        return Action("raise", wanted)
    for kind in ("check", "bring_in"):
        if kind in kinds:
            return Action(kind)
    return Action("call" if share >= odds else "fold")
