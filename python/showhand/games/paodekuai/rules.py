"""跑得快, as Hunan plays it: be the first to shed every card, and beat whatever you can."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ... import _checks
from ...cards import Card, parse
from ...cards.json_form import card_texts
from ...engine import Action, Event, Game, Legal, State, Turn, store_options
from ...engine.protocol import deal_of, turn_of
from .._shared.hands import deal_events, without
from .._shared.plays import Play
from .moves import DECK, MOST_CARDS, height
from .offer import Offer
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


class PaodekuaiState(State):
    __slots__ = ("bombs", "hands", "last", "moves", "offered", "opening")

    game: Paodekuai

    def __init__(self, game: Paodekuai) -> None:
        super().__init__(game)
        self.hands: list[tuple[Card, ...]] = [()] * self.seats
        self.moves: tuple[tuple[int, Play | None], ...] = ()
        """Every turn so far; None is a pass."""
        self.last: tuple[int, Play] | None = None
        """The play to beat, with its seat."""
        self.opening: Card | None = None
        """The card that gave the first lead, if one did."""
        self.bombs: tuple[int, ...] = ()
        """The seat of each bomb that went unbeaten."""
        self.offered: Legal | None = None
        """This turn's actions, once they have been generated."""
        self.waiting = deal_of(game.hand_size * self.seats)

    def copy_to(self, twin: Self) -> None:
        twin.hands, twin.moves, twin.last = self.hands[:], self.moves, self.last
        twin.opening, twin.bombs, twin.offered = self.opening, self.bombs, self.offered

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        size, leader = self.game.hand_size, self.game.leader
        for seat in range(self.seats):
            dealt = cards[seat * size : (seat + 1) * size]
            self.hands[seat] = tuple(sorted(dealt, key=lambda card: (height(card), card)))
        if leader is None:
            self.opening = min(cards, key=lambda card: (height(card), -card.suit))
            leader = cards.index(self.opening) // size
            told = {"type": "open", "seat": leader, "card": str(self.opening)}
        else:
            told = {"type": "lead", "seat": leader}
        self.waiting = turn_of(leader)
        return [*deal_events(self.hands), Event(told)]

    def choices(self, seat: int) -> Legal:
        if self.offered is None:
            self.offered = self._offer(seat).legal(self.game.must_beat)
        return self.offered

    def safe_action(self, seat: int) -> Action:
        """Under `liability` too, it plays no solo that could make the player pay for all."""
        legal = self.choices(seat)
        if "pass" in legal.kinds:
            return Action("pass")
        careful = replace(self._offer(seat), guarding=self._next_has_one(seat))
        return careful.legal(True)["play"].hints()[0]

    def play(self, seat: int, action: Action) -> list[Event]:
        following = (seat + 1) % self.seats
        self.offered, self.waiting = None, turn_of(following)
        if action.kind == "pass":
            self.moves += ((seat, None),)
            events = [Event(_move(seat, None))]
            if self.last and self.last[0] == following:
                events += [*self._end_trick(), Event({"type": "lead", "seat": following})]
            return events
        play = self._offer(seat).read(action.cards)[action.value or 0]
        left = self.hands[seat] = without(self.hands[seat], play.cards)
        self.last = seat, play
        self.moves += (self.last,)
        events = [Event(_move(seat, play))]
        if len(left) == 1:
            events.append(Event({"type": "last_card", "seat": seat}))
        return events if left else [*events, *self._end_trick(), *self._settle(seat)]

    def visible(self, seat: int | None) -> View:
        turn = self.waiting
        over = turn.payoffs is not None
        return {
            "phase": "over" if over else "dealing" if turn.cards else "playing",
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "opening": None if self._required is None else str(self._required),
            "to_beat": _move(*self.last) if self.last else None,
            "moves": [_move(*move) for move in self.moves],
            "players": [
                {
                    "cards": len(hand),
                    "bombs": self.bombs.count(other),
                    "showing": card_texts(hand) if over else [],
                }
                for other, hand in enumerate(self.hands)
            ],
        }

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        for other, hand in enumerate(self.hands):
            yield from self._played(other)
            if other == seat or self.waiting.payoffs is not None:
                yield from hand
        if self.opening is not None:
            yield self.opening

    @property
    def _required(self) -> Card | None:
        return self.opening if self.game.must_include and not self.moves else None

    def _played(self, seat: int) -> list[Card]:
        return [card for who, play in self.moves if play and who == seat for card in play.cards]

    def _next_has_one(self, seat: int) -> bool:
        return len(self.hands[(seat + 1) % self.seats]) == 1

    def _offer(self, seat: int) -> Offer:
        game, target = self.game, self.last[1] if self.last else None
        flags = game.ace_bomb, game.four_with_three, game.whole_bombs
        guarding = self._next_has_one(seat) and not game.liability
        return Offer(self.hands[seat], flags, target, self._required, guarding)

    def _end_trick(self) -> list[Event]:
        assert self.last
        (seat, play), self.last = self.last, None
        if play.kind != "bomb" or not self.game.bomb_bonus:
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
        before = tuple(sorted(self.hands[seat] + play.cards, key=height))
        highest = replace(self._offer(seat), hand=before).highest_solo()
        return seat if play.strength < height(highest) else None

    def _settle(self, winner: int) -> list[Event]:
        game, seats, events = self.game, range(self.seats), []
        counts = [len(hand) for hand in self.hands]
        owed = [0 if n == 1 else 2 * n if n == game.hand_size else n for n in counts]
        for seat in seats if game.heart_ten else ():
            if _HEART_TEN in (*self.hands[seat], *self._played(seat)):
                owed = [n * 2 if seat in (winner, other) else n for other, n in enumerate(owed)]
                events.append(Event({"type": "heart_ten", "seat": seat}))
        if game.liability and (liable := self._let_out()) is not None:
            owed = [sum(owed) if seat == liable else 0 for seat in seats]
            events.append(Event({"type": "liable", "seat": liable}))
        for seat, hand in enumerate(self.hands):
            if hand:
                left = {"cards": card_texts(hand), "penalty": owed[seat]}
                events.append(Event({"type": "show", "seat": seat, **left}))
        payoffs = (
            (sum(owed) if seat == winner else -owed[seat])
            + game.bomb_bonus * (self.seats * self.bombs.count(seat) - len(self.bombs))
            for seat in seats
        )
        self.waiting = Turn(payoffs=tuple(payoffs))
        return [*events, Event({"type": "win", "seat": winner, "amount": sum(owed)})]


def _move(seat: int, play: Play | None) -> Any:
    if play is None:
        return {"type": "pass", "seat": seat}
    kind, cards, strength = play
    texts = card_texts(cards)
    return {"type": "play", "seat": seat, "kind": kind, "cards": texts, "strength": strength}
