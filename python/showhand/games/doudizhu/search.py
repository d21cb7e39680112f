"""The "hard" and "easy" bots of 斗地主."""

from ...cards import parse
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_search import Effort, Position, appraise, choose, position
from . import bot
from .moves import DoudizhuRules, read_wild
from .rules import Doudizhu

_HARD = Effort(rollouts=400, depth=4, tries=4, memory=12, trust=0.03, heat=0.8)
_EASY = Effort(rollouts=0, heat=3)
_BIDDING = Effort(rollouts=200, depth=2)

# The least worth of the round, as the landlord or as it stands, for each step.
_BIDS = (0.0, 0.12, 0.24)
_NEEDS = {"call": 0.0, "rob": 0.2, "double": 0.25, "open": 0.8}


def hard(game: Doudizhu, view: View, legal: Legal, rng: Rng) -> Action:
    known = _position(game, view)
    if {"bid", *_NEEDS} & {*legal.kinds}:
        worth = appraise("doudizhu", known, _scaled(_BIDDING, view), view["seat"], rng)
        if "bid" in legal.kinds and (bid := sum(worth > least for least in _BIDS)) > view["bid"]:
            return Action("bid", bid)
        for kind in legal.kinds:
            if worth > _NEEDS.get(kind, 1):
                return Action(kind)
    return _play(known, _scaled(_HARD, view), view, legal, rng)


def easy(game: Doudizhu, view: View, legal: Legal, rng: Rng) -> Action:
    if view["phase"] != "playing":
        return bot.decide(game, view, legal, rng)
    return _play(_position(game, view), _EASY, view, legal, rng)


def _scaled(effort: Effort, view: View) -> Effort:
    """Each wild rank multiplies the plays that a rollout has to list."""
    return effort._replace(rollouts=effort.rollouts >> len(view.get("wild", ())))


def _play(known: Position, effort: Effort, view: View, legal: Legal, rng: Rng) -> Action:
    if "play" not in legal.kinds:
        return Action("pass")
    return bot.cover(view, legal, choose("doudizhu", known, effort, legal, rng))


def _position(game: Doudizhu, view: View) -> Position:
    """During the bidding, as if the seat had won it."""
    landlord = view["seat"] if view["landlord"] is None else view["landlord"]
    return position(
        game,
        DoudizhuRules(game.any_kickers),
        view,
        [20 if seat == landlord else 17 for seat in range(3)],
        facts={"wild": read_wild(view.get("wild") or None)},
        first=landlord,
        told={landlord: parse(view["kitty"])},
    )
