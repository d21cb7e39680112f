"""Big Two (大老二, 锄大地): be the first to shed thirteen cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property

from ... import _checks
from ...cards import Card
from ...engine import Event, Game, store_options
from .._shared.play_rules import Hand
from .._shared.shedding_round import SheddingState
from .moves import Rules, read_rules
from .schema import View

_HAND = 13


@dataclass(frozen=True, kw_only=True)
class BigTwo(Game):
    """docs/games/big-two.md describes the options. One that is None comes from the preset."""

    players: int = 4
    preset: str = "hong_kong"
    suit_order: str | None = None
    straights: str | None = None
    triples: bool | None = None
    flushes: bool | None = None
    flush_by_suit: bool | None = None
    like_beats_like: bool | None = None
    bombs: bool | None = None
    pass_locks: bool = False
    penalty: str | None = None

    telling_events = frozenset({"undealt", "show"})

    def __post_init__(self) -> None:
        store_options(self, **asdict(self.rules))
        penalty = self.preset if self.penalty is None else self.penalty
        store_options(
            self,
            players=_checks.integer("players", self.players, 2, 4),
            pass_locks=_checks.flag("pass_locks", self.pass_locks),
            penalty=_checks.choice("penalty", penalty, ("hong_kong", "taiwan")),
        )

    @cached_property
    def rules(self) -> Rules:
        """For the functions of `showhand.big_two`."""
        return Rules(**{field.name: getattr(self, field.name) for field in fields(Rules)})

    def start(self) -> BigTwoState:
        return BigTwoState(self)

    def _owed(self, left: Sequence[Card]) -> int:
        count = len(left)
        if self.penalty == "taiwan":
            return count << ((count >= 10) + sum(card.rank == 0 for card in left))
        return count * (3 if count == _HAND else 2 if count >= 10 else 1)


class BigTwoState(SheddingState):
    __slots__ = ()

    game: BigTwo

    def __init__(self, game: BigTwo) -> None:
        super().__init__(game, read_rules(game.rules, {}), _HAND)

    def receive(self, cards: Hand) -> list[Event]:
        events = self.hold(cards[seat :: self.seats] for seat in range(self.seats))
        lowest = min(cards, key=self.rules.places.__getitem__)
        if lower := self.rules.places[lowest]:
            events.append(Event({"type": "undealt", "count": lower}))
        return events + self.open_with(lowest)

    def pass_locks(self) -> bool:
        return self.game.pass_locks

    def went_out(self, seat: int) -> list[Event]:
        return self.collect(seat, [self.game._owed(hand) for hand in self.hands])

    def visible(self, seat: int | None) -> View:
        return {
            "phase": self.stage,
            "opening": None if self.required is None else str(self.required),
            **self.play_view(seat),
            "players": [
                {"cards": len(hand), "passed": other in self.passed, "showing": self.showing(other)}
                for other, hand in enumerate(self.hands)
            ],
        }
