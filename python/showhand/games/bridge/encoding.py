"""Bridge, with a number for each card and each call."""

from __future__ import annotations

from itertools import product

from ...cards.card import DECK
from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import CARDS, Encoding, Part, Twin, Vector, View, from_own_seat, mark
from ...errors import ShowhandError
from .._shared.auctions import BIDS
from .rules import Bridge
from .scoring import LEVELS, TRICKS, duplicate

_PLACES = {word: place for place, (word, bid) in enumerate(BIDS.items()) if bid.level <= LEVELS}
_FOLLOWED = ("players", "button", "board", "vulnerable", "dummy", "honours")


class BridgeEncoding(Encoding):
    game: Bridge

    def __init__(self, game: Bridge, bet_sizes: BetSizes) -> None:
        if bet_sizes is not None:
            raise ShowhandError("bridge has bids, and takes no bet_sizes")
        if game.rubber:
            raise ShowhandError("the environments do not support rubber=True")
        parts: dict[str, Part] = {
            "hand": ((52,), 1),
            "dummy": ((52,), 1),
            "trick": ((52,), 1),
            "played": ((4, 52), 1),
            "calls": ((4, len(_PLACES)), 3),
            **dict.fromkeys(("button", "vulnerable", "declarer", "leader", "to_play"), ((4,), 1)),
            "tricks": ((4,), TRICKS),
            "level": ((1,), LEVELS),
            "strain": ((5,), 1),
            "doubled": ((1,), 2),
        }
        calls = ["pass", "double", "redouble", *(f"bid {word}" for word in _PLACES)]
        super().__init__(game, parts, [*(f"play {card}" for card in DECK), *calls])

    def _twin(self) -> Twin:
        game = self.game
        contracts = product(map(BIDS.__getitem__, _PLACES), range(3), (False, True))
        facts = {
            "scores": [duplicate(*one, taken) for one in contracts for taken in range(TRICKS + 1)],
            **{"pass": self.numbers["pass"], "first_bid": self.numbers["bid 1C"]},
            **{"button": game.button, "vulnerable": game._vulnerability(), "dummy": game.dummy},
        }
        return Twin("bridge", _FOLLOWED, facts | {"long_round": 96})

    def write(self, vector: Vector, view: View) -> None:
        at, seat = self.at, view["seat"]
        mark(vector, at["hand"], view["hand"])
        mark(vector, at["dummy"], view["dummy"])
        mark(vector, at["trick"], [laid["cards"][0] for laid in view["trick"]])
        for card, hand in zip(view["played"], view["played_by"], strict=True):
            vector[at["played"] + 52 * ((hand - seat) % 4) + CARDS[card]] = 1
        last = 0
        for caller, call in enumerate(view["calls"], view["button"]):
            last = _PLACES.get(call, last)
            if call != "pass":
                row = at["calls"] + len(_PLACES) * ((caller - seat) % 4)
                vector[row + last] += 1 if call in _PLACES else 2
        roles = {part: view[part] for part in ("button", "declarer", "to_play")}
        for part, who in (roles | {"leader": view["trick"] and view["trick"][0]["seat"]}).items():
            if isinstance(who, int):
                vector[at[part] + (who - seat) % 4] = 1
        for place, player in enumerate(from_own_seat(view, "players")):
            vector[at["vulnerable"] + place] = player["vulnerable"]
            vector[at["tricks"] + place] = player["tricks"]
        if bid := BIDS.get(view["bid"]):
            vector[at["level"]], vector[at["strain"] + bid.strain] = bid.level, 1
        vector[at["doubled"]] = view["doubled"]

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        return {int(a.cards[0]) if a.cards else self.numbers[str(a)]: a for a in legal}
