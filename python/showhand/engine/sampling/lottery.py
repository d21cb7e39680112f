"""Lays cards along a trail by counting the ways, so that each is equally likely."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple, TypeAlias

from ...cards import Card
from ...dealing.rng import Rng
from .chance import shuffled, weighted
from .trail import Contents, Trail, mask_of

Room: TypeAlias = tuple[int, ...]


class Limit(NamedTuple):
    cards: frozenset[int]
    packets: int
    most: int


class Layout:
    """Draws where the cards are now, and then goes back through the mixes.

    That is uniform unless the trail is tangled, as every present then has as many pasts.
    """

    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self._mixes = [
            (mask_of(i), mask_of(o)) for i, o in zip(trail.inputs, trail.outputs, strict=True)
        ]
        self._live = list(accumulate(self._mixes, lambda at, m: at & ~m[0] | m[1], initial=0))[1:]
        self._copies: defaultdict[Card, list[int]] = defaultdict(list)
        for index, card in enumerate(trail.cards):
            self._copies[card].append(index)
        self.unseen = set(range(len(trail.cards)))
        barred, limits = [0] * len(trail.cards), []
        for (cards, packets), most in trail.limits.items():
            indexes = frozenset(index for card in cards for index in self._copies[card])
            for index in () if most else indexes:
                barred[index] |= packets
            if 0 < most < len(indexes) and not packets & ~self._live[-1]:
                limits.append(Limit(indexes, packets, most))
        reach = cache(self._reach)
        for time, packets, seen, whole in trail.sightings:
            elsewhere, named = self._live[time] & ~packets, set()
            for card, count in seen.items():  # a twin is taken only if the first copy cannot be it
                able = [i for i in self._copies[card] if reach(barred[i] | elsewhere)]
                named.update(able[:count])
            for index in range(len(barred)) if whole else named:
                barred[index] |= elsewhere if index in named else packets
            self.unseen -= named
        self._allowed = [reach(packets) for packets in barred]
        now = [packet for packet in range(len(trail.sizes)) if self._live[-1] >> packet & 1]
        self._present = self._lottery(now, range(len(barred)), limits)

    def draw(self, rng: Rng) -> Contents | None:
        """None at a dead end."""
        trail, contents = self.trail, self._present.draw(rng)
        for mix in range(len(trail.inputs) - 1, 0, -1):
            if contents is None:
                return None
            cards = [card for packet in trail.outputs[mix] for card in contents[packet]]
            before = self._lottery(trail.inputs[mix], cards).draw(rng)
            contents = before and contents | before
        return contents

    def _lottery(
        self, packets: list[int], cards: Sequence[int], limits: Sequence[Limit] = ()
    ) -> Lottery:
        room = {packet: self.trail.sizes[packet] for packet in packets}
        return Lottery(room, {card: self._allowed[card] for card in cards}, limits)

    def _reach(self, barred: int) -> int:
        """The packets on the paths from the shuffle to the present that avoid these."""
        forward = 0
        for inputs, outputs in self._mixes:
            if forward & inputs or not inputs:
                forward |= outputs & ~barred
        reach = forward & self._live[-1]
        for inputs, outputs in reversed(self._mixes):
            if reach & outputs:
                reach |= forward & inputs
        return reach


class Lottery:
    """Fills packets with cards, each in a packet that it is `allowed`, and within the limits.

    Packets that no rule tells apart form a group. The cards that a rule binds go first, a lot at
    a time, weighed by the ways to place the later lots. The others are shuffled into what is left.
    """

    def __init__(
        self, room: dict[int, int], allowed: dict[int, int], limits: Sequence[Limit]
    ) -> None:
        self._room, self._settled = room, {packet: list[int]() for packet in room}
        every, limited = mask_of(room), {card: limit.cards for limit in limits for card in limit[0]}
        for card, packets in list(allowed.items()):
            if (packets := packets & every).bit_count() == 1 and card not in limited:
                self._settled[packet := packets.bit_length() - 1].append(card)
                room[packet] -= 1
                del allowed[card]
        spare = [packet for packet in room if room[packet] > 0]
        every = mask_of(spare)
        bound = [card for card in allowed if card in limited or every & ~allowed[card]]
        self._free = sorted(allowed.keys() - bound)
        rules = sorted({allowed[card] & every for card in bound} | {lim.packets for lim in limits})
        groups = defaultdict(list)
        for packet in spare:
            groups[tuple([rule >> packet & 1 for rule in rules])].append(packet)
        self._groups = list(groups.values())
        self._start = tuple(sum(room[packet] for packet in group) for group in self._groups)
        lots = dict.fromkeys(limited.get(card) or frozenset([card]) for card in bound)
        self._lots = [_Lot(sorted(cards), allowed, limits, self._groups) for cards in lots]
        self._lots.sort(key=lambda lot: (len(lot.ways) > 1, lot.width, lot.marks))
        self._alike: list[list[tuple[int, int]]] = []
        """From each lot on: the groups that can be counted as an earlier one, each with that."""
        marks: list[object] = [None] * len(self._groups)
        for lot in reversed(self._lots):
            pairs = list(zip(marks, lot.marks, strict=True))
            marks = firsts = [pairs.index(pair) for pair in pairs]  # type: ignore[assignment]
            self._alike.insert(0, [(g, first) for g, first in enumerate(firsts) if g != first])
        self._counted: dict[tuple[int, Room], float] = {}
        self._possible = min(room.values(), default=0) >= 0 and self._count(0, self._start) > 0

    def draw(self, rng: Rng) -> Contents | None:
        if not self._possible:
            return None
        room, held = self._start, [list[int]() for _ in self._groups]
        for number, lot in enumerate(self._lots):
            steps, pick = list(lot.steps(room)), 0
            if len(steps) > 1:
                pick = weighted([n * self._count(number + 1, left) for n, left, _ in steps], rng)
            _, room, ways = steps[pick]
            way = ways[rng.below(len(ways)) if len(ways) > 1 else 0]
            for card, group in zip(lot.cards, way, strict=True):
                held[group].append(card)
        free, contents = shuffled(self._free, rng), {p: c[:] for p, c in self._settled.items()}
        for packets, cards, spare in zip(self._groups, held, room, strict=True):
            mixed, free = shuffled(cards + free[:spare], rng), free[spare:]
            for packet in packets:
                contents[packet] += mixed[: self._room[packet]]
                del mixed[: self._room[packet]]
        return contents

    def _count(self, number: int, room: Room) -> float:
        """The ways to give a place of its own to each card from this lot on."""
        if number == len(self._lots):
            return 1.0
        if alike := self._alike[number]:
            merged = list(room)
            for group, first in alike:
                merged[group], merged[first] = 0, merged[first] + merged[group]
            room = tuple(merged)
        if (count := self._counted.get((number, room))) is None:
            count = 0.0
            for ways, left, _ in self._lots[number].steps(room):
                count += ways * self._count(number + 1, left)
            self._counted[number, room] = count
        return count


class _Lot:
    """One card, or those that share a limit, with the ways to put them in groups."""

    def __init__(
        self,
        cards: list[int],
        allowed: dict[int, int],
        limits: Sequence[Limit],
        groups: list[list[int]],
    ) -> None:
        def among(packets: int) -> list[int]:
            return [number for number, group in enumerate(groups) if packets >> group[0] & 1]

        self.cards = cards
        homes = [among(allowed[card]) for card in cards]
        own = [(among(limit.packets), limit.most) for limit in limits if cards[0] in limit.cards]
        self.width = max(map(len, homes))
        rules = homes + [where for where, _ in own]
        self.marks = [tuple([group in rule for rule in rules]) for group in range(len(groups))]
        self.ways: defaultdict[Room, list[Room]] = defaultdict(list)
        """Those that take the same room are kept together."""
        for way in product(*homes):
            if all(sum(map(way.count, where)) <= most for where, most in own):
                self.ways[tuple(sorted(way))].append(way)

    def steps(self, room: Room) -> Iterator[tuple[int, Room, list[Room]]]:
        """For the ways that fit: how many places they can choose from, and the room they leave."""
        for groups, ways in self.ways.items():
            left, count = list(room), len(ways)
            for group in groups:
                count *= left[group]
                left[group] -= 1
            if count:
                yield count, tuple(left), ways
