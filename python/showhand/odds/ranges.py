"""A range: the two-card combinations that a player may hold, each with a weight."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NoReturn, final

from .. import _checks, _core
from ..errors import CardError
from .range_hands import GRID, Combination, combination
from .range_reading import read_range
from .range_writing import mean_weight, write_grid, write_range

if TYPE_CHECKING:
    from ..cards import Cards


@final
class Range:
    """Combinations with weights above 0 and up to 1, from a text such as "QQ+,AKs:0.5".

    A range never changes. Two are equal if they give each combination the same weight.
    """

    __slots__ = ("_packed", "_weights")
    _weights: dict[int, float]  # by mask, in no fixed order
    _packed: _core.PackedRange  # the same, as the core reads them

    def __init__(self, text: str | Range) -> None:
        if not isinstance(text, str | Range):
            raise _checks.wrong_type("a range", "a text such as 'QQ+,AKs'", text)
        weights = read_range(text) if isinstance(text, str) else text._weights
        object.__setattr__(self, "_weights", weights)
        object.__setattr__(self, "_packed", _core.pack_range(weights))

    def weight(self, cards: Cards) -> float:
        """The weight of two cards, given in any form and order; 0 if the range lacks them."""
        mask = _core.mask(cards)
        if mask.bit_count() != 2:
            raise CardError(f"a combination has 2 cards, not {mask.bit_count()}")
        return self._weights.get(mask, 0.0)

    def items(self) -> list[tuple[Combination, float]]:
        """Each combination with its weight, from the highest cards down."""
        pairs = ((combination(mask), weight) for mask, weight in self._weights.items())
        return sorted(pairs, reverse=True)

    def matrix(self) -> tuple[tuple[float, ...], ...]:
        """The mean weight of each starting hand: aces first, suited above the diagonal."""
        return tuple(tuple(mean_weight(self._weights, hand) for hand in row) for row in GRID)

    def grid(self) -> str:
        """`matrix` as 13 lines of text, with a dot for each hand that the range lacks."""
        return write_grid(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[Combination]:
        return (cards for cards, _ in self.items())

    def __contains__(self, cards: Cards) -> bool:
        return self.weight(cards) > 0

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        return write_range(self._weights)

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"

    def __reduce__(self) -> tuple[type[Range], tuple[str]]:
        return Range, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Range cannot be changed")
