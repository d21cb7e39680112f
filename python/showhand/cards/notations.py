"""The notations of other programs, in both directions. None is ever guessed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from .. import _checks, _core
from .._checks import show
from ..errors import CardError
from .card import ALL_CARDS, Card
from .codes import DOUZERO_LETTERS, Code, codes
from .own_notation import OwnNotation, whole_number
from .text import fold, unreadable, words

if TYPE_CHECKING:
    from . import Cards, Notation

NOTATIONS = (
    *("default", "hex-rank", "nibble", "rank-major", "suit-major", "treys"),
    *("foxuc", "douzero", "rlcard", "uci"),
)
# The notations whose cards may run together, and what one card of each is.
_PIECES = {
    "hex-rank": re.compile("..?"),
    "rlcard": re.compile(".10|..?"),
    "douzero": re.compile("^(?:1[0-9]|[23]0)$|10|."),
}
_WHOLE = re.compile(".+")


def encode(cards: Cards, notation: Notation = "default") -> tuple[Code, ...]:
    """Each card in a notation: a text or an int, or for "uci" a pair of suit and rank."""
    cards = _core.as_cards(cards)
    known: Mapping[Card, Code]
    if isinstance(notation, Mapping):
        known = OwnNotation(notation).codes
    else:
        known = _codes(_checks.choice("notation", notation, NOTATIONS))
    for index, card in enumerate(cards):
        if card in known:
            continue
        if isinstance(notation, str):
            raise CardError(f"joker {card} at index {index}: {notation} has no jokers")
        raise CardError(f"{card} at index {index} has no code in this notation")
    return tuple(known[card] for card in cards)


def format_cards(cards: Cards, notation: Notation = "default") -> str:
    """The cards as one text, which `parse` reads back in the same notation."""
    written: tuple[Any, ...] = encode(cards, notation)
    if notation == "douzero":
        return "".join(DOUZERO_LETTERS[code] for code in written)
    if notation == "uci":
        return ",".join(f"{suit},{rank}" for suit, rank in written)
    form = "0x{:02X}" if notation in ("nibble", "foxuc") else "{}"
    return " ".join(map(form.format, written))


def decode(cards: Cards, notation: Notation) -> tuple[Card, ...]:
    if isinstance(notation, Mapping):
        found = _decode_own(cards, OwnNotation(notation))
    elif _checks.choice("notation", notation, NOTATIONS) == "uci":
        found = _decode_pairs(cards)
    elif isinstance(cards, str):
        found = _decode_text(cards, notation)
    else:
        found = (_decode_item(item, index, notation) for index, item in _items(cards))
    result = tuple(islice(found, _core.MOST_CARDS + 1))
    if len(result) > _core.MOST_CARDS:
        raise CardError(f"more than {_core.MOST_CARDS} cards")
    if notation == "douzero":
        return tuple(_rotate_suits(result))
    return result


@cache
def _codes(notation: str) -> dict[Card, Code]:
    return dict(zip(ALL_CARDS, codes(notation), strict=False))


@cache
def _cards(notation: str) -> dict[Code, Card]:
    found: dict[Code, Card] = {}
    for card, code in _codes(notation).items():
        found.setdefault(code.lower() if isinstance(code, str) else code, card)
    if notation == "douzero":
        found |= {letter.lower(): found[code] for code, letter in DOUZERO_LETTERS.items()}
    if notation == "rlcard":
        found |= {f"{suit}10": found[f"{suit}t"] for suit in "cdhs"}
    return found


def _items(cards: object) -> Iterator[tuple[int, Any]]:
    return enumerate(cards if isinstance(cards, Iterable) else (cards,))


def _look_up(word: str, notation: str) -> Card | None:
    known, number = _cards(notation), whole_number(word)
    return known.get(word, None if number is None else known.get(number))


def _decode_text(text: str, notation: str) -> Iterator[Card]:
    for offset, word in words(text):
        for piece in _PIECES.get(notation, _WHOLE).finditer(word):
            if (card := _look_up(piece[0], notation)) is None:
                why = f"is not a card in {notation} notation"
                raise unreadable(text, offset + piece.start(), why)
            yield card


def _decode_item(item: object, index: int, notation: str) -> Card:
    if isinstance(item, Card):
        return item
    if isinstance(item, str):
        card = _look_up(fold(item).strip(), notation)
    else:
        card = _cards(notation).get(_checks.integer(f"the card at index {index}", item))
    if card is None:
        raise CardError(f"{show(item)} at index {index} is not a card in {notation} notation")
    return card


def _rotate_suits(cards: tuple[Card, ...]) -> Iterator[Card]:
    """Gives each repeat of a card the next suit, so that ranks alone make distinct cards."""
    seen: Counter[Card] = Counter()
    for card in cards:
        while not card.is_joker and seen[card] > min(seen[c] for c in _of_rank(card)):
            card = _of_rank(card)[(card.suit + 1) % 4]
        seen[card] += 1
        yield card


def _of_rank(card: Card) -> tuple[Card, ...]:
    return ALL_CARDS[4 * card.rank : 4 * card.rank + 4]


def _decode_own(cards: Cards, notation: OwnNotation) -> Iterator[Card]:
    why = "is not a code of this notation"
    if isinstance(cards, str):
        if (card := notation.card(cards)) is not None:  # a code may hold spaces
            yield card
            return
        for offset, word in words(cards):
            if (card := notation.card(cards[offset : offset + len(word)])) is None:
                raise unreadable(cards, offset, why)
            yield card
        return
    for index, item in _items(cards):
        if not isinstance(item, str | Card):
            item = _checks.integer(f"the card at index {index}", item)
        if (card := item if isinstance(item, Card) else notation.card(item)) is None:
            raise CardError(f"{show(item)} at index {index} {why}")
        yield card


def _decode_pairs(cards: Cards) -> Iterator[Card]:
    """Suits and ranks in turn, flat or in pairs."""
    items = _items([word for _, word in words(cards)] if isinstance(cards, str) else cards)
    for index, item in items:
        if isinstance(item, Card):
            yield item
            continue
        if isinstance(item, Iterable) and not isinstance(item, str):
            pair = tuple(islice(item, 3))
        else:
            pair = (item, *(rank for _, rank in islice(items, 1)))
        numbers: Any = tuple(
            whole_number(part.strip())
            if isinstance(part, str)
            else _checks.integer(f"the card at index {index}", part)
            for part in pair
        )
        if (card := _cards("uci").get(numbers)) is None:
            raise CardError(
                f"{show(list(pair))} at index {index} is not a card in uci notation, "
                "which is a suit from 1 to 4 and then a rank from 1 to 13"
            )
        yield card
