"""The functions of `showhand.doudizhu`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import _checks, _core
from ...cards import Card
from ...cards.card import ALL_CARDS, RANK_LETTERS
from ...cards.suitless import read_suitless
from ...errors import CardError
from .._shared.plays import Play, PlayList, brief, no_play

if TYPE_CHECKING:
    from ...cards import Cards

KINDS = _core.DOUDIZHU_KINDS

_CARDS = {letter: ALL_CARDS[4 * rank : 4 * rank + 4] for rank, letter in enumerate(RANK_LETTERS)}
_CARDS |= {"B": ALL_CARDS[52:53], "R": ALL_CARDS[53:]}
_LETTERS = "".join(_CARDS)


def readings(cards: Cards, *, any_kickers: bool = False) -> list[Play]:
    """Every way to read all these cards as one play; none if they are no play.

    There can be several only with `any_kickers`, which lets a plane or a quad carry any cards.
    """
    mask = _core.mask(_read(cards))
    return _core.doudizhu_readings(mask, _checks.flag("any_kickers", any_kickers), Play, KINDS)


def beats(play: Play | Cards, other: Play | Cards, *, any_kickers: bool = False) -> bool:
    """Whether `play`, in some reading, beats `other`. Cards that are no play raise CardError."""
    target = _to_beat(other, any_kickers)
    return any(_core.doudizhu_beats(brief(p, KINDS), target) for p in _as_plays(play, any_kickers))


def plays(
    hand: Cards, to_beat: Play | Cards | None = None, *, any_kickers: bool = False
) -> Sequence[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind, size and strength.

    Each set of ranks appears once for each reading, with the hand's lowest suits.
    """
    _checks.flag("any_kickers", any_kickers)
    target = None if to_beat is None else _to_beat(to_beat, any_kickers)
    mask = _core.mask(_read(hand) if isinstance(hand, str) else hand)
    return PlayList(_core.doudizhu_plays(mask, target, any_kickers), KINDS)


def _as_plays(given: Play | Cards, any_kickers: bool) -> list[Play]:
    if isinstance(given, Play):  # which may be another game's, or made by hand
        for play in readings(given.cards, any_kickers=True):
            if (play.kind, play.strength) == (given.kind, given.strength):
                return [given]
        raise CardError(f"{given} is not a play of this game; take one from `readings`")
    cards = _read(given)
    if found := readings(cards, any_kickers=any_kickers):
        return found
    raise no_play(cards)


def _to_beat(given: Play | Cards, any_kickers: bool) -> tuple[int, int, int]:
    first, *others = _as_plays(given, any_kickers)
    if others:
        raise CardError(
            f"the play to beat can be read in {1 + len(others)} ways; pass one of `readings`"
        )
    return brief(first, KINDS)


def _read(cards: Cards) -> tuple[Card, ...]:
    """A bare rank gets the lowest suit that is still free."""
    if not isinstance(cards, str):
        return _core.as_cards(cards)
    written = read_suitless(cards, _LETTERS)
    suited = [card for card in written if not isinstance(card, str)]
    read = suited.copy()
    for letter, count in Counter(written).items():
        if not isinstance(letter, str):
            continue
        free = _CARDS[letter]
        if suited:
            free = tuple(card for card in free if card not in suited)
        if count > len(free):
            count += len(_CARDS[letter]) - len(free)
            raise CardError(f"{_checks.show(cards)} has {count} of {letter}, more than a deck")
        read += free[:count]
    return tuple(read)
