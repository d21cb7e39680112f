"""A range: the combinations that a player may hold, each with a weight."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from operator import sub
from typing import TYPE_CHECKING, Any, NoReturn

from ... import _checks, _core
from ...errors import RangeError
from .. import holdings
from .hands import GRID, Combination, combination, indexes
from .mappings import MOST_KEYS, read_mapping, two_cards
from .picture import draw_grid
from .reading import read_range
from .terms import LEAST_WEIGHT
from .writing import mean_weight, write_grid, write_range

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ...cards import Cards
    from .arrays import Array

_SIZES = {"holdem": 2, "short_deck": 2, "omaha": 4, "omaha_hi_lo": 4}


@cache
def _arrays() -> Any:
    """A range from a text needs no NumPy, and an import statement is slow to run again."""
    from . import arrays

    return arrays


@cache
def _order() -> tuple[Combination, ...]:
    return tuple(map(combination, indexes()))


@cache
def _from_the_top() -> list[tuple[Combination, int]]:
    return list(zip(_order(), indexes(), strict=True))[::-1]


def _read_dict(given: dict[Any, Any]) -> dict[int, float] | Array:
    plain = type(given) is dict and len(given) <= MOST_KEYS
    array = _core.array_of_hands(given, LEAST_WEIGHT) if plain else None
    return read_mapping(given) if array is None else array


class Range:
    """Combinations with weights above 0 and up to 1, from a text such as "QQ+,AKs:0.5".

    It is also made from a mapping of hands to weights, or from an array as `weights` gives it.
    With game="omaha" the text names four-card hands, as in "AA**,KKQQds".
    A range never changes. Two are equal if they give each combination the same weight.
    """

    _size = 2  # cards in a hand
    _given: dict[int, float] | Array  # each other form is made when it is first needed

    def __init__(
        self, text: str | Range | Mapping[Any, float] | ArrayLike, game: str | None = None
    ) -> None:
        if game is not None and _SIZES[_checks.choice("game", game, _SIZES)] == 4:
            self._become_omaha(text)
            return
        if isinstance(text, str):
            given: dict[int, float] | Array = read_range(text, game)
        elif isinstance(text, dict):
            given = _read_dict(text)
        elif hasattr(text, "__array__") or isinstance(text, list | tuple):
            given = _arrays().read_array(text)
        elif isinstance(text, Range):
            if text._size == 4:
                if game is not None:
                    raise RangeError("an Omaha range cannot become a two-card range")
                self._become_omaha(text)
                return
            given = text._given
        elif isinstance(text, Mapping):
            given = read_mapping(text)
        else:
            wanted = "a text such as 'QQ+,AKs', a mapping or an array of weights"
            raise _checks.wrong_type("a range", wanted, text)
        if vars(self).setdefault("_given", given) is not given:
            raise AttributeError("a Range cannot be changed")

    def _become_omaha(self, text: object) -> None:
        """Choosing the class in `__new__` would slow the making of every other range."""
        from .omaha import OmahaRange, fields_of

        if vars(self):
            raise AttributeError("a Range cannot be changed")
        vars(self).update(fields_of(text))
        object.__setattr__(self, "__class__", OmahaRange)

    @cached_property
    def _weights(self) -> dict[int, float]:
        """By mask, in no fixed order."""
        return self._given if isinstance(self._given, dict) else _arrays().by_mask(self._given)

    @cached_property
    def _packed(self) -> _core.PackedRange:
        return _core.pack_range(self._weights)

    @cached_property
    def _array(self) -> Array:
        given = self._given
        return _core.array_of_masks(given, 0.0) if isinstance(given, dict) else given

    @cached_property
    def _items(self) -> list[tuple[Combination, float]]:
        weights = self._weights
        return [(cards, weights[mask]) for cards, mask in _from_the_top() if mask in weights]

    def weight(self, cards: Cards) -> float:
        """The weight of two cards, given in any form and order; 0 if the range lacks them."""
        return self._weights.get(two_cards(cards), 0.0)

    def weights(self) -> Array:
        """A new (1326,) array, in which cards a < b have the index b * (b - 1) // 2 + a."""
        return self._array.copy()

    @staticmethod
    def order() -> tuple[Combination, ...]:
        """The two cards at each index of `weights`, the higher first."""
        return _order()

    def items(self) -> list[tuple[Combination, float]]:
        """Each combination with its weight, from the highest cards down."""
        return self._items.copy()

    def matrix(self) -> tuple[tuple[float, ...], ...]:
        """The mean weight of each starting hand: aces first, suited above the diagonal."""
        return tuple(tuple(mean_weight(self._weights, hand) for hand in row) for row in GRID)

    def grid(self) -> str:
        """`matrix` as 13 lines of text, with a dot for each hand that the range lacks."""
        return write_grid(self._weights)

    def breakdown(self, board: Cards, dead: Cards | None = "") -> dict[str, float]:
        """The weighted share of each made hand and draw, among the combinations left unblocked."""
        return holdings.breakdown(self._weights, board, dead)

    def _repr_svg_(self) -> str:
        return draw_grid(self._weights)

    def __or__(self, other: Range) -> Range:
        """The greater weight of each combination."""
        return self._combined("|", other) if isinstance(other, Range) else NotImplemented

    def __and__(self, other: Range) -> Range:
        """The lesser weight of each combination."""
        return self._combined("&", other) if isinstance(other, Range) else NotImplemented

    def __sub__(self, other: Range) -> Range:
        """Each weight less the other's, down to 0."""
        return self._combined("-", other) if isinstance(other, Range) else NotImplemented

    def _combined(self, sign: str, other: Range) -> Range:
        result = object.__new__(Range)  # which, unlike a range that is given, may be empty
        vars(result)["_given"] = _arrays().combined(self._array, sign, other._array)
        return result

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

    def __reduce__(self) -> tuple[Any, tuple[Any, ...]]:
        return (Range, (str(self),)) if self else (sub, (Range("AA"), Range("AA")))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Range cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Range cannot be changed")
