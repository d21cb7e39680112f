"""The functions of `showhand.paodekuai`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ... import _checks, _core
from ...cards import Card, parse
from ...cards.card import ALL_CARDS
from ...errors import CardError
from .._shared.plays import Play, PlayList, no_play
from .._shared.written import event_cards, read_cards

if TYPE_CHECKING:
    from ...cards import Cards, Notation

Flags: TypeAlias = tuple[bool, bool, bool]
"""The options `ace_bomb`, `four_with_three` and `whole_bombs`."""

KINDS = _core.PAODEKUAI_KINDS
MOST_CARDS = 16
DECK = tuple(sorted({*ALL_CARDS} - {*parse("2c 2d 2h As X1 X2")}))

_OUTSIDE = _core.mask(ALL_CARDS) & ~_core.mask(DECK)


def readings(
    cards: Cards,
    *,
    last: bool = False,
    ace_bomb: bool = False,
    four_with_three: bool = False,
    notation: Notation = "default",
) -> list[Play]:
    """Every way to read all these cards as one play, the highest first; none if they are no play.

    With `last` they empty the hand, so that a trio or a plane may be short of extra cards.
    """
    flags = _flags(ace_bomb, four_with_three)
    return read_mask(_mask(cards, notation), flags, _checks.flag("last", last))


def beats(
    play: Play | Mapping[str, Any] | Cards,
    other: Play | Mapping[str, Any] | Cards,
    *,
    last: bool = False,
    ace_bomb: bool = False,
    four_with_three: bool = False,
    notation: Notation = "default",
) -> bool:
    """Whether `play`, in some reading, beats `other`. Cards that are no play raise CardError."""
    flags = _flags(ace_bomb, four_with_three)
    found = _as_plays(play, flags, notation, _checks.flag("last", last))
    target = _to_beat(other, flags, notation)
    return any(_core.paodekuai_beats(body_of(reading), target) for reading in found)


def plays(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    ace_bomb: bool = False,
    four_with_three: bool = False,
    whole_bombs: bool = False,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The plays of a whole hand that beat `to_beat`, or all of them, by kind, length and strength.

    Each set of ranks appears once for each reading, with the hand's lowest suits.
    """
    return _listed(hand, to_beat, _flags(ace_bomb, four_with_three, whole_bombs), notation, False)


def hints(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    ace_bomb: bool = False,
    four_with_three: bool = False,
    whole_bombs: bool = False,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    return _listed(hand, to_beat, _flags(ace_bomb, four_with_three, whole_bombs), notation, True)


def height(card: Card) -> int:
    """From 0 for a three to 12 for the deuce."""
    return (card.rank - 1) % 13


def body_of(play: Play) -> tuple[int, int, int]:
    """A play as the core takes it. Its body comes first in its cards, and rises to its strength."""
    return KINDS.index(play.kind), play.strength, play.strength - height(play.cards[0]) + 1


def read_mask(mask: int, flags: Flags, last: bool) -> list[Play]:
    return _core.paodekuai_readings(mask, flags, last, Play, KINDS)


def _flags(ace_bomb: bool, four_with_three: bool, whole_bombs: bool = False) -> Flags:
    return (
        _checks.flag("ace_bomb", ace_bomb),
        _checks.flag("four_with_three", four_with_three),
        _checks.flag("whole_bombs", whole_bombs),
    )


def _mask(given: Cards, notation: Notation = "default") -> int:
    cards = read_cards(given, notation, pack=DECK)
    mask = _core.mask(cards)
    if mask & _OUTSIDE:
        outside = next(card for card in cards if card not in DECK)
        raise CardError(
            f"{outside} is not in the deck of 跑得快, which lacks 2c 2d 2h As and jokers"
        )
    if len(cards) > MOST_CARDS:
        raise CardError(f"a hand of 跑得快 has at most {MOST_CARDS} cards, not {len(cards)}")
    return mask


def _listed(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None,
    flags: Flags,
    notation: Notation,
    as_hints: bool,
) -> PlayList:
    target = None if to_beat is None else _to_beat(to_beat, flags, notation)
    return PlayList(_core.paodekuai_plays(_mask(hand, notation), target, flags, as_hints), KINDS)


def _as_plays(
    given: Play | Mapping[str, Any] | Cards, flags: Flags, notation: Notation, last: bool = False
) -> list[Play]:
    if isinstance(given, Mapping):
        cards = event_cards(given)
        if "kind" not in given or "strength" not in given:
            return _as_plays(cards, flags, "default", last)
        given = Play(str(given["kind"]), cards, _checks.integer("strength", given["strength"]))
    if isinstance(given, Play):  # which may be another game's, or made by hand
        for play in read_mask(_mask(given.cards), flags, True):
            if play.kind == given.kind and body_of(play) == body_of(given):
                return [play]
        raise CardError(f"{given} is not a play under these rules; take one from `readings`")
    cards = read_cards(given, notation, pack=DECK)
    if found := read_mask(_mask(cards), flags, last):
        return found
    raise no_play(cards)


def _to_beat(
    given: Play | Mapping[str, Any] | Cards, flags: Flags, notation: Notation
) -> tuple[int, int, int]:
    first, *others = _as_plays(given, flags, notation)
    if others:
        raise CardError(
            f"the play to beat can be read in {1 + len(others)} ways; pass one of `readings`"
        )
    return body_of(first)
