"""斗地主, with a number for each of its plays."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import CARDS, Encoding, Part, Twin, Vector, View, from_own_seat
from ...errors import ShowhandError
from .._shared.play_rules import HEIGHTS
from .moves import KINDS, plays
from .rules import Doudizhu

_LETTERS = "3456789TJQKA2BR"
_BIDS = ("bid 1", "bid 2", "bid 3")
_RECENT = 15
_MOST_DOUBLINGS = 15  # every bomb, the rocket and a spring
# No hand of 20 has more actions: tests/sim/test_vector_doudizhu.py bounds every pattern of counts.
_MOST_LEGAL = 523
_LONGEST_ROUND = 170  # the bids, and 52 plays with two passes after each
_FOLLOWED = ("players", "button", "stake", "rebid", "all_pass", "spring")
# These need other actions or observations, or a round that remembers the last.
_REFUSED = ("bidding", "doubling", "open_hand", "wild", "winner_bids_first")


class DoudizhuEncoding(Encoding):
    game: Doudizhu

    def __init__(self, game: Doudizhu, bet_sizes: BetSizes) -> None:
        if bet_sizes is not None:
            raise ShowhandError("doudizhu has bids, and takes no bet_sizes")
        if game.any_kickers:
            raise ShowhandError("any_kickers=True has plays that are not in the action space")
        for name in _REFUSED:
            if (value := getattr(game, name)) != getattr(Doudizhu, name):
                raise ShowhandError(f"the environments do not support {name}={value!r}")
        parts: dict[str, Part] = {
            "hand": ((15,), 4),
            "kitty": ((15,), 3),
            "played": ((3, 15), 4),
            "to_beat": ((15,), 4),
            "leader": ((3,), 1),
            "recent": ((_RECENT, 15), 4),
            "cards": ((3,), 20),
            "button": ((3,), 1),
            "landlord": ((3,), 1),
            "bids": ((3,), 3),
            "passed": ((3,), 1),
            "bid": ((1,), 3),
            "doublings": ((1,), _MOST_DOUBLINGS),
        }
        super().__init__(game, parts, ["pass", *_every_play(), *_BIDS], {"cards": ((15,), 4)})

    def _twin(self) -> Twin:
        game = self.game
        facts = {"action_cards": _packed_cards(), "first_bid": self.numbers[_BIDS[0]]}
        facts |= {"button": game.button, "stake": game.stake, "most_legal": _MOST_LEGAL}
        facts |= {"rebid": game.rebid, "forced": game.all_pass == "forced", "spring": game.spring}
        return Twin("doudizhu", _FOLLOWED, facts | {"long_round": _LONGEST_ROUND})

    @staticmethod
    def _named_features() -> bytes:
        return _every_feature()

    def write(self, vector: Vector, view: View) -> None:
        at, seat, to_beat = self.at, view["seat"], view["to_beat"] or {}
        _count(vector, at["hand"], view["hand"])
        _count(vector, at["kitty"], view["kitty"])
        _count(vector, at["to_beat"], to_beat.get("cards", ()))
        for place, player in enumerate(from_own_seat(view, "players")):
            _count(vector, at["played"] + 15 * place, player["played"])
            vector[at["cards"] + place] = player["cards"]
        for age, move in enumerate(reversed(view["moves"][-_RECENT:])):
            _count(vector, at["recent"] + 15 * age, move.get("cards", ()))
        roles = {"leader": to_beat.get("seat"), "button": view["button"]}
        for part, who in (roles | {"landlord": view["landlord"]}).items():
            if who is not None:
                vector[at[part] + (who - seat) % 3] = 1
        for call in view["bids"]:
            part = "bids" if call["value"] else "passed"
            vector[at[part] + (call["seat"] - seat) % 3] = call["value"] or 1
        vector[at["bid"]] = view["bid"]
        vector[at["doublings"]] = (view["multiplier"] - 1).bit_length()

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        return {
            self.numbers[_name(action.cards) if action.cards else str(action)]: action
            for action in legal
        }


@cache
def _every_play() -> tuple[str, ...]:
    """By kind, size, strength and then ranks, so that no number hangs on the generator's order."""
    ordered = sorted(
        (KINDS.index(kind), len(cards), strength, _ranks(cards))
        for kind, cards, strength in plays(ALL_CARDS)
    )
    return tuple([_spelt(ranks) for _, _, _, ranks in ordered])


@cache
def _packed_cards() -> tuple[int, ...]:
    """Each action's cards, as four bits for the count of each rank."""
    ones = {letter: 1 << 4 * rank for rank, letter in enumerate(_LETTERS)}
    packed = [sum(map(ones.__getitem__, name.removeprefix("play "))) for name in _every_play()]
    return 0, *packed, *[0] * len(_BIDS)


@cache
def _every_feature() -> bytes:
    return bytes([cards >> shift & 15 for cards in _packed_cards() for shift in range(0, 60, 4)])


def _ranks(cards: Iterable[Card]) -> list[int]:
    return sorted([HEIGHTS[card] for card in cards])


def _name(cards: Iterable[Card]) -> str:
    return _spelt(_ranks(cards))


def _spelt(ranks: Iterable[int]) -> str:
    return "play " + "".join([_LETTERS[rank] for rank in ranks])


def _count(vector: Vector, start: int, cards: Iterable[str]) -> None:
    for card in cards:
        vector[start + HEIGHTS[CARDS[card]]] += 1
