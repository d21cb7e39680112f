"""The bot for zhajinhua and Teen Patti: the share of all hands it beats, against the pot odds.

Looks as soon as it may, and calls until then. Takes its equity from the share of all hands that it
beats under the table's ranking, and lowers it each round for opponents who have looked. Folds below
the pot odds, raises strong hands early, and otherwise calls or asks to compare.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import combinations
from typing import cast

from ...dealing import Rng
from ...engine import Action, Legal, Numbers, Plain
from ...engine.encoding import View
from ...rankings import Ranking
from .rules import ThreeCardGame

CHALLENGES = ("compare", "show", "sideshow")
_RAISING_ROUNDS = 3


def decide(game: ThreeCardGame, view: View, legal: Legal, rng: Rng) -> Action:
    kinds = legal.kinds
    if "look" in kinds:
        return Action("look")
    below = beaten(game._ranking, view["hand"]) if view["hand"] else None
    if "accept" in kinds:
        return Action("accept" if below is None or below > 0.5 else "refuse")
    stay = "call" if "call" in kinds else "all_in"
    if stay not in kinds:
        return Action("fold")
    if below is None:  # a forced blind round
        return Action(stay)
    rivals = [p for s, p in enumerate(view["players"]) if s != view["seat"] and not p["folded"]]
    # One who has looked and stays, round after round, counts as several random hands.
    share = below ** sum((1 + view["round"]) / 2 if rival["looked"] else 1 for rival in rivals)
    cost = cast(Plain, legal[stay]).cost
    if share * (view["pot"] + cost) < cost:
        return Action("fold")
    if share > 0.7 and view["round"] <= _RAISING_ROUNDS:
        if "raise" not in kinds:
            return Action(stay)
        amounts = cast(Numbers, legal["raise"]).values
        return Action("raise", min(2 * cost, amounts[-1]))
    if len(rivals) == 1 or view["round"] > 1:
        for kind in CHALLENGES:
            if kind in kinds:
                return legal[kind][0]
    return Action(stay)


def beaten(ranking: Ranking, hand: list[str]) -> float:
    """The share of all hands that are weaker, with half of those that tie."""
    strengths, own = _strengths(ranking), ranking.evaluate(hand)
    return (bisect_left(strengths, own) + bisect_right(strengths, own)) / (2 * len(strengths))


@lru_cache(maxsize=16)
def _strengths(ranking: Ranking) -> list[int]:
    return sorted(map(ranking.evaluate, combinations(ranking.deck, 3)))
