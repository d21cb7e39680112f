"""Where a round's cards have gone, as one seat knows it.

A packet is a number of cards that moved together. A mix takes in packets and gives out others,
unseen: the shuffle is mix 0, and a hand that lays cards face down is another. So each card has a
path from packet to packet. Sets of packets are bit masks, and time is the number of the last mix.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from ...cards import Card

Place: TypeAlias = Hashable
"""A hand's number, or the name of a pile."""
Contents: TypeAlias = dict[int, list[int]]
"""Each packet's cards, by their indexes in the trail."""

ASIDE, OPEN, LAID = "aside", "open", "laid"
"""Dealt to nobody, face down; dealt to nobody, face up; laid face down from a hand."""


class Sighting(NamedTuple):
    time: int
    packets: int
    cards: Counter[Card]
    whole: bool
    """Whether the packets have no other card."""


class Dealt(NamedTuple):
    packet: int
    positions: Sequence[int]
    cards: Sequence[Card] | None


class Order(NamedTuple):
    """Cards that were seen in the order of their dealing."""

    deals: int
    """How many there had been."""
    cards: Sequence[Card]
    new: list[Card]
    """Those that had not been seen before."""


def mask_of(packets: Iterable[int]) -> int:
    return sum([1 << packet for packet in packets])


class Trail:
    """A played card stays in its hand's packets, so that play adds no mixes."""

    def __init__(self, deck: Sequence[Card], discards: Sequence[Card]) -> None:
        self.cards = sorted((*deck, *discards))
        """A card is known by its index here, so twins are two."""
        self.twins = len({*self.cards}) < len(self.cards)
        self.sizes: list[int] = []
        self.inputs: list[list[int]] = [[]]
        self.outputs: list[list[int]] = [[]]
        self.deals: list[list[Dealt]] = []
        self.sightings: list[Sighting] = []
        self.limits: dict[tuple[frozenset[Card], int], int] = {}
        """The most of some cards that some packets have between them."""
        self.orders: list[Order] = []
        self.tangled = False
        """Whether cards that were laid face down have come back into play."""
        self._places: defaultdict[Place, list[int]] = defaultdict(list)
        self._played: defaultdict[Place, Counter[Card]] = defaultdict(Counter)
        self._seen: set[Card] = set()
        self._laid: set[int] = set()
        self._shuffle, self._left = 0, len(deck)
        self._undealt: set[int] = set()
        if discards:
            self._give(0, ASIDE, len(discards), discards)

    # What happens

    def start_deal(self, count: int) -> None:
        self.deal_rest(ASIDE)
        self.deals.append([])
        self._undealt = set(range(count))

    def deal(
        self, place: Place, positions: Sequence[int], cards: Sequence[Card] | None = None
    ) -> None:
        """The latest deal's cards at these positions. Give `cards` if the seat sees them."""
        if positions:
            self._undealt.difference_update(positions)
            self._left -= len(positions)
            packet = self._give(self._shuffle, place, len(positions), cards)
            self.deals[-1].append(Dealt(packet, positions, cards))

    def deal_rest(self, place: Place) -> None:
        self.deal(place, sorted(self._undealt))

    def move(
        self, source: Place, to: Place, count: int, cards: Sequence[Card] | None = None
    ) -> int:
        """Some cards of the holder's choice, which are the packet that this returns."""
        kept, played = self.size(source) - count, [*self._played.pop(source, Counter()).elements()]
        mix = self._mix(self._places.pop(source))
        if played:
            self._give(mix, object(), len(played), played)
        if kept:
            self._give(mix, source, kept)
        self._laid.add(packet := self._give(mix, to, count, cards))
        return packet

    def gather(self, source: Place, to: Place) -> None:
        """All the cards of a place."""
        self._places[to] += self._places.pop(source, [])
        self._played[to] += self._played.pop(source, Counter())

    def reshuffle(self, place: Place) -> None:
        """Its cards go back into the deck."""
        self.finish()
        back = self._places.pop(place, []) + self._places.pop("deck", [])
        self.tangled |= not self._laid.isdisjoint(back)
        self._shuffle, self._left = self._mix(back), sum(self.sizes[packet] for packet in back)

    def finish(self) -> None:
        self.deal_rest(ASIDE)
        if self._left:
            self._give(self._shuffle, "deck", self._left)

    # What the seat learns

    def size(self, place: Place) -> int:
        return sum([self.sizes[p] for p in self._places[place]]) - self._played[place].total()

    def holds(self, place: Place, cards: Sequence[Card], in_order: bool = False) -> None:
        if in_order and (new := [card for card in cards if card not in self._seen]):
            self.orders.append(Order(len(self.deals), cards, new))
        played, counts = self._played[place], Counter(cards)
        for card in counts:
            counts[card] += played[card]
        self._sight(self._places[place], counts)

    def splits(self, place: Place, cards: Sequence[Card]) -> None:
        """All that it holds, in the order of their coming, which tells each one's packet."""
        for packet in self._places[place]:
            self._sight([packet], Counter(cards[: self.sizes[packet]]))
            cards = cards[self.sizes[packet] :]

    def plays(self, place: Place, cards: Sequence[Card]) -> None:
        self.holds(place, cards)
        self._played[place].update(cards)

    def lacks(self, place: Place, cards: Iterable[Card]) -> None:
        for card in cards:
            self.at_most(place, (card,), 0)

    def at_most(self, place: Place, cards: Iterable[Card], count: int) -> None:
        """Of these cards together. Two such sets are the same, or else apart."""
        key = frozenset(cards), mask_of(self._places[place])
        count += sum([self._played[place][card] for card in key[0]])
        self.limits[key] = min(count, self.limits.get(key, count))

    def _mix(self, packets: list[int]) -> int:
        self.inputs.append(packets)
        self.outputs.append([])
        return len(self.inputs) - 1

    def _give(self, mix: int, place: Place, size: int, cards: Sequence[Card] | None = None) -> int:
        packet = len(self.sizes)
        self.sizes.append(size)
        self.outputs[mix].append(packet)
        self._places[place].append(packet)
        if cards is not None:
            self._sight([packet], Counter(cards))
        return packet

    def _sight(self, packets: list[int], cards: Counter[Card]) -> None:
        whole = cards.total() == sum([self.sizes[packet] for packet in packets])
        self.sightings.append(Sighting(len(self.inputs) - 1, mask_of(packets), cards, whole))
        self._seen.update(cards)
