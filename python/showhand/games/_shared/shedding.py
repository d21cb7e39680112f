"""What the shedding games share: the choice of a play or a pass."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...cards import Card
from ...cards.json_form import card_texts
from ...engine import Action, Choice, Legal, Plain
from ...engine.actions import Act, read_action
from ...engine.choices import check_held
from ...errors import IllegalAction
from ...text import Json, Story, in_language, refusal
from .plays import Play, kind_phrase, play_phrase
from .rank_actions import read_with_ranks

_PASS = Plain("pass")


class Plays(Choice):
    """`play` with cards. Its number picks a reading, for cards that have several.

    `read` gives the readings of some cards, and `objection` the refusal of one that may not be
    played now. `listed` must be the hand's plays that have none, each as `read` gives it.
    `hinted` gives them in the order of hints, and may give others too.
    """

    __slots__ = ("_hinted", "_listed", "_objection", "_read", "hand", "size")

    def __init__(
        self,
        hand: Sequence[Card],
        listed: Sequence[Play],
        read: Callable[[tuple[Card, ...]], list[Play]],
        objection: Callable[[Play], IllegalAction | None],
        hinted: Callable[[], Sequence[Play]],
    ) -> None:
        self.kind, self.hand, self.size = "play", hand, len(listed)
        self._listed, self._read, self._objection, self._hinted = listed, read, objection, hinted

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: int) -> Action:
        return self._action_for(self._listed[index])

    def hints(self) -> list[Action]:
        plays = self._hinted()
        if len(plays) > self.size:
            plays = [play for play in plays if self._objection(play) is None]
        return [self._action_for(play) for play in plays]

    def _action_for(self, chosen: Play) -> Action:
        found = self._read(chosen.cards)
        return _action(found, found.index(chosen) if len(found) > 1 else 0)

    def accept(self, action: Action) -> Action:
        if not action.cards:
            raise refusal("wrong_form.cards", kind=self.kind)
        check_held(action.cards, self.hand)
        found = self._read(action.cards)
        if not found:
            raise refusal("not_a_play", action.cards)
        if action.value is not None and not 0 <= action.value < len(found):
            raise refusal("wrong_number.reading", action.cards, count=len(found))
        tried = range(len(found)) if action.value is None else (action.value,)
        objections = []
        for index in tried:
            if (objection := self._objection(found[index])) is None:
                return _action(found, index)
            objections.append(objection)
        raise objections[0]

    def to_json(self) -> dict[str, Any]:
        sizes = [len(play.cards) for play in self._listed]
        cards = card_texts(self.hand)
        return {"type": self.kind, "cards": cards, "min_cards": min(sizes), "max_cards": max(sizes)}

    def __str__(self) -> str:
        return f"play (one of {len(self)}, such as {' '.join(card_texts(self._listed[0].cards))})"


class PlayOrPass(Legal):
    """Gives the reason for refusing a kind that is not on offer, too.

    With `bare_ranks`, a play may leave out the suits; a bare rank is then `first`, if it can be.
    `duty` gives the refusal of a pass, where the reason is not that the player leads.
    """

    __slots__ = ("_bare_ranks", "_duty", "_first", "_plays")

    def __init__(
        self,
        plays: Plays,
        may_pass: bool,
        synonyms: Mapping[str, str | Action],
        *,
        bare_ranks: bool = False,
        first: Card | None = None,
        duty: Callable[[], IllegalAction] | None = None,
    ) -> None:
        self._choices = {"pass": _PASS} if may_pass else {}
        if plays.size:
            self._choices["play"] = plays
        self._synonyms, self._words = synonyms, {}
        self._plays, self._bare_ranks, self._first, self._duty = plays, bare_ranks, first, duty

    def accept(self, given: Act) -> Action:
        if self._bare_ranks and not (isinstance(given, Action) and given.cards == ()):
            words = ["play", *(word for word, kind in self._synonyms.items() if kind == "play")]
            action = read_with_ranks(given, self._plays.hand, words, self._first)
        else:
            action = read_action(given)
        kind = self._synonyms.get(action.kind, action.kind)
        if kind == "play":
            return self._plays.accept(action)
        if kind == "pass" and "pass" not in self._choices:
            raise self._duty() if self._duty else refusal("must_lead")
        return self._accept(action)


class SheddingStory(Story):
    def facts(self, view: Json) -> Iterable[str]:
        if view["phase"] != "playing":
            return
        if play := view["to_beat"]:
            yield self.say("table.to_beat", play, play=self._to_beat(view))
        else:
            yield self.say("table.leads", {"seat": view["to_act"][0]})
        if view.get("opening"):
            yield self.say("table.opening", {"card": view["opening"]})

    def _kind(self, play: Json) -> str:
        return in_language(kind_phrase(play["kind"]), self.lang)

    def _to_beat(self, view: Json) -> str:
        """The kind of that play, and more where wild cards leave it in doubt."""
        return self._kind(view["to_beat"])

    def _held(self, view: Json) -> list[str]:
        """Wild cards and then the highest on the left. A view has the lowest first."""
        wild = self._special(view)
        return wild + [card for card in reversed(view["hand"]) if card not in wild]

    def _note(self, event: Json, line: str) -> str:
        if event["type"] == "play":
            return self._kind(event)
        return super()._note(event, line)


def too_low(play: Play, target: Play, key: str = "does_not_beat") -> IllegalAction:
    return refusal(key, play.cards, play=play_phrase(play), target=play_phrase(target))


def _action(readings: Sequence[Play], index: int) -> Action:
    return Action("play", index if len(readings) > 1 else None, readings[index].cards)
