"""Which cards make a play in a shedding game, and which play beats which."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeAlias

from ... import _checks
from ...cards import Card, Cards, Notation
from ...cards.card import ALL_CARDS
from ...errors import CardError
from .plays import Play, PlayList
from .written import check_spelling, event_cards, read_cards, read_suited

Hand: TypeAlias = tuple[Card, ...]
GivenPlay: TypeAlias = "Play | Mapping[str, Any] | Cards"
"""One of `readings`, a `play` event, or cards."""

HEIGHTS = [13 + card.suit if card.is_joker else (card.rank - 1) % 13 for card in ALL_CARDS]
"""Most of the games go from the three, at 0, up to the ace and the deuce; then come the jokers."""


class PlayRules(ABC):
    """A game's options for plays, checked. Its tables, its bot and its functions all ask these.

    The methods below "For a caller" take cards in any form, and check them.
    """

    __slots__ = ()

    kinds: ClassVar[tuple[str, ...]]
    suited: ClassVar[bool] = True
    """Whether suits count. If not, cards may be written as bare ranks."""
    jokers: ClassVar[bool] = True
    strongest_counts: ClassVar[bool] = False
    """Whether cards to beat mean the reading that beats their others. If not, none is guessed."""

    places: list[int] = [4 * HEIGHTS[card] + card.suit for card in ALL_CARDS]  # noqa: RUF012
    """By card: where it goes in a hand, from low to high."""
    _under = "under these rules"

    @abstractmethod
    def readings(self, cards: Hand, last: bool = False) -> list[Play]:
        """With `last`, the cards empty the hand."""

    @abstractmethod
    def plays(self, hand: Hand, target: Play | None, as_hints: bool = False) -> PlayList: ...

    @abstractmethod
    def beats(self, play: Play, target: Play) -> bool: ...

    def why_not(self, play: Play, target: Play) -> str:
        """The key of the refusal, for a play that does not beat the target."""
        return "does_not_beat"

    def brief(self, play: Play) -> tuple[int, int, int]:
        """As the core takes it."""
        return self.kinds.index(play.kind), play.strength, len(play.cards)

    def sorted(self, cards: Iterable[Card]) -> Hand:
        return tuple(sorted(cards, key=self.places.__getitem__))

    # For a caller

    def read(self, cards: Cards, notation: Notation) -> Hand:
        return read_suited(cards, notation) if self.suited else read_cards(cards, notation)

    def ask_readings(self, cards: Cards, notation: Notation, last: bool = False) -> list[Play]:
        return self.readings(self.read(cards, notation), last)

    def ask_beats(
        self, play: GivenPlay, other: GivenPlay, notation: Notation, last: bool = False
    ) -> bool:
        if self.jokers:
            check_spelling(play, other, notation)
        target = self._to_beat(other, notation)
        return any(self.beats(found, target) for found in self._as_plays(play, notation, last))

    def ask_plays(
        self, hand: Cards, to_beat: GivenPlay | None, notation: Notation, as_hints: bool = False
    ) -> PlayList:
        if self.jokers and to_beat is not None:
            check_spelling(hand, to_beat, notation)
        target = None if to_beat is None else self._to_beat(to_beat, notation)
        return self.plays(self.read(hand, notation), target, as_hints)

    def _as_plays(self, given: GivenPlay, notation: Notation, last: bool = False) -> list[Play]:
        """Every play that it may mean, which is at least one."""
        if isinstance(given, Mapping):
            cards = event_cards(given)
            if "kind" not in given or "strength" not in given:
                found = self._as_plays(cards, "default", last)
                return [play for play in found if play.kind == given.get("kind")] or found
            given = Play(str(given["kind"]), cards, _checks.integer("strength", given["strength"]))
        if isinstance(given, Play):  # which may be another game's, or made by hand
            if found := self._matching(given._replace(cards=self.read(given.cards, "default"))):
                return found
            raise CardError(f"{given} is not a play {self._under}; take one from `readings`")
        cards = self.read(given, notation)
        if found := self.readings(cards, last):
            return found
        raise CardError(f"{' '.join(map(str, cards[:24])) or 'no card'} is not a play")

    def _matching(self, given: Play) -> list[Play]:
        """The reading of its cards that it claims to be, if they have it."""
        alike = (play for play in self.readings(given.cards, True) if play.kind == given.kind)
        return [play for play in alike if self.brief(play) == self.brief(given)][:1]

    def _to_beat(self, given: GivenPlay, notation: Notation) -> Play:
        first, *others = found = self._as_plays(given, notation)
        if others and not (self.strongest_counts and all(self.beats(first, o) for o in others)):
            kinds = ", ".join(dict.fromkeys(play.kind for play in found))
            raise CardError(
                f"the play to beat can be read in {len(found)} ways ({kinds}); "
                "pass one of `readings`"
            )
        return first
