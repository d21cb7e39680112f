"""The functions of `showhand.doudizhu`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ... import _checks, _core
from ...errors import CardError
from .._shared.plays import Play, PlayList, brief, no_play
from .._shared.written import event_cards, read_cards

if TYPE_CHECKING:
    from ...cards import Cards, Notation

KINDS = _core.DOUDIZHU_KINDS


def readings(
    cards: Cards, *, any_kickers: bool = False, notation: Notation = "default"
) -> list[Play]:
    """Every way to read all these cards as one play; none if they are no play.

    There can be several only with `any_kickers`, which lets a plane or a quad carry any cards.
    """
    mask = _core.mask(read_cards(cards, notation))
    return _core.doudizhu_readings(mask, _checks.flag("any_kickers", any_kickers), Play, KINDS)


def beats(
    play: Play | Mapping[str, Any] | Cards,
    other: Play | Mapping[str, Any] | Cards,
    *,
    any_kickers: bool = False,
    notation: Notation = "default",
) -> bool:
    """Whether `play`, in some reading, beats `other`. Cards that are no play raise CardError."""
    target = _to_beat(other, any_kickers, notation)
    return any(
        _core.doudizhu_beats(brief(p, KINDS), target)
        for p in _as_plays(play, any_kickers, notation)
    )


def plays(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    any_kickers: bool = False,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind, size and strength.

    Each set of ranks appears once for each reading, with the hand's lowest suits.
    """
    _checks.flag("any_kickers", any_kickers)
    target = None if to_beat is None else _to_beat(to_beat, any_kickers, notation)
    mask = _core.mask(read_cards(hand, notation))
    return PlayList(_core.doudizhu_plays(mask, target, any_kickers), KINDS)


def hints(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    any_kickers: bool = False,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    _checks.flag("any_kickers", any_kickers)
    target = None if to_beat is None else _to_beat(to_beat, any_kickers, notation)
    mask = _core.mask(read_cards(hand, notation))
    return PlayList(_core.doudizhu_hints(mask, target, any_kickers), KINDS)


def _as_plays(
    given: Play | Mapping[str, Any] | Cards, any_kickers: bool, notation: Notation
) -> list[Play]:
    if isinstance(given, Mapping):
        cards = event_cards(given)
        if "kind" not in given or "strength" not in given:
            return _as_plays(cards, any_kickers, "default")
        given = Play(str(given["kind"]), cards, _checks.integer("strength", given["strength"]))
    if isinstance(given, Play):  # which may be another game's, or made by hand
        for play in readings(given.cards, any_kickers=True):
            if (play.kind, play.strength) == (given.kind, given.strength):
                return [given]
        raise CardError(f"{given} is not a play of this game; take one from `readings`")
    cards = read_cards(given, notation)
    if found := readings(cards, any_kickers=any_kickers):
        return found
    raise no_play(cards)


def _to_beat(
    given: Play | Mapping[str, Any] | Cards, any_kickers: bool, notation: Notation
) -> tuple[int, int, int]:
    first, *others = _as_plays(given, any_kickers, notation)
    if others:
        raise CardError(
            f"the play to beat can be read in {1 + len(others)} ways; pass one of `readings`"
        )
    return brief(first, KINDS)
