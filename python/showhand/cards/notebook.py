"""Cards as HTML, which is how notebooks show them."""

from collections.abc import Iterable
from html import escape

from .display import card_svg


def cards_html(cards: Iterable[int], caption: str = "") -> str:
    """A row of cards above a caption, which stays text."""
    size = 'width="100" height="140"', 'width="60" height="84"'
    row = " ".join(card_svg(card).replace(*size, 1) for card in cards)
    return f"<div>{row}</div>" + (f"<div>{text_html(caption)}</div>" if caption else "")


def text_html(value: object) -> str:
    """The classes keep MathJax from reading a name with dollar signs as a formula."""
    return f'<span class="tex2jax_ignore mathjax_ignore">{escape(str(value))}</span>'
