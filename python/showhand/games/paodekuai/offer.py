"""What a player may do on one turn of 跑得快, under its duties."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ... import _core
from ...cards import Card
from ...engine import Action, Legal
from ...errors import IllegalAction
from ...text import refusal
from ...text.refusals import cards_phrase
from .._shared.plays import Play, PlayList, play_phrase
from .._shared.shedding import PlayOrPass, Plays, too_low
from .moves import KINDS, Flags, body_of, height, read_mask

_ACE = 11
_PLAIN = (False, False, False)
_SYNONYMS = {
    **dict.fromkeys(("出", "出牌", "打"), "play"),
    **dict.fromkeys(("过", "過", "不出", "不要", "要不起"), "pass"),
}


@dataclass(frozen=True, slots=True)
class Offer:
    hand: tuple[Card, ...]
    """In rising order."""
    flags: Flags
    target: Play | None
    opening: Card | None
    """A card that the play must have."""
    guarding: bool
    """Whether a solo must be the highest."""

    def legal(self, must_beat: bool) -> Legal:
        plays = _Plays(self.hand, self._listed(), self.read, self._objection, self._hinted)
        may_pass = self.target is not None and not (must_beat and plays.size)
        return PlayOrPass(
            plays, may_pass, _SYNONYMS, bare_ranks=True, first=self.opening, duty=self._duty
        )

    def read(self, cards: tuple[Card, ...]) -> list[Play]:
        return read_mask(_core.mask(cards), self.flags, len(cards) == len(self.hand))

    def highest_solo(self) -> Card:
        """For a hand that has one."""
        kept = self._kept()
        return next(card for card in reversed(self.hand) if card not in kept)

    def _listed(self, as_hints: bool = False) -> Sequence[Play]:
        target = None if self.target is None else body_of(self.target)
        packed = _core.paodekuai_plays(_core.mask(self.hand), target, self.flags, as_hints)
        plays: Sequence[Play] = PlayList(packed, KINDS)
        if self.opening is not None:
            plays = [found for play in plays for found in self._with(self.opening, play)]
        return [play for play in plays if not self._too_low(play)] if self.guarding else plays

    def _hinted(self) -> Sequence[Play]:
        return self._listed(as_hints=True)

    def _with(self, card: Card, play: Play) -> list[Play]:
        """The play with this card in the place of one of its rank, if it has one."""
        alike = [other for other in play.cards if other.rank == card.rank]
        if not alike or card in alike:
            return [play] if alike else []
        cards = tuple(card if other == alike[-1] else other for other in play.cards)
        return [reading for reading in self.read(cards) if body_of(reading) == body_of(play)]

    def _kept(self) -> list[Card]:
        """The cards of the bombs that may not be split."""
        ace_bomb, _, whole_bombs = self.flags
        if not whole_bombs:
            return []
        heights = [*map(height, self.hand)]
        sizes = [3 if ace_bomb and up == _ACE else 4 for up in heights]
        held = zip(self.hand, map(heights.count, heights), sizes, strict=True)
        return [card for card, count, size in held if count == size]

    def _too_low(self, play: Play) -> bool:
        return play.kind == "solo" and play.strength < height(self.highest_solo())

    def _objection(self, play: Play) -> IllegalAction | None:
        if self.opening is not None and self.opening not in play.cards:
            return refusal("must_include", [self.opening])
        if self.target and not _core.paodekuai_beats(body_of(play), body_of(self.target)):
            return too_low(play, self.target)
        kept = self._kept()
        for card in play.cards[4:] if play.kind in ("bomb", "quad_with_three") else play.cards:
            if card in kept:
                bomb = [other for other in kept if other.rank == card.rank]
                return refusal("must_keep_bomb", play.cards, bomb=cards_phrase(bomb))
        if self.guarding and self._too_low(play):
            highest = cards_phrase([self.highest_solo()])
            return refusal("must_play_highest", play.cards, highest=highest)
        return None

    def _duty(self) -> IllegalAction:
        if self.target is None:
            return refusal("must_lead")
        return refusal("must_beat", target=play_phrase(self.target))


class _Plays(Plays):
    """Tells why a trio that would do as the last play is none now."""

    __slots__ = ()

    def accept(self, action: Action) -> Action:
        try:
            return super().accept(action)
        except IllegalAction as error:
            if error.code == "not_a_play" and read_mask(_core.mask(action.cards), _PLAIN, True):
                raise refusal("not_a_play.short", action.cards) from None
            raise
