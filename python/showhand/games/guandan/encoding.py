"""掼蛋, with its plays listed at each turn."""

from __future__ import annotations

from functools import cache

from ...cards.card import ALL_CARDS, RANK_LETTERS
from ...engine import Action, Legal
from ...engine.descriptor import BetSizes
from ...engine.encoding import Features, Part, Twin, Vector, View, mark
from .._shared.plays import Play
from .._shared.shedding_encoding import SheddingEncoding
from . import tribute
from .moves import KINDS, read_rules
from .rules import Guandan
from .state import HELD

_PHASES = ("playing", "tribute", "returning")
_WILD = 15
# With every way to place two wild cards: up to three alike, bombs, trios with pairs, straights and
# straight flushes, plates, tubes, four jokers and the pass.
_MOST_LEGAL = 15 * 3 * 3 + HELD * 3 + 13 * (14 * 5 + 1) + 50 * 16 + 13 * 6 + 12 * 10 + 2


class GuandanEncoding(SheddingEncoding):
    game: Guandan

    kinds, verbs = KINDS, ("pass", "play", "tribute", "return")
    hand_size, strongest, cards, recent, skips = HELD + 1, 15, ((16,), 8), 16, True

    def __init__(self, game: Guandan, bet_sizes: BetSizes) -> None:
        own: dict[str, Part] = {
            "suited": ((54,), 2),
            "gone": ((54,), 2),
            "level": ((13,), 1),
            "phase": ((len(_PHASES),), 1),
            "order": ((4,), 3),
            "last_order": ((4,), 3),
            "given": ((4, 16), 1),
            "received": ((4, 16), 1),
        }
        super().__init__(game, bet_sizes, self._table_parts(4) | own, _MOST_LEGAL)

    @classmethod
    def _feature_parts(cls) -> dict[str, Part]:
        return super()._feature_parts() | {"suit": ((4,), 1)}

    def _twin(self) -> Twin:
        last_order = self.game.last_order or ()
        return self._twin_with(
            "guandan",
            "leader return_level_cards joker_kickers double_win",
            # The last four matter only to the deals that come after.
            "players level last_order three_failures single_deals other_level failures",
            level=RANK_LETTERS.index(self.game.level),
            last_order=last_order,
            payers=tribute.payers(last_order) if last_order else (),
            rising=read_rules(self.game.level, True).sorted(ALL_CARDS),
            long_round=200,
        )

    def columns(self, view: View) -> list[int]:
        return _columns(view["level"])

    def write(self, vector: Vector, view: View) -> None:
        super().write(vector, view)
        at, own = self.at, view["seat"]
        mark(vector, at["suited"], view["hand"])
        mark(vector, at["gone"], [card for move in view["moves"] for card in move.get("cards", ())])
        vector[at["level"] + RANK_LETTERS.index(view["level"])] = 1
        if view["phase"] in _PHASES:
            vector[at["phase"] + _PHASES.index(view["phase"])] = 1
        for part in ("order", "last_order"):
            for place, seat in enumerate(view[part], 1):
                vector[at[part] + (seat - own) % 4] = place
        for gift in view["gifts"]:
            for part, seat in ("given", gift["seat"]), ("received", gift["receiver"]):
                self.count(vector, view, at[part] + 16 * ((seat - own) % 4), [gift["card"]])

    def describe(self, row: Features, view: View, legal: Legal, action: Action) -> None:
        super().describe(row, view, legal, action)
        if action.kind in ("tribute", "return"):
            row[self.features.at["suit"] + action.cards[0].suit] = 1

    def describe_play(self, row: Features, view: View, play: Play) -> None:
        super().describe_play(row, view, play)
        if play.kind == "straight_flush":
            natural = next(card for card in play.cards if self.columns(view)[card] != _WILD)
            row[self.features.at["suit"] + natural.suit] = 1


@cache
def _columns(level: str) -> list[int]:
    """The ranks from the deuce, the two jokers, and the wild cards."""
    wild = read_rules(level, True).wild
    return [_WILD if card == wild else card.rank + card.suit * card.is_joker for card in ALL_CARDS]
