"""What the encodings of the shedding games share. cpp/envs/shedding_env.hpp is its twin."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from ...cards import Card
from ...engine import Action, Game, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import (
    CARDS,
    Encoding,
    Features,
    Part,
    Twin,
    Vector,
    View,
    from_own_seat,
    listed_offers,
)
from ...errors import ShowhandError
from .play_rules import HEIGHTS
from .plays import Play
from .shedding_offer import PlayOrPass


class SheddingEncoding(Encoding):
    """A game sets the attributes that differ, and writes its own parts after these."""

    kinds: ClassVar[tuple[str, ...]]
    verbs: ClassVar[tuple[str, ...]] = ("pass", "play")
    """The kinds of action."""
    hand_size: ClassVar[int]
    strongest: ClassVar[int]
    cards: ClassVar[Part] = ((15,), 4)
    """A set of cards."""
    recent: ClassVar[int] = 15
    skips: ClassVar[bool] = False
    """Whether a turn may skip a seat, so that a move's age does not say whose it was."""

    def __init__(
        self, game: Game, bet_sizes: BetSizes, parts: dict[str, Part], names: Sequence[str] | int
    ) -> None:
        if bet_sizes is not None:
            raise ShowhandError(f"{game.name} has no bets, and takes no bet_sizes")
        if isinstance(names, int):
            parts = parts | self._reading()
        super().__init__(game, parts, names, self._feature_parts())

    def _table_parts(self, seats: int) -> dict[str, Part]:
        (width,), most = self.cards
        parts: dict[str, Part] = {
            "hand": self.cards,
            "played": ((seats, width), most),
            "to_beat": self.cards,
            "leader": ((seats,), 1),
            "recent": ((self.recent, width), most),
            "cards": ((seats,), self.hand_size),
        }
        if self.skips:
            parts |= {"movers": ((self.recent, seats), 1), "passed": ((seats,), 1)}
        return parts

    @classmethod
    def _reading(cls) -> dict[str, Part]:
        return {"kind": ((len(cls.kinds),), 1), "strength": ((1,), cls.strongest)}

    @classmethod
    def _feature_parts(cls) -> dict[str, Part]:
        action, size = ((len(cls.verbs),), 1), ((1,), cls.hand_size)
        return {"action": action, "cards": cls.cards, "size": size, **cls._reading()}

    def _twin_with(self, name: str, told: str, followed: str, **facts: Any) -> Twin:
        """The options in `told` go to the core as they are, and `facts` stand for `followed`."""
        facts |= {option: getattr(self.game, option) for option in told.split()}
        return Twin(name, f"{told} {followed}".split(), facts)

    @staticmethod
    def strength(kind: str, strength: int) -> int:
        """As a small number that is not negative."""
        return strength

    def columns(self, view: View) -> Sequence[int]:
        """By card: where it counts in a set of cards."""
        return HEIGHTS

    def count(self, vector: Vector, view: View, start: int, cards: Iterable[str]) -> None:
        columns = self.columns(view)
        for card in cards:
            vector[start + columns[CARDS[card]]] += 1

    def write(self, vector: Vector, view: View) -> None:
        at, own, seats, (width,) = self.at, view["seat"], self.seats, self.cards[0]
        self.count(vector, view, at["hand"], view["hand"])
        columns, played = self.columns(view), at["played"]
        for move in view["moves"]:
            for card in move.get("cards", ()):
                vector[played + width * ((move["seat"] - own) % seats) + columns[CARDS[card]]] += 1
        for age, move in enumerate(reversed(view["moves"][-self.recent :])):
            self.count(vector, view, at["recent"] + width * age, move.get("cards", ()))
            if self.skips:
                vector[at["movers"] + seats * age + (move["seat"] - own) % seats] = 1
        for place, player in enumerate(from_own_seat(view, "players")):
            vector[at["cards"] + place] = player["cards"]
            if self.skips:
                vector[at["passed"] + place] = player["passed"]
        if to_beat := view["to_beat"]:
            self.count(vector, view, at["to_beat"], to_beat["cards"])
            vector[at["leader"] + (to_beat["seat"] - own) % seats] = 1
            if self.listed:
                vector[at["kind"] + self.kinds.index(to_beat["kind"])] = 1
                vector[at["strength"]] = self.strength(to_beat["kind"], to_beat["strength"])

    def offers(self, view: View, legal: Legal) -> dict[int, Action]:
        return listed_offers(self, legal)

    def describe(self, row: Features, view: View, legal: Legal, action: Action) -> None:
        if isinstance(legal, PlayOrPass) and action.cards:
            self.describe_play(row, view, legal.plays.readings(action.cards)[action.value or 0])
        else:
            self.describe_action(row, view, action.kind, action.cards, action.value or 0)

    def describe_play(self, row: Features, view: View, play: Play) -> None:
        at = self.features.at
        self.describe_action(row, view, "play", play.cards, self.strength(play.kind, play.strength))
        row[at["kind"] + self.kinds.index(play.kind)], row[at["size"]] = 1, len(play.cards)

    def describe_action(
        self, row: Features, view: View, verb: str, cards: Iterable[Card], strength: int
    ) -> None:
        at, columns = self.features.at, self.columns(view)
        row[at["action"] + self.verbs.index(verb)], row[at["strength"]] = 1, strength
        for card in cards:
            row[at["cards"] + columns[card]] += 1
