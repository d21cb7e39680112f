"""What a seat may do once the bidding is over."""

from functools import lru_cache, partial
from typing import Any

from ... import _core
from ...cards import Card
from ...engine import Legal, Plain
from ...errors import IllegalAction
from .._shared.plays import Play, PlayList
from .._shared.shedding import PlayOrPass, Plays, too_low
from .moves import KINDS

# Quicker than `brief`, whose check the table's own plays do not need.
_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}
_SYNONYMS = {
    **dict.fromkeys(("出", "出牌"), "play"),
    **dict.fromkeys(("过", "過", "不出", "不要", "要不起"), "pass"),
}
DOUBLE = Legal(
    Plain("pass"),
    Plain("double"),
    synonyms={"加倍": "double"} | dict.fromkeys(("不加倍", "过", "過"), "pass"),
)


class _LeadOrOpen(PlayOrPass):
    __slots__ = ()

    def __init__(self, plays: Plays) -> None:
        super().__init__(plays, False, _SYNONYMS | {"明牌": "open"}, bare_ranks=True)
        self._choices["open"] = Plain("open")


def _hints(*asked: Any) -> PlayList:
    return PlayList(_core.doudizhu_hints(*asked), KINDS)


def plays(
    hand: tuple[Card, ...], table: Play | None, any_kickers: bool, wild: int, may_open: bool = False
) -> Legal:
    """`wild` has a bit for each wild rank."""
    target = (_NUMBERS[table.kind], table.strength, len(table.cards)) if table else None
    asked = _core.mask(hand), target, any_kickers, wild
    choice = Plays(
        hand,
        PlayList(_core.doudizhu_plays(*asked), KINDS),
        partial(read, any_kickers, wild),
        partial(_objection, table, target),
        partial(_hints, *asked),
    )
    if may_open:
        return _LeadOrOpen(choice)
    return PlayOrPass(choice, table is not None, _SYNONYMS, bare_ranks=True)


@lru_cache(maxsize=8)  # a play is read when it is picked, when it is accepted and when it is made
def read(any_kickers: bool, wild: int, cards: tuple[Card, ...]) -> list[Play]:
    return _core.doudizhu_readings(_core.mask(cards), any_kickers, wild, Play, KINDS)


def _objection(table: Play | None, target: Any, play: Play) -> IllegalAction | None:
    kind, cards, strength = play
    if table is None or _core.doudizhu_beats((_NUMBERS[kind], strength, len(cards)), target):
        return None
    return too_low(play, table)
