"""Who has paid what, and how much of it a short player can win."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from .._shared.pots import Pot


class Chips:
    """Bets made blind are kept apart, since such a chip buys as much as two bet after looking."""

    __slots__ = ("ante", "blind", "seen", "stacks")

    def __init__(self, stacks: Sequence[int], ante: int) -> None:
        self.ante = ante
        self.stacks = [stack - ante for stack in stacks]
        self.blind = [0] * len(stacks)
        self.seen = [0] * len(stacks)

    def copy(self) -> Chips:
        twin = object.__new__(Chips)
        twin.ante, twin.stacks = self.ante, self.stacks[:]
        twin.blind, twin.seen = self.blind[:], self.seen[:]
        return twin

    @property
    def pot(self) -> int:
        return self.ante * len(self.stacks) + sum(self.blind) + sum(self.seen)

    def paid(self, seat: int) -> int:
        return self.ante + self.blind[seat] + self.seen[seat]

    def pay(self, seat: int, amount: int, looked: bool) -> None:
        self.stacks[seat] -= amount
        (self.seen if looked else self.blind)[seat] += amount

    def pots(self, live: Sequence[int], short: Collection[int]) -> list[Pot]:
        """The main pot first. Only short players are limited: the rest never pay equal sums."""
        claims = {seat: self.claim(seat) if seat in short else self.pot for seat in live}
        pots, counted = [], 0
        for level in sorted(set(claims.values())):
            pots.append(Pot(level - counted, tuple([s for s in live if claims[s] >= level])))
            counted = level
        return pots

    def claim(self, seat: int) -> int:
        """The antes, and each player's bets as far as this seat's own bets match them."""
        matched = 2 * self.blind[seat] + self.seen[seat]
        return sum(
            self.ante + min(blind, matched // 2) + min(seen, max(matched - 2 * blind, 0))
            for blind, seen in zip(self.blind, self.seen, strict=True)
        )
