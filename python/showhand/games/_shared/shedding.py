"""What the shedding games share: the choice of a play or a pass."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._plays import Play
from ..cards import Card
from ..cards.json_form import card_texts
from ..engine import Action, Choice, Legal, Plain
from ..engine.actions import Act, read_action
from ..engine.legal import check_held
from ..errors import IllegalAction

_PASS = Plain("pass")


class Plays(Choice):
    """`play` with cards. Its number picks a reading, for cards that have several.

    `read` gives the readings of some cards, and `objection` the reason why one may not be played
    now, or "". `listed` must be the hand's plays that have none.
    """

    __slots__ = ("_listed", "_objection", "_read", "hand", "size")

    def __init__(
        self,
        hand: Sequence[Card],
        listed: Sequence[Play],
        read: Callable[[tuple[Card, ...]], list[Play]],
        objection: Callable[[Play], str],
    ) -> None:
        self.kind, self.hand, self.size = "play", hand, len(listed)
        self._listed, self._read, self._objection = listed, read, objection

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> Action:
        kind, cards, strength = self._listed[index]
        found = self._read(cards)
        if len(found) == 1:
            return _action(found, 0)
        return _action(
            found, [(play.kind, play.strength) for play in found].index((kind, strength))
        )

    def accept(self, action: Action) -> Action:
        if not action.cards:
            raise IllegalAction("play takes cards")
        check_held(action.cards, self.hand)
        found = self._read(action.cards)
        if not found:
            raise IllegalAction(f"{' '.join(card_texts(action.cards))} is not a play")
        if action.value is not None and not 0 <= action.value < len(found):
            raise IllegalAction(f"these cards have {len(found)} readings, numbered from 0")
        tried = range(len(found)) if action.value is None else (action.value,)
        for index in tried:
            if not self._objection(found[index]):
                return _action(found, index)
        raise IllegalAction(self._objection(found[tried[0]]))

    def to_json(self) -> dict[str, Any]:
        sizes = [len(play.cards) for play in self._listed]
        cards = card_texts(self.hand)
        return {"type": self.kind, "cards": cards, "min_cards": min(sizes), "max_cards": max(sizes)}

    def __str__(self) -> str:
        return f"play (one of {len(self)}, such as {' '.join(card_texts(self._listed[0].cards))})"


class PlayOrPass(Legal):
    """Gives the reason for refusing a kind that is not on offer, too."""

    __slots__ = ("_plays",)

    def __init__(self, plays: Plays, may_pass: bool, synonyms: Mapping[str, str | Action]) -> None:
        self._choices = {"pass": _PASS} if may_pass else {}
        if plays.size:
            self._choices["play"] = plays
        self._synonyms, self._words = synonyms, {}
        self._plays = plays

    def accept(self, given: Act) -> Action:
        action = read_action(given)
        kind = self._synonyms.get(action.kind, action.kind)
        if kind == "play":
            return self._plays.accept(action)
        if kind == "pass" and "pass" not in self._choices:
            raise IllegalAction("the player who leads cannot pass")
        return self._accept(action)


def _action(readings: Sequence[Play], index: int) -> Action:
    return Action("play", index if len(readings) > 1 else None, readings[index].cards)
