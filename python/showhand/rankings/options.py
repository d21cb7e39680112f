"""What describes a ranking before it is built: its options, their defaults and their checks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from .. import _checks, _core
from ..cards.card import ALL_CARDS, SUIT_LETTERS
from ..cards.groups import ranks_text, read_ranks, read_suit_order
from .categories import AnyCategory


@dataclass(frozen=True)
class Built:
    rules: _core.Rules
    categories: Sequence[AnyCategory]
    """Worst first."""
    low: bool = False
    """Whether unmatched cards are put into words as a low."""
    kickers: bool = True
    suit_bits: int = 0
    """How many of a strength's lowest bits only break ties by suit."""
    bits: int = 30
    """No strength needs more than these."""


@dataclass(frozen=True)
class Option:
    default: object
    """A value, or a function of the options before this one."""
    check: Callable[[str, Any], object]
    """Takes the option's name and a value, and gives that value's one spelling."""


@dataclass(frozen=True)
class Recipe:
    options: Mapping[str, Option]
    build: Callable[..., Built]
    """Takes the ranking's name, and the checked options by keyword."""


def flag(default: bool) -> Option:
    return Option(default, _checks.flag)


def one_of(allowed: tuple[str, ...], default: object) -> Option:
    return Option(default, partial(_checks.choice, allowed=allowed))


def suit_order(default: str | None) -> Option:
    return Option(
        default, lambda _, value: None if value is default is None else read_suit_order(value)
    )


WILD = Option(
    None, lambda name, value: None if value is None else ranks_text(read_ranks(name, value)) or None
)


def suit_values(order: str) -> list[int]:
    """0 (worst) to 3 for clubs, diamonds, hearts and spades."""
    return [3 - order.index(letter) for letter in SUIT_LETTERS]


def wild_mask(wild: str | None) -> int:
    ranks = read_ranks("wild", wild or "")
    return _core.mask(card for card in ALL_CARDS if card.rank in ranks)
