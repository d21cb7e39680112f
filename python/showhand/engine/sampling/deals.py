"""Turns the contents of packets into deals, card by card."""

from ...cards import Card
from ...dealing.rng import Rng
from .chance import shuffled
from .trail import Contents, Trail


def write_deals(
    trail: Trail, contents: Contents, names: list[Card], rng: Rng
) -> tuple[list[list[Card]], dict[Card, Card]]:
    """The deals, and which cards must stand for which so that shown hands are in their order."""
    deals, packets = [], {}
    for number, parts in enumerate(trail.deals):
        placed: dict[int, Card] = {}
        for packet, positions, seen in parts:
            cards = seen or [names[index] for index in shuffled(contents[packet], rng)]
            placed.update(zip(positions, cards, strict=True))
            packets.update({(number, position): packet for position in positions})
        deals.append([placed[position] for position in range(len(placed))])
    renamed: dict[Card, Card] = {}
    for end, shown, new in () if trail.twins else trail.orders:
        came = {card: (d, p) for d in range(end) for p, card in enumerate(deals[d])}
        if not came.keys() >= {*shown}:
            continue
        # A card that was seen before has a past, so it can only move within its packet.
        for card, wanted in zip(shown, sorted(came[card] for card in shown), strict=True):
            if card not in new and packets[wanted] == packets[came[card]]:
                deal, other = deals[wanted[0]], deals[wanted[0]][wanted[1]]
                came[card], came[other] = wanted, came[card]
                deal[came[card][1]], deal[came[other][1]] = card, other
        renamed.update(zip(sorted(new, key=came.__getitem__), new, strict=True))
    return deals, renamed
