"""The functions of `showhand.guandan`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ... import _checks, _core
from ...cards.card import RANK_LETTERS
from ...errors import CardError
from .._shared.levels import read_level
from .._shared.plays import Play, PlayList, brief, no_play
from .._shared.written import check_spelling, event_cards, read_suited

if TYPE_CHECKING:
    from ...cards import Card, Cards, Notation

KINDS = _core.GUANDAN_KINDS


class Rules(NamedTuple):
    """Checked, and as the core takes them."""

    level: int
    joker_kickers: bool

    def readings(self, cards: Sequence[Card]) -> list[Play]:
        return _core.guandan_readings(cards, self, Play, KINDS)

    def plays(self, hand: Sequence[Card], target: Play | None, as_hints: bool = False) -> PlayList:
        to_beat = None if target is None else brief(target, KINDS)
        return PlayList(_core.guandan_plays(hand, to_beat, self, as_hints), KINDS)

    def hints(self, hand: Sequence[Card], target: Play | None) -> PlayList:
        return self.plays(hand, target, as_hints=True)


def read_rules(level: str | None, joker_kickers: bool) -> Rules:
    if level is None:
        raise TypeError('level is required: the rank that is played, such as "2" in a first deal')
    rank = RANK_LETTERS.index(read_level("level", level))
    return Rules(rank, _checks.flag("joker_kickers", joker_kickers))


def overtakes(play: Play, other: Play) -> bool:
    return _core.guandan_beats(brief(play, KINDS), brief(other, KINDS))


def readings(
    cards: Cards, level: str, *, joker_kickers: bool = True, notation: Notation = "default"
) -> list[Play]:
    """Every way to read all these cards as one play, the strongest first; none if they are no play.

    With `joker_kickers`, a trio may carry a pair of jokers.
    """
    return read_rules(level, joker_kickers).readings(read_suited(cards, notation))


def beats(
    play: Play | Mapping[str, Any] | Cards,
    other: Play | Mapping[str, Any] | Cards,
    level: str,
    *,
    joker_kickers: bool = True,
    notation: Notation = "default",
) -> bool:
    """Whether `play`, in some reading, beats `other`. Cards that are no play raise CardError.

    `other` counts in its strongest reading, unless it is one of `readings` or a `play` event.
    """
    rules = read_rules(level, joker_kickers)
    check_spelling(play, other, notation)
    target = _to_beat(other, rules, notation)
    return any(overtakes(reading, target) for reading in _as_plays(play, rules, notation))


def plays(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    level: str | None = None,  # required, though it follows `to_beat`
    *,
    joker_kickers: bool = True,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind, size and strength.

    Each set of ranks and wild cards appears once for each reading, and a straight flush once for
    each suit. Other plays take the suits that no straight flush needs.
    """
    rules = read_rules(level, joker_kickers)
    check_spelling(hand, to_beat, notation)
    target = None if to_beat is None else _to_beat(to_beat, rules, notation)
    return rules.plays(read_suited(hand, notation), target)


def hints(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    level: str | None = None,  # required, though it follows `to_beat`
    *,
    joker_kickers: bool = True,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    rules = read_rules(level, joker_kickers)
    check_spelling(hand, to_beat, notation)
    target = None if to_beat is None else _to_beat(to_beat, rules, notation)
    return rules.hints(read_suited(hand, notation), target)


def _as_plays(
    given: Play | Mapping[str, Any] | Cards, rules: Rules, notation: Notation
) -> list[Play]:
    if isinstance(given, Mapping):
        cards = event_cards(given)
        if "kind" not in given or "strength" not in given:
            found = _as_plays(cards, rules, "default")
            return [play for play in found if play.kind == given.get("kind")] or found
        given = Play(str(given["kind"]), cards, _checks.integer("strength", given["strength"]))
    if isinstance(given, Play):  # which may be another game's or level's, or made by hand
        for play in rules.readings(given.cards):
            if (play.kind, play.strength) == (given.kind, given.strength):
                return [play]
        level = RANK_LETTERS[rules.level]
        raise CardError(f"{given} is not a play at level {level}; take one from `readings`")
    cards = read_suited(given, notation)
    if found := rules.readings(cards):
        return found
    raise no_play(cards)


def _to_beat(given: Play | Mapping[str, Any] | Cards, rules: Rules, notation: Notation) -> Play:
    first, *others = _as_plays(given, rules, notation)
    for other in others:
        if not overtakes(first, other):
            raise CardError(
                f"the play to beat may be a {first.kind} or a {other.kind}; pass one of `readings`"
            )
    return first
