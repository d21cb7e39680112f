"""What two-card ranges and Omaha ranges have in common."""

from __future__ import annotations

from collections.abc import Iterator
from operator import sub
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NoReturn, Self, TypeVar

from ...errors import RangeError

if TYPE_CHECKING:
    from ...cards import Cards

_Hand = TypeVar("_Hand")


class BaseRange(Generic[_Hand]):
    """Hands with weights above 0 and up to 1. It never changes, so `__new__` makes it whole."""

    _size: ClassVar[int]  # cards in a hand

    def weight(self, cards: Cards) -> float:
        raise NotImplementedError

    def items(self) -> list[tuple[_Hand, float]]:
        raise NotImplementedError

    def _combined(self, sign: str, other: Self) -> Self:
        raise NotImplementedError

    def __or__(self, other: Self) -> Self:
        """The greater weight of each hand."""
        return self._combined("|", other) if self._is_like(other) else NotImplemented

    def __and__(self, other: Self) -> Self:
        """The lesser weight of each hand."""
        return self._combined("&", other) if self._is_like(other) else NotImplemented

    def __sub__(self, other: Self) -> Self:
        """Each weight less the other's, down to 0."""
        return self._combined("-", other) if self._is_like(other) else NotImplemented

    def _is_like(self, other: object) -> bool:
        if isinstance(other, BaseRange) and other._size != self._size:
            raise RangeError("an Omaha range and a two-card range cannot be combined")
        return isinstance(other, BaseRange)

    def __iter__(self) -> Iterator[_Hand]:
        return (cards for cards, _ in self.items())

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __reduce__(self) -> tuple[Any, tuple[Any, ...]]:
        """No text gives an empty range."""
        kind: Any = type(self)
        return (kind, (str(self),)) if self else (sub, (kind("AA"), kind("AA")))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Range cannot be changed")
