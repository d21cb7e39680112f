"""Draws cards: in small boxes where the terminal can, and otherwise in a line of text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from ...cards import Card
from ...cards.display import SUIT_SYMBOLS, card_name
from .output import card_style
from .screen import Screen

# The corners, clockwise from the top left, then the two edges.
_HEAVY, _LIGHT = tuple("┏┓┛┗━┃"), tuple("┌┐┘└─│")


def can_box(screen: Screen) -> bool:
    return screen.draws("".join(_HEAVY + _LIGHT) + SUIT_SYMBOLS)


def inline(screen: Screen, cards: Iterable[Card]) -> Text:
    """The cards as a line of words, as `eval` writes them."""
    return Text(" ").join(Text(screen.printer.face(card), card_style(card)) for card in cards)


def boxed(screen: Screen, cards: Sequence[Card], playing: Iterable[Card] | None = None) -> Text:
    """Three lines of boxes. Cards that are `playing`, by default all, are heavy and the rest dim.

    Of several copies of a card, only as many stand out as `playing` has.
    """
    left = Counter(cards if playing is None else playing)
    lines = [Text(), Text(), Text()]
    for card in cards:
        for line, part in zip(lines, _box(screen, card, left[card] > 0), strict=True):
            line.append(part)
        left[card] -= 1
    return Text("\n", no_wrap=True).join(lines)


def _box(screen: Screen, card: Card, plays: bool) -> tuple[Text, Text, Text]:
    face = screen.printer.face(card) if card.is_joker else card_name(card, style="symbol")
    face = " " * (3 - cell_len(face)) + face
    top_left, top_right, bottom_right, bottom_left, across, down = _HEAVY if plays else _LIGHT
    edge = across * cell_len(face)
    frame = "" if plays else "dim"
    ink = f"{card_style(card)} {'bold' if plays else 'not bold dim'}"
    return (
        Text(top_left + edge + top_right, frame),
        Text.assemble((down, frame), (face, ink), (down, frame)),
        Text(bottom_left + edge + bottom_right, frame),
    )
