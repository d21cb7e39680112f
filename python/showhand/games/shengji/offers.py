"""The kitties and plays that the environments list, out of what may be millions of legal ones."""

from collections.abc import Iterator, Sequence
from itertools import product

from ...cards import Card
from ...engine import Action
from .choices import Follows, Units
from .order import POINTS, TRUMPS, Hand, Order
from .state import KITTY

MOST_FOLLOWS = 32


def burials(order: Order, hand: Hand) -> Iterator[Hand]:
    """Each way to share the kitty among the side suits, of their lowest cards or their cheapest."""
    for per_point in (0, 4):
        suits = order.by_suit(sorted(hand, key=lambda c: (_height(order, c, per_point), c)))
        if len(hand) - len(suits.get(TRUMPS, ())) >= KITTY:
            suits.pop(TRUMPS, None)
        for counts in product(*(range(min(len(suit), KITTY) + 1) for suit in suits.values())):
            if sum(counts) == KITTY:
                shares = zip(suits.values(), counts, strict=True)
                yield tuple(card for suit, count in shares for card in suit[:count])


def leads(order: Order, hand: Hand, throws: bool) -> Iterator[Hand]:
    """Every unit; and as throws a suit's cards, or its pairs, from the top down to any of them."""
    yield from Units(order, hand).listed
    down = sorted(set(hand), key=lambda card: (-order.steps[card], card))
    for suit in order.by_suit(down).values() if throws else ():
        for count in range(1, len(suit) + 1):
            cards = tuple(card for card in hand if card in suit[:count])
            yield cards
            if pairs := tuple(card for card in cards if cards.count(card) == 2):
                yield pairs


def follows(order: Order, hand: Hand, lead: Hand) -> Iterator[Hand]:
    """All, if they are few or single. Else the units that fit, and three ways from each suit."""
    legal = Follows(order, hand, lead)
    if len(lead) == 1 or len(legal) <= MOST_FOLLOWS:
        yield from (legal[index].cards for index in range(len(legal)))
        return
    yield from (unit for unit in Units(order, hand).listed if not legal._objection(unit))
    suits, led = order.by_suit(hand), order.suits[lead[0]]
    for first in [led] if len(suits.get(led, ())) >= len(lead) else suits.keys() - {led}:
        for sign, per_point in ((1, 4), (1, -4), (-1, 0)):  # cheap, rich in points, and high
            wishes = _wishes(order, hand, first, sign, per_point)
            yield order.preferred(lead, wishes, ruff=first == TRUMPS and led not in suits)


def in_order(kind: str, order: Order, groups: Iterator[Hand]) -> list[Action]:
    """Each once, as the core sorts them: by the mask of their cards, and then of their pairs."""
    found = {_masks(cards): cards for cards in groups}
    return [Action(kind, None, order.sorted(found[key])) for key in sorted(found)]


def _height(order: Order, card: Card, per_point: int) -> int:
    return order.steps[card] + per_point * POINTS[card]


def _wishes(order: Order, hand: Hand, first: int, sign: int, per_point: int) -> Sequence[Card]:
    def key(card: Card) -> tuple[bool, bool, int, Card]:
        suit = order.suits[card]
        return suit != first, suit == TRUMPS, sign * _height(order, card, per_point), card

    return sorted(hand, key=key)


def _masks(cards: Hand) -> tuple[int, int]:
    once = twice = 0
    for card in cards:
        bit = 1 << 16 * (card & 3) + (card >> 2)
        once, twice = once | bit, twice | once & bit
    return once, twice
