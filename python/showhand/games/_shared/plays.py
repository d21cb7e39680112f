"""What the shedding games share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from . import _core
from .cards import Card
from .errors import CardError


class Play(NamedTuple):
    """Cards as a shedding game reads them."""

    kind: str
    cards: tuple[Card, ...]
    strength: int
    """Among plays of one kind and size, higher wins."""

    def __str__(self) -> str:
        return f"{self.kind.replace('_', ' ')} {' '.join(map(str, self.cards))}"


class PlayList(Sequence[Play]):
    """Plays as the core listed them. A Play object is made when it is looked at."""

    __slots__ = ("_kinds", "_packed")

    def __init__(self, packed: bytes, kinds: tuple[str, ...]) -> None:
        self._packed, self._kinds = packed, kinds

    def __len__(self) -> int:
        return len(self._packed) // _core.PLAY_BYTES

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        start = range(0, len(self._packed), _core.PLAY_BYTES)[index]
        packed = self._packed[start : start + _core.PLAY_BYTES]
        return _core.unpack_plays(packed, Play, self._kinds)[0]

    def __iter__(self) -> Iterator[Play]:
        return iter(_core.unpack_plays(self._packed, Play, self._kinds))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | PlayList) and list(self) == list(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (tuple(self),)

    def __repr__(self) -> str:
        return repr(list(self))


def brief(play: Play, kinds: tuple[str, ...]) -> tuple[int, int, int]:
    """A play as the core takes it."""
    if play.kind not in kinds:
        raise CardError(f"{play} is not a play of this game")
    return kinds.index(play.kind), play.strength, len(play.cards)


def no_play(cards: Sequence[Card]) -> CardError:
    return CardError(f"{' '.join(map(str, cards[:24])) or 'no card'} is not a play")
