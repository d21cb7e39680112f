"""The functions of `showhand.doudizhu`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ... import _checks, _core
from ...errors import CardError
from .._shared.plays import Play, PlayList, brief, no_play
from .._shared.written import check_spelling, event_cards, letter_of, read_cards

if TYPE_CHECKING:
    from ...cards import Cards, Notation

KINDS = _core.DOUDIZHU_KINDS
RANKS = "3456789TJQKA2"
"""By strength. Any of them may be wild."""
MOST_WILD_HAND = 20  # cards; each further one could double the plays

Wild: TypeAlias = str | Sequence[str] | None
"""One or two ranks, as "7", "7 10" or a view's `wild`."""
_Brief: TypeAlias = tuple[int, int, int]


def readings(
    cards: Cards, *, any_kickers: bool = False, wild: Wild = None, notation: Notation = "default"
) -> list[Play]:
    """Every way to read all these cards as one play; none if they are no play.

    There can be several with `any_kickers`, which lets a plane or a quad carry any cards, and with
    `wild` ranks. Then the likeliest meaning is the first.
    """
    mask = _core.mask(read_cards(cards, notation))
    _checks.flag("any_kickers", any_kickers)
    return _core.doudizhu_readings(mask, any_kickers, read_wild(wild), Play, KINDS)


def beats(
    play: Play | Mapping[str, Any] | Cards,
    other: Play | Mapping[str, Any] | Cards,
    *,
    any_kickers: bool = False,
    wild: Wild = None,
    notation: Notation = "default",
) -> bool:
    """Whether `play`, in some reading, beats `other`. Cards that are no play raise CardError."""
    check_spelling(play, other, notation)
    target = _to_beat(other, any_kickers, wild, notation)
    return any(
        _core.doudizhu_beats(brief(p, KINDS), target)
        for p in _as_plays(play, any_kickers, wild, notation)
    )


def plays(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    any_kickers: bool = False,
    wild: Wild = None,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The hand's plays that beat `to_beat`, or all of them, by kind, size and strength.

    Each set of ranks appears once for each reading, with the hand's lowest suits.
    """
    asked = _question(hand, to_beat, any_kickers, wild, notation)
    return PlayList(_core.doudizhu_plays(*asked), KINDS)


def hints(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None = None,
    *,
    any_kickers: bool = False,
    wild: Wild = None,
    notation: Notation = "default",
) -> Sequence[Play]:
    """The same plays as `plays`, in the order that a 提示 button offers them."""
    asked = _question(hand, to_beat, any_kickers, wild, notation)
    return PlayList(_core.doudizhu_hints(*asked), KINDS)


def _question(
    hand: Cards,
    to_beat: Play | Mapping[str, Any] | Cards | None,
    any_kickers: bool,
    wild: Wild,
    notation: Notation,
) -> tuple[int, _Brief | None, bool, int]:
    """The arguments of the core's listings."""
    _checks.flag("any_kickers", any_kickers)
    check_spelling(hand, to_beat, notation)
    target = None if to_beat is None else _to_beat(to_beat, any_kickers, wild, notation)
    cards, ranks = read_cards(hand, notation), 0 if wild is None else read_wild(wild)
    if ranks and len(cards) > MOST_WILD_HAND:
        raise CardError(
            f"with wild ranks a hand has at most {MOST_WILD_HAND} cards, not {len(cards)}"
        )
    return _core.mask(cards), target, any_kickers, ranks


def read_wild(wild: Wild) -> int:
    """A bit for each wild one of RANKS."""
    if wild is None:
        return 0
    texts = isinstance(wild, list | tuple) and all(isinstance(rank, str) for rank in wild)
    if not (texts or isinstance(wild, str)):
        raise _checks.wrong_type("wild", 'one or two ranks, such as "7" or ["7", "K"]', wild)
    try:
        ranks = [letter_of(card) for card in read_cards(wild)]
    except CardError as error:
        raise CardError(f"wild: {error}") from None
    if len(ranks) > 2 or len(set(ranks) & set(RANKS)) < len(ranks):
        raise CardError(
            f"wild must be one or two different ranks, and no joker, not {_checks.show(wild)}"
        )
    return sum(1 << RANKS.index(rank) for rank in ranks)


def _as_plays(
    given: Play | Mapping[str, Any] | Cards, any_kickers: bool, wild: Wild, notation: Notation
) -> list[Play]:
    if isinstance(given, Mapping):
        cards = event_cards(given)
        if "kind" not in given or "strength" not in given:
            return _as_plays(cards, any_kickers, wild, "default")
        given = Play(str(given["kind"]), cards, _checks.integer("strength", given["strength"]))
    if isinstance(given, Play):  # which may be another game's, or made by hand
        for play in readings(given.cards, any_kickers=True, wild=wild):
            if (play.kind, play.strength) == (given.kind, given.strength):
                return [given]
        raise CardError(f"{given} is not a play of this game; take one from `readings`")
    cards = read_cards(given, notation)
    if found := readings(cards, any_kickers=any_kickers, wild=wild):
        return found
    raise no_play(cards)


def _to_beat(
    given: Play | Mapping[str, Any] | Cards, any_kickers: bool, wild: Wild, notation: Notation
) -> _Brief:
    first, *others = _as_plays(given, any_kickers, wild, notation)
    if others:
        raise CardError(
            f"the play to beat can be read in {1 + len(others)} ways; pass one of `readings`"
        )
    return brief(first, KINDS)
