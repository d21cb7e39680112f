"""Cards as views, events and JSON hold them."""

from collections.abc import Iterable

from .card import ALL_CARDS, Card

_TEXTS: dict[Card | None, str] = {card: str(card) for card in ALL_CARDS} | {None: "??"}


def card_texts(cards: Iterable[Card | None]) -> list[str]:
    """Such as ["As", "Kd"]. JSON would otherwise write them as ints."""
    return [_TEXTS[card] for card in cards] if cards else []
