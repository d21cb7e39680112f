"""升级: find units by trying every choice of pairs, and follows by trying every play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from ..cards import Card, Cards, parse

Group = tuple[Card, ...]


@dataclass(frozen=True)
class Rules:
    """It takes the cards to be possible ones: it checks nothing."""

    level: str = "7"
    trump: str | None = "s"
    level_tractors: bool = True

    def suit(self, card: Card) -> str:
        rank, suit = tuple(str(card))
        return "trumps" if rank in ("X", self.level) or suit == self.trump else suit

    def step(self, card: Card) -> int:
        rank, suit = tuple(str(card))
        ladder = [plain for plain in "23456789TJQKA" if plain != self.level]
        ladder += ["level", "trump level", "X1", "X2"] if self.trump else ["level", "X1", "X2"]
        if rank == self.level:
            return ladder.index("trump level" if suit == self.trump else "level")
        return ladder.index(str(card) if rank == "X" else rank)

    def units(self, cards: Sequence[Card], size: int) -> Iterator[Group]:
        """Every single, pair or tractor of `size` cards among those of one suit, low card first."""
        if size == 1:
            yield from ((card,) for card in set(cards))
            return
        pairs = sorted({card for card in cards if cards.count(card) == 2}, key=self.step)
        if size > 2 and not self.level_tractors:
            pairs = [card for card in pairs if str(card)[0] != self.level]
        for run in combinations(pairs, size // 2) if size % 2 == 0 else ():
            if all(self.step(high) == self.step(low) + 1 for low, high in pairwise(run)):
                yield tuple(card for card in run for _ in range(2))

    def split(self, cards: Sequence[Card]) -> list[Group]:
        """The units of a lead, longest first."""
        for size in range(len(cards), 0, -1):
            for unit in self.units(cards, size):
                return [unit, *self.split(without(cards, unit))]
        return []

    def makes(self, cards: Sequence[Card], sizes: Sequence[int]) -> bool:
        """Whether the cards hold units of all these sizes at once."""
        return not sizes or any(
            self.makes(without(cards, unit), sizes[1:]) for unit in self.units(cards, sizes[0])
        )

    def owed(self, lead: Sequence[Card], suited: Sequence[Card]) -> list[int]:
        """The sizes of the tractors and pairs that the cards of the led suit must supply."""
        owed: list[int] = []
        asked = [len(unit) for unit in self.split(lead) if len(unit) > 1]
        while asked:
            size = asked.pop(asked.index(max(asked)))
            possible = [n for n in range(2, size + 1, 2) if self.makes(suited, [*owed, n])]
            if possible:
                owed.append(max(possible))
                asked += [size - max(possible)] if size > max(possible) else []
        return owed

    def follows(self, lead: Cards, hand: Cards) -> set[Group]:
        """Every legal play, its cards sorted."""
        led, held = parse(lead), sorted(parse(hand))
        suit = self.suit(led[0])
        suited = [card for card in held if self.suit(card) == suit]
        if len(suited) <= len(led):
            return {play for play in combinations(held, len(led)) if not without(suited, play)}
        owed = self.owed(led, suited)
        return {play for play in set(combinations(suited, len(led))) if self.makes(play, owed)}

    def winner(self, plays: Sequence[Cards]) -> int:
        lead = parse(plays[0])
        longest, *rest = (len(unit) for unit in self.split(lead))

        def strength(index: int) -> tuple[bool, int]:
            cards = parse(plays[index])
            suits = {self.suit(card) for card in cards}
            if suits not in ({self.suit(lead[0])}, {"trumps"}):
                return False, -1
            return max(
                (
                    (suits == {"trumps"}, self.step(unit[-1]))
                    for unit in self.units(cards, longest)
                    if self.makes(without(cards, unit), [size for size in rest if size > 1])
                ),
                default=(False, -1),
            )

        return max(range(len(plays)), key=strength)

    def forced_lead(self, lead: Cards, hands: Sequence[Cards]) -> Group | None:
        """Among level cards that tie, it may pick another than the core does."""
        units = self.split(parse(lead))
        suit = self.suit(units[0][0])
        beaten = [
            unit
            for unit in units
            for hand in hands
            for rival in self.units([c for c in parse(hand) if self.suit(c) == suit], len(unit))
            if len(units) > 1 and self.step(rival[-1]) > self.step(unit[-1])
        ]
        return min(beaten, key=lambda unit: (len(unit), self.step(unit[-1])), default=None)


def without(cards: Sequence[Card], part: Sequence[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(part)).elements())
