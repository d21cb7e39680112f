"""升级, whose actions are listed anew at each turn, each with its cards."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import get_args

from ...cards import parse
from ...cards.card import RANK_LETTERS
from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import (
    Encoding,
    Features,
    Part,
    Twin,
    Vector,
    View,
    from_own_seat,
    listed_offers,
    mark,
)
from ...errors import ShowhandError
from . import offers
from .order import SUITS, TRUMPS, Order, order_of, suit_number
from .rules import Shengji
from .schema import Phase

_CARDS, _ALL_POINTS = 54, 200
_MOST_OFFERS = 330  # two kitties for each way to share eight cards among four suits
_PHASES = get_args(Phase)


class ShengjiEncoding(Encoding):
    game: Shengji

    def __init__(self, game: Shengji, bet_sizes: BetSizes) -> None:
        if bet_sizes is not None:
            raise ShowhandError("shengji has no bets, and takes no bet_sizes")
        if game.banker is None:  # as in a match's first deal alone, which may be dealt again
            game = replace(game, banker=(game.button + 1) % 4)
        parts: dict[str, Part] = {
            **dict.fromkeys(("hand", "kitty", "declared"), ((_CARDS,), 2)),
            "trick": ((3, _CARDS), 2),
            "played": ((4, _CARDS), 2),
            "lacks": ((4, TRUMPS + 1), 1),
            **dict.fromkeys(("declarer", "banker"), ((4,), 1)),
            "phase": ((len(_PHASES),), 1),
            "level": ((13,), 1),
            "trump": ((TRUMPS + 1,), 1),
            "points": ((1,), _ALL_POINTS),
        }
        super().__init__(game, parts, _MOST_OFFERS, {"cards": ((_CARDS,), 2)})

    def _twin(self) -> Twin:
        game = self.game
        facts = dict(
            zip(("throws", "doubling", "per_attempt", "per_card"), game._native, strict=True)
        )
        facts |= {"level": RANK_LETTERS.index(game.level), "level_tractors": game.level_tractors}
        facts |= {"banker": game.banker or 0, "during": game.declaring == "during"}
        facts |= {"most_follows": offers.MOST_FOLLOWS, "long_round": 216}
        return Twin("shengji", [option.name for option in fields(game)], facts)

    def _order(self, view: View) -> Order:
        return order_of(view["level"], view["trump"], self.game.level_tractors)

    def write(self, vector: Vector, view: View) -> None:
        at, seat = self.at, view["seat"]
        mark(vector, at["hand"], view["hand"])
        mark(vector, at["kitty"], view["kitty"])
        if declaration := view["declaration"]:
            mark(vector, at["declared"], declaration["cards"])
            vector[at["declarer"] + (declaration["seat"] - seat) % 4] = 1
        for age, laid in enumerate(reversed(view["trick"])):
            mark(vector, at["trick"] + _CARDS * age, laid["cards"])
        for place, player in enumerate(from_own_seat(view, "players")):
            mark(vector, at["played"] + _CARDS * place, player["played"])
            for suit in player["lacks"]:
                vector[at["lacks"] + len(SUITS) * place + SUITS.index(suit)] = 1
        vector[at["banker"] + (view["banker"] - seat) % 4] = 1
        vector[at["phase"] + _PHASES.index(view["phase"])] = 1
        vector[at["level"] + RANK_LETTERS.index(view["level"])] = 1
        vector[at["trump"] + suit_number(view["trump"])] = 1
        vector[at["points"]] = min(max(view["points"], 0), _ALL_POINTS)

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        order, hand = self._order(view), parse(view["hand"])
        if "pass" in legal.kinds:
            declarations = (action.cards for action in legal if action.cards)
            return listed_offers(
                self, [Action("pass"), *offers.in_order("declare", order, declarations)]
            )
        if view["phase"] == "burying":
            groups = offers.burials(order, hand)
        elif view["trick"]:
            groups = offers.follows(order, hand, parse(view["trick"][0]["cards"]))
        else:
            groups = offers.leads(order, hand, self.game.throws)
        return listed_offers(self, offers.in_order(legal.kinds[0], order, groups))

    def describe(self, row: Features, view: View, legal: Legal, action: Action) -> None:
        for card in action.cards:
            row[card] += 1
