"""The functions of `showhand.big_two`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from ... import _checks, _core
from ...cards.card import JOKERS
from ...cards.groups import read_suit_order
from ...errors import CardError
from ...rankings import options as ranking_options
from .._shared.plays import Play, PlayList, brief, no_play
from .._shared.written import event_cards, read_suited

if TYPE_CHECKING:
    from ...cards import Cards, Notation

KINDS = _core.BIG_TWO_KINDS

_STRAIGHTS = _core.BIG_TWO_STRAIGHTS
_FLAGS = ("triples", "flushes", "flush_by_suit", "like_beats_like", "bombs")
_PRESETS = {
    "hong_kong": ("shcd", "deuces_high", True, True, False, False, False),
    "taiwan": ("shdc", "taiwan", True, False, False, True, True),
}
_JOKERS = _core.mask(JOKERS)


@dataclass(frozen=True, slots=True)
class Rules:
    """A preset, "hong_kong" or "taiwan", and what departs from it. See docs/games/big-two.md."""

    preset: str = "hong_kong"
    _: KW_ONLY
    suit_order: str = None  # type: ignore[assignment]
    straights: str = None  # type: ignore[assignment]
    triples: bool = None  # type: ignore[assignment]
    flushes: bool = None  # type: ignore[assignment]
    flush_by_suit: bool = None  # type: ignore[assignment]
    like_beats_like: bool = None  # type: ignore[assignment]
    bombs: bool = None  # type: ignore[assignment]

    def __post_init__(self) -> None:
        preset = _PRESETS[_checks.choice("preset", self.preset, _PRESETS)]
        for name, usual in zip(("suit_order", "straights", *_FLAGS), preset, strict=True):
            if getattr(self, name) is None:
                object.__setattr__(self, name, usual)
        object.__setattr__(self, "suit_order", read_suit_order(self.suit_order))
        _checks.choice("straights", self.straights, _STRAIGHTS)
        for name in _FLAGS:
            _checks.flag(name, getattr(self, name))


def readings(
    cards: Cards, rules: Rules | str = "hong_kong", *, notation: Notation = "default"
) -> list[Play]:
    """The play that all these cards make, if any. A straight flush is read only as that."""
    return _core.big_two_readings(_mask(cards, notation), _fields(rules), Play, KINDS)


def beats(
    play: Play | Mapping[str, Any] | Cards,
    other: Play | Mapping[str, Any] | Cards,
    rules: Rules | str = "hong_kong",
    *,
    notation: Notation = "default",
) -> bool:
    """Whether `play` beats `other`. Cards that are no play raise CardError."""
    return _core.big_two_beats(
        _brief(play, rules, notation), _brief(other, rules, notation), _fields(rules)
    )


def plays(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    rules: Rules | str = "hong_kong",
    *,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind and strength."""
    target = None if to_beat is None else _brief(to_beat, rules, notation)
    return PlayList(_core.big_two_plays(_mask(hand, notation), target, _fields(rules)), KINDS)


def hints(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    rules: Rules | str = "hong_kong",
    *,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    target = None if to_beat is None else _brief(to_beat, rules, notation)
    return PlayList(_core.big_two_hints(_mask(hand, notation), target, _fields(rules)), KINDS)


def _brief(
    given: Play | Mapping[str, Any] | Cards, rules: Rules | str, notation: Notation
) -> tuple[int, int, int]:
    # A Play is read again, since its strength may come from other rules.
    if isinstance(given, Mapping):
        cards = event_cards(given)
    else:
        cards = given.cards if isinstance(given, Play) else read_suited(given, notation)
    for play in readings(cards, rules):
        return brief(play, KINDS)
    raise no_play(cards)


def _mask(cards: Cards, notation: Notation) -> int:
    mask = _core.mask(cards if notation == "default" else read_suited(cards, notation))
    if mask & _JOKERS:
        raise CardError(f"joker {JOKERS[not mask & _core.mask(JOKERS[0])]}: Big Two has no jokers")
    return mask


def _fields(rules: object) -> tuple[int, ...]:
    if not isinstance(rules, Rules | str):
        raise _checks.wrong_type("rules", "a showhand.big_two.Rules or the name of a preset", rules)
    return _core_fields(rules)


@cache
def _core_fields(given: Rules | str) -> tuple[int, ...]:
    rules = Rules(given) if isinstance(given, str) else given
    flags = (getattr(rules, name) for name in _FLAGS)
    return (
        *ranking_options.suit_values(rules.suit_order),
        _STRAIGHTS.index(rules.straights),
        *flags,
    )
