"""Blackjack as numbers, for learning."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...cards.card import DECK
from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import Encoding, Part, Twin, Vector, View, from_own_seat, plain_offers
from .._shared.sizes import Sizes
from .house import value_of
from .rules import Blackjack

_MOVES = ("stand", "hit", "double", "split", "surrender", "insurance", "decline")
_PHASES = ("betting", "insurance", "playing", "over")
# `penetration` is followed as in `sim.rl.env`: every episode starts from the game's own shoe.
_FOLLOWED = (
    *("stacks", "min_bet", "max_bet", "bet", "decks", "penetration", "dealt", "blackjack_pays"),
    *("hit_soft_17", "peek", "surrender", "double_on", "double_after_split"),
    *("max_hands", "resplit_aces", "hit_split_aces"),
)
_PLACES = {str(card): value_of(card) - 1 for card in DECK}


class BlackjackEncoding(Encoding):
    game: Blackjack

    def __init__(self, game: Blackjack, bet_sizes: BetSizes) -> None:
        if game.bet:
            # An episode must open with a decision, and a blackjack can end a round at the deal.
            game = replace(game, bet=None, min_bet=game.bet, max_bet=game.bet)
        self.min_bet = game.min_bet
        self.sizes = Sizes("bet", bet_sizes, first=len(_MOVES), usual=["min"])
        seats, chips, shoe = game.seats, max(game.stacks), 16 * game.decks
        parts: dict[str, Part] = {
            "hand": ((10,), 21),
            "total": ((1,), 21),
            "soft": ((1,), 1),
            "up": ((10,), 1),
            "dealer": ((10,), 21),
            "cards": ((seats, 10), shoe),
            "unseen": ((10,), shoe),
            "stacks": ((seats,), chips * (3 + int(game.blackjack_pays))),
            "seat": ((seats,), 1),
            "phase": ((len(_PHASES),), 1),
            "hands": ((seats,), game.max_hands),
            "active": ((game.max_hands,), 1),
            "bets": ((seats,), chips),
            "insurance": ((seats,), chips),
        }
        super().__init__(game, parts, [*_MOVES, *self.sizes.names])

    def _twin(self) -> Twin:
        game = self.game
        facts = {name: getattr(game, name) for name in ("stacks", "min_bet", "max_bet", "decks")}
        facts |= {"rules": game.rules._fields(), **self.sizes.facts()}
        return Twin("blackjack", _FOLLOWED, facts)

    def write(self, vector: Vector, view: View) -> None:
        at, seat, active = self.at, view["seat"], view["active"]
        if active and active["seat"] == seat:
            hand = view["players"][seat]["hands"][active["hand"]]
            _count(vector, at["hand"], hand["cards"])
            vector[at["total"]], vector[at["soft"]] = hand["total"], hand["soft"]
            vector[at["active"] + active["hand"]] = 1
        if view["up"]:
            _count(vector, at["up"], [view["up"]])
        _count(vector, at["dealer"], view["dealer"]["cards"])
        for place, player in enumerate(from_own_seat(view, "players")):
            hands = player["hands"]
            vector[at["stacks"] + place] = player["stack"]
            vector[at["insurance"] + place] = player["insurance"]
            vector[at["hands"] + place] = len(hands)
            vector[at["bets"] + place] = sum(hand["bet"] for hand in hands)
            for hand in hands:
                _count(vector, at["cards"] + 10 * place, hand["cards"])
        for place, count in enumerate(view["unseen"], at["unseen"]):
            vector[place] = count
        vector[at["seat"] + seat] = 1
        vector[at["phase"] + _PHASES.index(view["phase"])] = 1

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        if view["phase"] == "betting":
            return self.sizes.offers(legal["bet"], 0, self.min_bet)
        return plain_offers(self.numbers, legal)


def _count(vector: Vector, start: int, cards: Iterable[str]) -> None:
    for card in cards:
        vector[start + _PLACES[card]] += 1
