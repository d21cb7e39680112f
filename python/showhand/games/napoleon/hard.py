"""The hard bot: it plays each bid, kitty, secretary and card out, in deals that fit its view."""

from ... import _core
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.auctions import BIDS, STRAINS
from .rules import Napoleon

PLAYOUTS = 3000

_BIDS = tuple(BIDS)
_NUMBERS = {word: number for number, word in enumerate(BIDS)} | {"pass": -1}


def native_rules(game: Napoleon) -> tuple[int, bool, bool, bool]:
    return game.players, game.no_trump, game.forcing, game.napoleon_leads


def decide(game: Napoleon, view: View, legal: Legal, rng: Rng, budget: int = PLAYOUTS) -> Action:
    number, cards = _core.choose_in_napoleon(
        native_rules(game),
        view["seat"],
        view["button"],
        [_NUMBERS[call] for call in view["calls"]],
        view["hand"],
        view["kitty"],
        view["buried"],
        view["called"] or (),
        view["forced"],
        view["played"],
        [STRAINS.index(suit) for suit in view["suits_led"]],
        budget,
        rng,
    )
    if view["phase"] == "bidding":
        return Action("pass") if number < 0 else Action("bid", _BIDS[number])
    if view["phase"] == "burying":
        return Action("bury", None, cards)
    if view["phase"] == "naming":
        return Action("name", str(cards[0]))
    if not cards:
        return Action("demand")
    if not view["trick"] and (cards[0].is_joker or str(cards[0]) == view["called"]):
        return Action("lead", STRAINS[number], cards)
    return Action("play", None, cards)
