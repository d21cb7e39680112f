"""Big Two, with its plays listed at each turn."""

from __future__ import annotations

from ... import _core
from ...engine.descriptor import BetSizes
from ...engine.encoding import Twin, View
from ...rankings import options as ranking_options
from .._shared.shedding_encoding import SheddingEncoding
from .moves import KINDS
from .rules import BigTwo

# The sets of five in a hand, and its singles, pairs, triples and pass.
_MOST_LEGAL = 1287 + 13 + 18 + 12 + 1


class BigTwoEncoding(SheddingEncoding):
    game: BigTwo

    kinds, hand_size, strongest, recent, skips = KINDS, 13, 59, 8, True
    cards = ((52,), 1)

    def __init__(self, game: BigTwo, bet_sizes: BetSizes) -> None:
        super().__init__(game, bet_sizes, self._table_parts(game.seats), _MOST_LEGAL)

    def _twin(self) -> Twin:
        game = self.game
        return self._twin_with(
            "big_two",
            "triples flushes flush_by_suit like_beats_like bombs pass_locks",
            "players preset suit_order straights penalty",
            suit_values=ranking_options.suit_values(game.suit_order),
            straights=_core.BIG_TWO_STRAIGHTS.index(game.straights),
            taiwan_penalty=game.penalty == "taiwan",
        )

    def columns(self, view: View) -> range:
        return range(52)

    @staticmethod
    def strength(kind: str, strength: int) -> int:
        """A flush goes by its top card or its suit."""
        return strength >> 13 if kind == "flush" else strength
