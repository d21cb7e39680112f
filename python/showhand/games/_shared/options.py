"""Options and words that several games have."""

from itertools import permutations
from typing import Any

from ...cards.card import SUIT_LETTERS
from ...cards.display import SUIT_SYMBOLS
from ...cards.groups import read_suit_order
from ...engine import option
from ...engine.protocol import MOST_CHIPS
from ...text import Phrase

NO_CAP: Phrase = ("no cap", "不限", "不限")
OFF: Phrase = ("off", "不用", "不用")
ANTE: Phrase = ("Ante", "底注", "底注")
DECKS: Phrase = ("Decks", "几副牌", "幾副牌")
LEAST_BET: Phrase = ("Least bet", "最小下注", "最小下注")
LARGEST_BET: Phrase = ("Largest bet", "最大下注", "最大下注")
SCORING: Phrase = ("Scoring", "计分", "計分")

_SYMBOLS = dict(zip(SUIT_LETTERS, SUIT_SYMBOLS, strict=True))


def untranslated(text: str) -> Phrase:
    return text, text, text


_ORDERS = {
    "".join(p): untranslated(" > ".join(map(_SYMBOLS.__getitem__, p))) for p in permutations("shdc")
}


def suit_order_option(default: object = None, **more: Any) -> Any:
    label = ("Suit order", "花色大小", "花色大小")
    return option(default, label, choices=_ORDERS, read=lambda _, v: read_suit_order(v), **more)


def chips_option(default: object, label: Phrase, least: int = 0, **more: Any) -> Any:
    return option(default, label, bounds=(least, MOST_CHIPS), **more)


def cap_option(
    label: Phrase, least: int = 1, most: int = MOST_CHIPS, *, floor: str = "", **more: Any
) -> Any:
    """A limit that is off by default. It may not be under the option that `floor` names."""
    limits = (lambda game: (getattr(game, floor), most)) if floor else None
    return option(None, label, bounds=(least, most), limits=limits, unset=NO_CAP, **more)


def players_option(seats: int) -> Any:
    """For a game that takes no other number."""
    return option(seats, bounds=(seats, seats))


def stacks_option(default: tuple[int, ...] | None, fewest: int, most: int) -> Any:
    return option(default, entries=(fewest, most), limits=lambda g: (g.least_stack, MOST_CHIPS))


def seat_option(default: object = None, **more: Any) -> Any:
    return option(default, limits=lambda game: (0, game.seats - 1), **more)


def button_option(default: int | None = None) -> Any:
    """The dealer's seat: None is the last, so that seat 0 begins."""
    return seat_option(default, usual=lambda game: game.seats - 1)
