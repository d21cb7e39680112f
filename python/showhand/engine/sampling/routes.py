"""Lays cards along a tangled trail, where the ways are too many to count."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import exp, log, log1p

from ...cards import Card
from ...dealing.rng import Rng
from .chance import shuffled, weighted
from .clues import NoSample
from .trail import Contents, Trail

_MOST_REPAIRS = 400_000
_WIDEST = 400  # mixes on each side of a fault; most repairs look at a dozen
# Logarithms of odds: against a packet that is full, for a place where the card was seen, and what
# either grows by in each round that it is still at fault.
_CROWDED, _SEEN, _GROWTH = 100.0, 250.0, 40.0
_NEVER = -1e300


@dataclass
class _Call:
    """So many copies of a card were seen among these packets."""

    time: int
    packets: frozenset[int]
    count: int
    pull: float


class Routes:
    """Each card that was seen gets a path as far as its last sighting, and all else flows freely.

    Where paths clash, that stretch is redrawn at rising prices until they fit. A draw then gives
    each card a new path, given the others'. That is a Gibbs sweep, so it is only close to uniform.
    """

    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self._next = [len(trail.inputs)] * len(trail.sizes)
        """The mix that takes each packet in."""
        for mix, packets in enumerate(trail.inputs):
            for packet in packets:
                self._next[packet] = mix
        self._born = {p: mix for mix, packets in enumerate(trail.outputs) for p in packets}
        self._calls: defaultdict[Card, list[_Call]] = defaultdict(list)
        self._last: dict[Card, int] = {}
        copies = Counter(trail.cards)
        for time, mask, cards, _ in trail.sightings:
            among = frozenset(p for p in range(mask.bit_length()) if mask >> p & 1)
            for card, count in cards.items():
                sure = count == copies[card]  # of twins, either may be the one that was seen
                self._calls[card].append(_Call(time, among, count, _SEEN * (1000 if sure else 1)))
                self._last[card] = time
        self._copies = {
            card: range(first := trail.cards.index(card), first + min(copies[card], sightings))
            for card, calls in self._calls.items()
            if (sightings := sum(call.count for call in calls))
        }
        self._paths = {index: set[int]() for copies in self._copies.values() for index in copies}
        self.unseen = set(range(len(trail.cards))) - self._paths.keys()
        self._room, self._price = trail.sizes[:], [_CROWDED] * len(trail.sizes)
        self._always = range(len(trail.inputs))
        self._untangle(Rng(0))

    def draw(self, rng: Rng) -> Contents:
        trail, paths, room = self.trail, self._paths.copy(), self._room[:]
        for index in shuffled(list(paths), rng):
            before = paths[index]
            _take(paths, room, index, self._route(paths, room, index, self._always, rng))
            if min(room) < 0 or self._unmet(paths, trail.cards[index]):
                _take(paths, room, index, before)
        contents: Contents = {packet: [] for packet in range(len(room))}
        for index, path in paths.items():
            for packet in path:
                contents[packet].append(index)
        for inputs, outputs in zip(trail.inputs, trail.outputs, strict=True):
            cards = [c for p in inputs for c in contents[p]] if inputs else range(len(trail.cards))
            routed = {card for packet in outputs for card in contents[packet]}
            free = shuffled([card for card in cards if card not in routed], rng)
            for packet in outputs:
                contents[packet] += free[: room[packet]]
                del free[: room[packet]]
        return contents

    def _untangle(self, rng: Rng) -> None:
        paths, room, done = self._paths, self._room, 0
        repairs = [(index, self._always) for index in paths]
        while repairs:
            if (done := done + len(repairs)) > _MOST_REPAIRS:
                times = len(self.trail.inputs) - 1
                raise NoSample(f"cards changed hands unseen {times} times, too often to retrace")
            for index, mixes in shuffled(repairs, rng):
                _take(paths, room, index, self._route(paths, room, index, mixes, rng))
            crowded = {packet for packet, left in enumerate(room) if left < 0}
            for packet in crowded:
                self._price[packet] += _GROWTH
            faults = [
                (i, self._born[p]) for i, path in paths.items() for p in sorted(path & crowded)
            ]
            for card, copies in self._copies.items():
                for call in self._unmet(paths, card):
                    call.pull += _GROWTH
                    faults += [(index, call.time) for index in copies]
            widths = (_WIDEST // (1 + rng.below(64)) for _ in faults)
            repairs = [(i, range(t - w, t + w)) for (i, t), w in zip(faults, widths, strict=True)]

    def _unmet(self, paths: dict[int, set[int]], card: Card, but: int = -1) -> list[_Call]:
        taken = [paths[index] for index in self._copies[card] if index != but]
        return [
            call
            for call in self._calls[card]
            if sum([not call.packets.isdisjoint(path) for path in taken]) < call.count
        ]

    def _route(
        self, paths: dict[int, set[int]], room: list[int], index: int, mixes: range, rng: Rng
    ) -> set[int]:
        """The path anew through these mixes, as if it went at random into the room that is left."""
        card, old, outputs = self.trail.cards[index], paths[index], self.trail.outputs
        born, following, price = self._born, self._next, self._price
        last = min(self._last[card], mixes[-1])
        rejoins = last < self._last[card]
        path = {packet for packet in old if not mixes[0] <= born[packet] <= last}
        first = max([following[packet] for packet in path if born[packet] <= last], default=0)
        odds = [0.0] * len(room)
        for call in self._unmet(paths, card, but=index):
            for packet in call.packets:
                odds[packet] += call.pull
        onward = [0.0] * (len(outputs) + 1)
        for mix in range(last, first - 1, -1):
            total, best = 0, _NEVER
            for packet in outputs[mix]:
                left = room[packet] + (packet in old)
                own = log(left) if left > 0 else price[packet] * (left - 1)
                if rejoins and following[packet] > last and packet not in old:
                    own = _NEVER
                odds[packet] = own = odds[packet] + own + onward[following[packet]]
                best = max(best, own) + log1p(exp(-abs(best - own)))
                total += left if left > 0 else 0
            onward[mix] = best - log(total or 1)
        mix = first
        while mix <= last:
            best = max([odds[packet] for packet in outputs[mix]])
            packet = outputs[mix][weighted([exp(odds[p] - best) for p in outputs[mix]], rng)]
            path.add(packet)
            mix = following[packet]
        return path


def _take(paths: dict[int, set[int]], room: list[int], index: int, path: set[int]) -> None:
    for packet in paths[index]:
        room[packet] += 1
    for packet in path:
        room[packet] -= 1
    paths[index] = path
