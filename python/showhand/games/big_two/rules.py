"""Big Two (大老二, 锄大地): be the first to shed thirteen cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property, partial
from typing import Any, Self

from ... import _checks
from ...cards import Card
from ...cards.card import SUIT_LETTERS
from ...cards.json_form import card_texts
from ...engine import Action, Event, Game, Legal, State, Turn, store_options
from ...engine.protocol import deal_of, turn_of
from ...errors import IllegalAction
from ...text import refusal
from .._shared.plays import Play
from .._shared.shedding import PlayOrPass, Plays, too_low
from .moves import Rules, beats, hints, plays, readings
from .schema import View

_HAND = 13
_SYNONYMS = {
    **dict.fromkeys(("出", "出牌", "打"), "play"),
    **dict.fromkeys(("过", "過", "过牌", "過牌", "不出", "不要"), "pass"),
}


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

    def _height(self, card: Card) -> int:
        """0 for the lowest three, up to 51 for the best deuce."""
        return (card.rank - 1) % 13 * 4 + 3 - self.rules.suit_order.index(SUIT_LETTERS[card.suit])

    def _owed(self, left: Sequence[Card]) -> int:
        count = len(left)
        if self.penalty == "taiwan":
            return count << ((count >= 10) + sum(card.rank == 0 for card in left))
        return count * (3 if count == _HAND else 2 if count >= 10 else 1)


class BigTwoState(State):
    __slots__ = ("hands", "last", "moves", "opening", "passed")

    game: BigTwo

    def __init__(self, game: BigTwo) -> None:
        super().__init__(game)
        self.hands: list[tuple[Card, ...]] = [()] * self.seats
        self.moves: tuple[tuple[int, Play | None], ...] = ()
        """Every turn so far; None is a pass."""
        self.last: tuple[int, Play] | None = None
        """The play to beat, with its seat."""
        self.opening: Card | None = None
        """The card that the first play must have, until that is made."""
        self.passed: frozenset[int] = frozenset()
        self.waiting = deal_of(_HAND * self.seats)

    def copy_to(self, twin: Self) -> None:
        twin.hands, twin.moves, twin.last = self.hands[:], self.moves, self.last
        twin.opening, twin.passed = self.opening, self.passed

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        height, events = self.game._height, []
        for seat in range(self.seats):
            hand = self.hands[seat] = tuple(sorted(cards[seat :: self.seats], key=height))
            events.append(Event({"type": "deal", "seat": seat, "down": _HAND, "up": []}))
            events.append(
                Event({"type": "cards", "seat": seat, "cards": card_texts(hand)}, (seat,))
            )
        self.opening = opening = min(cards, key=height)
        if lower := height(opening):
            events.append(Event({"type": "undealt", "count": lower}))
        first = cards.index(opening) % self.seats
        self.waiting = turn_of(first)
        return [*events, Event({"type": "open", "seat": first, "card": str(opening)})]

    def choices(self, seat: int) -> Legal:
        rules, hand, opening = self.game.rules, self.hands[seat], self.opening
        target = self.last[1] if self.last else None
        listed = plays(hand, target, rules)
        if opening is not None:
            listed = [play for play in listed if opening in play.cards]
        read = partial(readings, rules=rules)
        objection = partial(_objection, rules, opening, target)
        offer = Plays(hand, listed, read, objection, partial(hints, hand, target, rules))
        return PlayOrPass(offer, target is not None, _SYNONYMS)

    def safe_action(self, seat: int) -> Action:
        return Action("pass") if self.last else Action("play", None, self.hands[seat][:1])

    def play(self, seat: int, action: Action) -> list[Event]:
        if action.kind == "pass":
            self.moves += ((seat, None),)
            self.passed |= {seat}
            return [Event(_move(seat, None)), *self._move_on(seat)]
        [play] = readings(action.cards, self.game.rules)
        self.hands[seat] = tuple(card for card in self.hands[seat] if card not in play.cards)
        self.moves += ((seat, play),)
        self.last, self.opening = (seat, play), None
        if not self.game.pass_locks:
            self.passed = frozenset()
        after = self._move_on(seat) if self.hands[seat] else self._finish(seat)
        return [Event(_move(seat, play)), *after]

    def visible(self, seat: int | None) -> View:
        turn = self.waiting
        over = turn.payoffs is not None
        return {
            "phase": "over" if over else "dealing" if turn.cards else "playing",
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "opening": None if self.opening is None else str(self.opening),
            "to_beat": _move(*self.last) if self.last and not over else None,
            "moves": [_move(*move) for move in self.moves],
            "players": [
                {
                    "cards": len(hand),
                    "passed": other in self.passed,
                    "showing": card_texts(hand) if over else [],
                }
                for other, hand in enumerate(self.hands)
            ],
        }

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        over = self.waiting.payoffs is not None
        for other, hand in enumerate(self.hands):
            if over or other == seat:
                yield from hand
        for _, play in self.moves:
            yield from play.cards if play else ()
        if self.opening is not None:
            yield self.opening

    def _move_on(self, seat: int) -> list[Event]:
        assert self.last
        leader = self.last[0]
        if len(self.passed) == self.seats - 1:
            self.last, self.passed, self.waiting = None, frozenset(), turn_of(leader)
            return [Event({"type": "lead", "seat": leader})]
        following = ((seat + step) % self.seats for step in range(1, self.seats))
        self.waiting = turn_of(next(other for other in following if other not in self.passed))
        return []

    def _finish(self, winner: int) -> list[Event]:
        owed = [self.game._owed(hand) for hand in self.hands]
        payoffs = [sum(owed) if seat == winner else -owed[seat] for seat in range(self.seats)]
        self.waiting = Turn(payoffs=tuple(payoffs))
        shows = [
            Event({"type": "show", "seat": seat, "cards": card_texts(hand), "penalty": owed[seat]})
            for seat, hand in enumerate(self.hands)
            if hand
        ]
        return [*shows, Event({"type": "win", "seat": winner, "amount": sum(owed)})]


def _move(seat: int, play: Play | None) -> Any:
    if play is None:
        return {"type": "pass", "seat": seat}
    return {"type": "play", "seat": seat, "kind": play.kind, "cards": card_texts(play.cards)}


def _objection(
    rules: Rules, opening: Card | None, target: Play | None, play: Play
) -> IllegalAction | None:
    if opening is not None and opening not in play.cards:
        return refusal("must_include", [opening])
    if target is None or beats(play, target, rules):
        return None
    if len(play.cards) != len(target.cards):
        return too_low(play, target, "does_not_beat.size")
    if play.kind != target.kind and rules.like_beats_like:
        return too_low(play, target, "does_not_beat.kind")
    return too_low(play, target)
