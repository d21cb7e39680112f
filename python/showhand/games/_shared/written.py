"""Reads the cards of a shedding game, where a text may give ranks without suits."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ... import _core
from ..._checks import show
from ...cards import Card, Cards, Notation, parse
from ...cards.card import ALL_CARDS, RANK_LETTERS
from ...cards.suitless import read_suitless
from ...cards.text import fold, unreadable
from ...errors import CardError

LETTERS = RANK_LETTERS + "BR"

_RANK = "(?:10|[2-9tjqka])"
_BARE = re.compile(f"{_RANK}|[br]")
_DIAMOND = re.compile(f"{_RANK}d")
_OTHER_SUIT = re.compile(f"{_RANK}[chs]")
_RLCARD_JOKER = re.compile(r"(?<![^\s,])[br]j(?![^\s,])")
_JOKER_AND_DEUCE = re.compile(f"x2(?={_RANK}(?![cdhs♠-♧]))")
_DOUZERO = "if X and D are the jokers, use notation='douzero'"


def letter_of(card: Card) -> str:
    return LETTERS[card.rank + card.suit * card.is_joker]


def read_cards(
    cards: Cards, notation: Notation = "default", decks: int = 1, pack: tuple[Card, ...] = ALL_CARDS
) -> tuple[Card, ...]:
    """For a game in which suits do not count. A bare rank gets the lowest suit still free."""
    text = cards if isinstance(cards, str) else join_ranks(cards)
    written: Sequence[Card | str]
    if notation == "douzero":
        written = [letter_of(card) for card in parse(cards, notation)]
    elif text is not None and notation == "default":
        written = read_written(text)
    elif text is not None and notation == "rlcard" and not re.search("[cdhs]|[br]j", fold(text)):
        written = read_written(text)  # RLCard's 斗地主 writes ranks alone
    else:
        return parse(cards, notation)
    found, short = take(written, pack * decks)
    if short:
        count = sum((w if isinstance(w, str) else letter_of(w)) == short for w in written)
        supply = "a deck" if decks == 1 else f"{decks} decks"
        whose = "" if pack is ALL_CARDS else " of this game"
        raise CardError(f"{show(cards)} has {count} of {short}, more than {supply}{whose}")
    return found


def read_suited(cards: Cards, notation: Notation) -> tuple[Card, ...]:
    """For a game in which suits count, so that none may be made up."""
    if notation == "douzero":
        raise CardError("douzero notation has no suits, and they count in this game")
    return parse(cards, notation)


def check_spelling(cards: object, others: object, notation: Notation) -> None:
    """A lone HJ is a jack or a joker, and only the call's other cards can tell which."""
    if others is not None and notation == "default":
        _core.refuse_foreign_jokers(cards, others)


def join_ranks(cards: object) -> str | None:
    """A list of texts as one text, if some are bare ranks and each of the others is one card."""
    if not isinstance(cards, list | tuple) or len(cards) > _core.MOST_CARDS:
        return None
    if not all(isinstance(item, str) for item in cards):
        return None
    suited = [item for item in cards if not _BARE.fullmatch(fold(item).strip())]
    if len(suited) == len(cards):
        return None
    try:
        return " ".join(str(Card(item)) if item in suited else item for item in cards)
    except CardError:
        return None


def read_written(text: str) -> list[Card | str]:
    """A Card for each suited card, and one of LETTERS for each bare rank."""
    folded = fold(text)
    if found := _RLCARD_JOKER.search(folded):
        why = "may be one joker, or a joker and a jack; use notation='rlcard', or write them apart"
        raise unreadable(text, found.start(), why)
    try:
        written = read_suitless(text, LETTERS)
    except CardError as error:
        if re.fullmatch(r"[\s,0-9tjqkaxd]*", folded) and re.search("[xd]", folded):
            raise CardError(f"{error}; {_DOUZERO}") from None
        raise
    if ("d" in folded or "x" in folded) and any(isinstance(item, str) for item in written):
        _check_jokers(text, folded)
    return written


def take(
    written: Sequence[Card | str], supply: Iterable[Card], first: Card | None = None
) -> tuple[tuple[Card, ...], str]:
    """The cards, with the supply's lowest for bare ranks; and a rank that runs short, or "".

    `first` is taken before the others of its rank.
    """
    cards = [item for item in written if not isinstance(item, str)]
    free = list(supply)
    for card in cards:
        if card in free:
            free.remove(card)
    free.sort(key=None if first is None else lambda card: (card != first, card))
    for letter, count in Counter(item for item in written if isinstance(item, str)).items():
        place = LETTERS.index(letter)
        low, high = (4 * place, 4 * place + 4) if place < 13 else (39 + place, 40 + place)
        fitting = [card for card in free if low <= card < high]
        if count > len(fitting):
            return (), letter
        cards += fitting[:count]
    return tuple(cards), ""


def event_cards(event: Mapping[str, Any]) -> tuple[Card, ...]:
    """The cards of a `play` event, such as a view's `to_beat`."""
    if "cards" not in event:
        raise CardError(f'{show(event)} is not a play: it has no "cards"')
    return _core.as_cards(event["cards"])


def _check_jokers(text: str, folded: str) -> None:
    """Among bare ranks, DouZero's jokers would pass for parts of other cards."""
    if "x1" not in folded and (found := _JOKER_AND_DEUCE.search(folded)):
        raise unreadable(text, found.start(), f"may start with one card or two; {_DOUZERO}")
    if _OTHER_SUIT.search(folded):
        return
    for found in _DIAMOND.finditer(folded):
        start, end = found.span()
        beside = folded[max(start - 1, 0) : start] + folded[end : end + 1]
        if text[end - 1].isupper() or re.search("[0-9tjqka]", beside):
            raise CardError(
                f"{show(text[start:end])} at character {start + 1} of {show(text)} may be a "
                f"diamond, or a rank and a joker; give every card a suit, or {_DOUZERO}"
            )
