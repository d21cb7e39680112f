"""Cards as views, events and JSON hold them."""

from .._core import card_texts, set_card_texts
from .card import ALL_CARDS

__all__ = ["card_texts"]

set_card_texts((*map(str, ALL_CARDS), "??"))
