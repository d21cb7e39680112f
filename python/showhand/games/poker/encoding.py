"""The poker games without a draw as numbers, for learning."""

from __future__ import annotations

from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import Encoding, Part, Twin, Vector, View, from_own_seat, mark
from ...errors import ShowhandError
from .._shared.sizes import Sizes
from .rules import Poker

_FOLLOWED = (
    *("stacks", "button", "limit", "blinds", "posts", "antes", "dead_antes", "blind_first"),
    *("bring_in", "min_bet", "big_bet", "max_raises", "showdown"),
    *("tie_break", "suit_order", "trips_over_straight"),
)


class PokerEncoding(Encoding):
    game: Poker

    def __init__(self, game: Poker, bet_sizes: BetSizes) -> None:
        if "recorded" in game.options:
            raise ShowhandError("recorded=True is for hand histories, and has no environment")
        self.streets = {street.name: i for i, street in enumerate(game._variant.streets)}
        self.sizes = Sizes("raise", bet_sizes, first=2)
        names = ["fold", "call", *self.sizes.names]
        names += ["bring_in"] if game.bring_in else []
        names += ["show", "muck"] if game.showdown == "ask" else []
        seats, streets, chips = game.seats, len(self.streets), sum(game.stacks)
        parts: dict[str, Part] = {
            "hole": ((52,), 1),
            "board": ((52,), 1),
            "showing": ((seats, 52), 1),
            "stacks": ((seats,), chips),
            "button": ((seats,), 1),
            "street": ((streets,), 1),
            "folded": ((seats,), 1),
            "pot": ((1,), chips),
            "to_call": ((1,), chips),
            "bets": ((seats,), chips),
            "paid": ((seats,), chips),
            "raised_to": ((streets, seats), chips),
            "raises": ((streets, seats), chips),
            "calls": ((streets, seats), chips),
            "checks": ((streets, seats), 1),
        }
        super().__init__(game, parts, names)
        plain = {name: (number, Action(name)) for name, number in self.numbers.items()}
        self._plain = plain | {"check": (self.numbers["call"], Action("check"))}

    def _twin(self) -> Twin:
        game = self.game
        high, low, up_cards, _ = game._rankings
        streets = [n for s in game._variant.streets for n in (s.down, s.up, s.board, s.big)]
        facts = {"betting": game._betting, "button": game.button, "streets": streets}
        facts |= {"high": high, "low": low, "up_cards": up_cards}
        facts |= {name: self.numbers.get(name) for name in ("bring_in", "show")}
        facts |= {"razz": game._variant.ranking == "razz", **self.sizes.facts()}
        return Twin("poker", _FOLLOWED, facts)

    def write(self, vector: Vector, view: View) -> None:
        at, players = self.at, from_own_seat(view, "players")
        mark(vector, at["hole"], view["hand"])
        mark(vector, at["board"], view["board"])
        stacks, bets, paid = at["stacks"], at["bets"], at["paid"]
        for place, player in enumerate(players):
            vector[stacks + place] = player["stack"]
            if player["bet"]:
                vector[bets + place] = player["bet"]
            if player["paid"]:
                vector[paid + place] = player["paid"]
            if player["folded"]:
                vector[at["folded"] + place] = 1
            if player["showing"]:
                mark(vector, at["showing"] + 52 * place, player["showing"])
        seats, seat = self.seats, view["seat"]
        for street, who, total in view["raises"]:
            place = street * seats + (who - seat) % seats
            vector[at["raises"] + place] += 1
            vector[at["raised_to"] + place] = total
        for street, who, chips in zip(*(view["calls"][i::3] for i in range(3)), strict=True):
            vector[at["calls" if chips else "checks"] + street * seats + (who - seat) % seats] += 1
        vector[at["button"] + (view["button"] - seat) % seats] = 1
        vector[at["street"] + self.streets[view["street"]]] = 1
        vector[at["pot"]] = view["pot"]
        own = players[0]
        if view["phase"] == "betting" and not own["folded"]:
            vector[at["to_call"]] = max(min(view["bet"] - own["bet"], own["stack"]), 0)

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        offers = {}
        for kind in legal.kinds:
            if kind == "raise":
                owed = view["bet"] - view["players"][view["seat"]]["bet"]
                offers.update(self.sizes.offers(legal[kind], view["bet"], view["pot"] + owed))
            else:
                number, action = self._plain[kind]
                offers[number] = action
        return offers
