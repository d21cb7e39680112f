"""Words and options that the forms of several games have."""

from itertools import permutations

from ...cards.card import SUIT_LETTERS
from ...cards.display import SUIT_SYMBOLS
from ...engine import Option
from ...engine.protocol import MOST_CHIPS
from ...text import Phrase

CHIPS, SOME_CHIPS = (0, MOST_CHIPS), (1, MOST_CHIPS)
NO_CAP = ("no cap", "不限", "不限")
OFF = ("off", "不用", "不用")

_SYMBOLS = dict(zip(SUIT_LETTERS, SUIT_SYMBOLS, strict=True))


def suit_order(unset: Phrase | None = None) -> Option:
    orders = {"".join(p): " > ".join(_SYMBOLS[s] for s in p) for p in permutations("shdc")}
    choices = {order: (text, text, text) for order, text in orders.items()}
    return Option(("Suit order", "花色大小", "花色大小"), choices=choices, unset=unset)
