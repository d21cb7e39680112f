"""Zhajinhua and Teen Patti as numbers, for learning."""

from __future__ import annotations

from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import Encoding, Part, Twin, Vector, View, from_own_seat, mark, plain_offers
from .._shared.sizes import Sizes
from .rules import HOUSE_RULES
from .teen_patti import TeenPatti
from .zhajinhua import Zhajinhua

_FLAGS = ("looked", "folded", "lost", "all_in")
# The options that cpp/envs is given as they are. Its ranking follows the house rules.
_GIVEN = (
    *("stacks", "button", "antes", "stake", "max_stake", "max_pot", "max_rounds", "blind_rounds"),
    *("max_blind_rounds", "all_in", "reveal_compared", "trips_bonus", "straight_flush_bonus"),
)


class ThreeCardEncoding(Encoding):
    game: TeenPatti | Zhajinhua

    def __init__(self, game: TeenPatti | Zhajinhua, bet_sizes: BetSizes) -> None:
        seats, chips = game.seats, sum(game.stacks)
        self.sizes = Sizes("raise", bet_sizes, first=2)
        names = ["fold", "call", *self.sizes.names, "look", "all_in"]
        if isinstance(game, Zhajinhua):
            names += [f"compare +{place}" for place in range(1, seats)]
        else:
            names += ["show", "sideshow", "accept", "refuse"]
        self.cards = len(game.deck)  # 54 with jokers
        parts: dict[str, Part] = {
            "hole": ((self.cards,), 1),
            "showing": ((seats, self.cards), 1),
            "stacks": ((seats,), chips),
            "button": ((seats,), 1),
            "round": ((1,), chips + 1),  # every round costs someone a chip
            **dict.fromkeys(_FLAGS, ((seats,), 1)),
            "asker": ((seats,), 1),
            "pot": ((1,), chips),
            "stake": ((1,), max(chips, game.stake)),
            "paid": ((seats,), chips),
            "raises": ((seats,), chips),
            "challenges": ((seats,), chips),
            "compared": ((seats,), chips),
        }
        super().__init__(game, parts, names)

    def _twin(self) -> Twin:
        game = self.game
        facts = {name: getattr(game, name) for name in _GIVEN} | self.sizes.facts()
        facts["ranking"] = game._ranking
        if isinstance(game, Zhajinhua):
            own = {"compare_cost": game.compare_cost, "compare_from_round": game.compare_from_round}
        else:
            own = {"sideshow": game.sideshow != "off"}
            facts["all_seen"] = game.sideshow == "all_seen"
        return Twin("three_card", (*_GIVEN, *HOUSE_RULES, *own), facts | own)

    def write(self, vector: Vector, view: View) -> None:
        at = self.at
        mark(vector, at["hole"], view["hand"])
        for place, player in enumerate(from_own_seat(view, "players")):
            mark(vector, at["showing"] + self.cards * place, player["showing"])
            vector[at["stacks"] + place] = player["stack"]
            for field in ("paid", "raises", "challenges", "compared", *_FLAGS):
                vector[at[field] + place] = player[field]
        for field in ("button", "asker"):
            if view.get(field) is not None:
                vector[at[field] + (view[field] - view["seat"]) % self.seats] = 1
        for field in ("round", "pot", "stake"):
            vector[at[field]] = view[field]

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        offers, seat = plain_offers(self.numbers, legal), view["seat"]
        if "raise" in legal.kinds:
            call = legal["call"].to_json()["cost"]
            offers |= self.sizes.offers(legal["raise"], call, view["pot"] + call)
        if "compare" in legal.kinds:
            for other in legal["compare"].to_json()["values"]:
                number = self.numbers[f"compare +{(other - seat) % self.seats}"]
                offers[number] = Action("compare", other)
        return offers
