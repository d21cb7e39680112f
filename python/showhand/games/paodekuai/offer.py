"""The plays of one turn of 跑得快, under its duties."""

from collections.abc import Sequence

from ...cards import Card
from ...errors import IllegalAction
from ...text import refusal
from ...text.refusals import cards_phrase
from .._shared.play_rules import HEIGHTS, Hand
from .._shared.plays import Play
from .._shared.shedding_offer import Plays
from .moves import PaodekuaiRules


class DutifulPlays(Plays):
    """With `guarding`, a solo must be the highest."""

    __slots__ = ("_guarding",)

    rules: PaodekuaiRules

    def __init__(
        self,
        rules: PaodekuaiRules,
        hand: Hand,
        target: Play | None,
        required: Card | None,
        guarding: bool,
    ) -> None:
        self._guarding = guarding
        super().__init__(rules, hand, target, required)

    def _list(self, as_hints: bool) -> Sequence[Play]:
        plays = super()._list(as_hints)
        return [play for play in plays if not self._too_low(play)] if self._guarding else plays

    def _too_low(self, play: Play) -> bool:
        return play.kind == "solo" and play.strength < HEIGHTS[self.rules.highest_solo(self.hand)]

    def _no_play(self, cards: Hand) -> IllegalAction:
        """Tells why a trio that would do as the last play is none now."""
        short = PaodekuaiRules().readings(cards, last=True)
        return refusal("not_a_play.short" if short else "not_a_play", cards)

    def _objection(self, play: Play) -> IllegalAction | None:
        if objection := super()._objection(play):
            return objection
        kept = self.rules.kept(self.hand)
        for card in play.cards[4:] if play.kind in ("bomb", "quad_with_three") else play.cards:
            if card in kept:
                bomb = [other for other in kept if other.rank == card.rank]
                return refusal("must_keep_bomb", play.cards, bomb=cards_phrase(bomb))
        if self._guarding and self._too_low(play):
            highest = cards_phrase([self.rules.highest_solo(self.hand)])
            return refusal("must_play_highest", play.cards, highest=highest)
        return None
