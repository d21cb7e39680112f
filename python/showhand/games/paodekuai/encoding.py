"""跑得快, with its plays listed at each turn."""

from __future__ import annotations

from ...engine.descriptor import BetSizes
from ...engine.encoding import Part, Twin, Vector, View, from_own_seat
from .._shared.shedding_encoding import SheddingEncoding
from .moves import KINDS, MOST_CARDS
from .rules import Paodekuai

_MOST_LEGAL = 528  # tests/sim/test_vector_shedding.py bounds every pattern of counts


class PaodekuaiEncoding(SheddingEncoding):
    game: Paodekuai

    kinds, hand_size, strongest = KINDS, MOST_CARDS, 12

    def __init__(self, game: Paodekuai, bet_sizes: BetSizes) -> None:
        own: dict[str, Part] = {"bombs": ((game.seats,), 4), "heart_ten": ((1,), 1)}
        super().__init__(game, bet_sizes, self._table_parts(game.seats) | own, _MOST_LEGAL)

    def _twin(self) -> Twin:
        told = "hand_size leader must_beat must_include liability heart_ten bomb_bonus"
        return self._twin_with(
            "paodekuai", f"{told} ace_bomb four_with_three whole_bombs", "players"
        )

    def write(self, vector: Vector, view: View) -> None:
        super().write(vector, view)
        for place, player in enumerate(from_own_seat(view, "players")):
            vector[self.at["bombs"] + place] = player["bombs"]
        if self.game.heart_ten:
            played = [
                move.get("cards", ()) for move in view["moves"] if move["seat"] == view["seat"]
            ]
            vector[self.at["heart_ten"]] = any("Th" in cards for cards in (view["hand"], *played))
