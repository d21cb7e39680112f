"""Cards: the value (`card`), reading and writing (`text`, `notations`) and names (`display`)."""

from __future__ import annotations

from .. import _core
from .card import ALL_CARDS, Card

__all__ = ["Card", "parse"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, SupportsIndex, TypeAlias

# As texts, since importing `typing` would slow the package's start.
Cards: TypeAlias = "str | int | Iterable[SupportsIndex | str]"
Notation: TypeAlias = "str | Mapping[Any, Any]"


def parse(cards: Cards, notation: Notation = "default") -> tuple[Card, ...]:
    """Reads a text, or a sequence of cards, numbers or card texts.

    `notation` is "default", "hex-rank", "nibble", "rank-major", "suit-major", "treys", "foxuc",
    "douzero", "rlcard", "uci", or a mapping from codes to cards. Repeats are kept, since a shoe has
    them; whatever scores cards refuses them.
    """
    if notation == "default":
        return _core.as_cards(cards)
    from .notations import decode

    return decode(cards, notation)


def _read_text(text: str) -> list[Card]:
    from .text import read_text

    return read_text(text)


_core.set_cards(ALL_CARDS, _read_text)
