"""跑得快, as Hunan plays it: be the first to shed every card, and beat whatever you can."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ... import _checks
from ...cards import Card, parse
from ...engine import Action, Event, Game, State, store_options
from .._shared.hands import without
from .._shared.play_rules import HEIGHTS, Hand
from .._shared.plays import Play
from .._shared.shedding_offer import PlayOrPass
from .._shared.shedding_round import SheddingState
from .moves import DECK, MOST_CARDS, PaodekuaiRules
from .offer import DutifulPlays
from .schema import View

MOST_BONUS = 10**9

_DECKS = {16: DECK, 15: without(DECK, parse("Ac Ad Kd"))}
_HEART_TEN = Card("Th")
_FLAGS = (
    *("must_beat", "must_include", "liability", "heart_ten"),
    *("ace_bomb", "four_with_three", "whole_bombs"),
)


@dataclass(frozen=True, kw_only=True)
class Paodekuai(Game):
    """docs/games/paodekuai.md describes the options."""

    players: int = 3
    hand_size: int = MOST_CARDS
    leader: int | None = None
    must_beat: bool = True
    must_include: bool = False
    liability: bool = False
    heart_ten: bool = False
    bomb_bonus: int = 10
    ace_bomb: bool = False
    four_with_three: bool = False
    whole_bombs: bool = False

    telling_events = frozenset({"open", "heart_ten", "liable", "show"})
    lasting_seats = True

    def __post_init__(self) -> None:
        players = _checks.integer("players", self.players, 2, 3)
        if self.leader is not None:
            store_options(self, leader=_checks.integer("leader", self.leader, 0, players - 1))
        store_options(
            self,
            players=players,
            hand_size=_checks.integer("hand_size", self.hand_size, min(_DECKS), max(_DECKS)),
            bomb_bonus=_checks.integer("bomb_bonus", self.bomb_bonus, 0, MOST_BONUS),
            **{name: _checks.flag(name, getattr(self, name)) for name in _FLAGS},
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        return _DECKS[self.hand_size]

    def start(self) -> PaodekuaiState:
        return PaodekuaiState(self)

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        game = super().for_round(stacks, button, previous)
        if isinstance(previous, PaodekuaiState):
            return replace(game, leader=previous.hands.index(()))
        return game


class PaodekuaiState(SheddingState):
    __slots__ = ("bombs",)

    game: Paodekuai
    rules: PaodekuaiRules

    def __init__(self, game: Paodekuai) -> None:
        rules = PaodekuaiRules(game.ace_bomb, game.four_with_three, game.whole_bombs)
        super().__init__(game, rules, game.hand_size)
        self.bombs: tuple[int, ...] = ()
        """The seat of each bomb that went unbeaten."""

    def copy_to(self, twin: Self) -> None:
        super().copy_to(twin)
        twin.bombs = self.bombs

    def receive(self, cards: Hand) -> list[Event]:
        events = self.hold(self.in_blocks(cards))
        if self.game.leader is not None:
            return events + self.lead(self.game.leader)
        return events + self.open_with(min(cards, key=lambda card: (HEIGHTS[card], -card.suit)))

    @property
    def required(self) -> Card | None:
        return super().required if self.game.must_include else None

    def make_offer(self, seat: int) -> PlayOrPass:
        return PlayOrPass(self._plays(seat, careful=not self.game.liability), self.game.must_beat)

    def safe_action(self, seat: int) -> Action:
        """Under `liability` too, it plays no solo that could make the player pay for all."""
        if "pass" in self.choices(seat).kinds:
            return Action("pass")
        return self._plays(seat, careful=True).hints()[0]

    def _plays(self, seat: int, careful: bool) -> DutifulPlays:
        guarding = careful and len(self.hands[(seat + 1) % self.seats]) == 1
        return DutifulPlays(self.rules, self.hands[seat], self.target, self.required, guarding)

    def after_play(self, seat: int, play: Play) -> list[Event]:
        return [Event({"type": "last_card", "seat": seat})] if len(self.hands[seat]) == 1 else []

    def unbeaten(self, seat: int, play: Play) -> list[Event]:
        return self._bonus(seat) + self.lead(seat)

    def visible(self, seat: int | None) -> View:
        bombs = self.bombs
        return {
            "phase": self.stage,
            "opening": None if self.required is None else str(self.required),
            **self.play_view(seat),
            "players": [
                {"cards": len(hand), "bombs": bombs.count(other), "showing": self.showing(other)}
                for other, hand in enumerate(self.hands)
            ],
        }

    def _bonus(self, seat: int) -> list[Event]:
        """For the play to beat, once nobody can."""
        if not (self.target and self.target.kind == "bomb" and self.game.bomb_bonus):
            return []
        self.bombs += (seat,)
        return [Event({"type": "bomb", "seat": seat, "amount": self.game.bomb_bonus})]

    def _let_out(self) -> int | None:
        """The seat that the winner went out on, if it played a solo and had a higher one."""
        if len(self.moves) == 1:
            return None
        (seat, play), (_, final) = self.moves[-2:]
        if not (play and final and play.kind == final.kind == "solo"):
            return None
        highest = self.rules.highest_solo(self.rules.sorted(self.hands[seat] + play.cards))
        return seat if play.strength < HEIGHTS[highest] else None

    def went_out(self, seat: int) -> list[Event]:
        game, seats, events = self.game, range(self.seats), self._bonus(seat)
        counts = [len(hand) for hand in self.hands]
        owed = [0 if n == 1 else 2 * n if n == game.hand_size else n for n in counts]
        for holder in seats if game.heart_ten else ():
            if _HEART_TEN in (*self.hands[holder], *self.played(holder)):
                owed = [n * 2 if holder in (seat, other) else n for other, n in enumerate(owed)]
                events.append(Event({"type": "heart_ten", "seat": holder}))
        if game.liability and (liable := self._let_out()) is not None:
            owed = [sum(owed) if other == liable else 0 for other in seats]
            events.append(Event({"type": "liable", "seat": liable}))
        bombs = [self.seats * self.bombs.count(other) - len(self.bombs) for other in seats]
        return events + self.collect(seat, owed, [game.bomb_bonus * net for net in bombs])
