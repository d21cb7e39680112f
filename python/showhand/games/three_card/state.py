"""The course of a three-card round: looking, betting in turn, comparing and the showdown."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

from ...cards import Card
from ...cards.json_form import card_texts
from ...engine import Action, Choice, Event, Legal, Numbers, Plain, State, Turn
from ...engine.legal import NOTHING
from ...engine.protocol import turn_of
from .._shared.hands import shown_by
from .._shared.pots import Pot
from .chips import Chips
from .clues import ThreeCardClues
from .payout import pay_out
from .schema import Player, View
from .words import SYNONYMS, Bets

if TYPE_CHECKING:
    from .rules import ThreeCardGame

_COUNTED = ("raises", "challenges", "compared")
_NOBODY: frozenset[int] = frozenset()


class ThreeCardState(State):
    """A game adds its own ways to challenge another hand, and says what going all in does."""

    __slots__ = (
        *("chips", "duels", "hands", "live", "looked", "lost", "raisers", "revealed", "round"),
        *("short", "shown", "stake", "tally"),
    )

    game: ThreeCardGame

    clues = ThreeCardClues

    def __init__(self, game: ThreeCardGame) -> None:
        super().__init__(game)
        self.chips = Chips(game.stacks, game.antes)
        self.hands: tuple[tuple[Card, ...], ...] = ((),) * self.seats
        self.live = tuple(sorted(range(self.seats), key=self._position))
        """The seats that can still win, from the left of the button."""
        self.looked = self.lost = self.short = self.shown = _NOBODY
        self.revealed: frozenset[tuple[int | None, int]] = frozenset()
        """Pairs of a seat and one whose cards it saw in a comparison."""
        self.raisers: tuple[int, ...] = ()
        """The seat of each raise that was made after looking."""
        self.duels: tuple[tuple[int, int], ...] = ()
        """The winner and the loser of each comparison of two hands."""
        self.tally: dict[str, tuple[int, ...]] = dict.fromkeys(_COUNTED, (0,) * self.seats)
        """For each seat. It is replaced and never changed, so clones share it."""
        self.stake, self.round = game.stake, 1
        self.waiting = Turn((), 3 * self.seats)

    def copy_to(self, twin: Self) -> None:
        twin.chips, twin.hands, twin.live = self.chips.copy(), self.hands, self.live
        twin.looked, twin.lost, twin.short = self.looked, self.lost, self.short
        twin.shown, twin.revealed = self.shown, self.revealed
        twin.raisers, twin.duels, twin.tally = self.raisers, self.duels, self.tally
        twin.stake, twin.round = self.stake, self.round

    def receive(self, cards: tuple[Card, ...]) -> list[Event]:
        starts = [3 * self._position(seat) for seat in range(self.seats)]
        self.hands = tuple([cards[start : start + 3] for start in starts])
        events = []
        if ante := self.game.antes:
            events = [Event({"type": "ante", "seat": s, "amount": ante}) for s in range(self.seats)]
        events += [Event({"type": "deal", "seat": s, "down": 3, "up": []}) for s in self.live]
        self.pass_turn(None, events)
        return events

    def choices(self, seat: int) -> Legal:
        game, stack, cost = self.game, self.chips.stacks[seat], self.call_cost(seat)
        choices: list[Choice] = [Plain("fold")]
        synonyms = SYNONYMS
        if self._may_look(seat):
            choices.append(Plain("look"))
        if stack >= cost:
            choices.append(Plain("call", cost))
            if raises := self._raises(seat):
                choices.append(Numbers("raise", raises))
            if stack == cost or stack in raises:
                whole = Action("call") if stack == cost else Action("raise", stack)
                synonyms = SYNONYMS | {"all_in": whole}
            choices += self.challenges(seat)
        elif game.all_in:
            choices.append(Plain("all_in", stack))
        return Bets(*choices, synonyms=synonyms)

    def off_turn_choices(self, seat: int) -> Legal:
        game = self.game
        kinds = ["fold"] if game.fold_any_time and self.may_leave(seat) else []
        if game.look_any_time and seat in self.live and self._may_look(seat):
            kinds.append("look")
        return Legal(*map(Plain, kinds), synonyms=SYNONYMS) if kinds else NOTHING

    def may_leave(self, seat: int) -> bool:
        return seat in self.betting

    def leave(self, seat: int) -> list[Event]:
        self._drop(seat)
        events = [Event({"type": "fold", "seat": seat})]
        self.go_on_without(seat, events)
        return events

    def safe_action(self, seat: int) -> Action:
        """With no chips left, going all in is free and keeps a claim on the pot."""
        return Action("all_in" if self.game.all_in and not self.chips.stacks[seat] else "fold")

    def play(self, seat: int, action: Action) -> list[Event]:
        events: list[Event] = []
        if action.kind == "fold":
            return self.leave(seat)
        if action.kind == "look":
            self._look(seat, events)
        elif action.kind == "all_in":
            self.bet("all_in", seat, self.chips.stacks[seat], events)
            self.go_short(seat, events)
        elif action.kind in ("call", "raise"):
            if action.value is None:
                self.bet("call", seat, self.call_cost(seat), events)
            else:
                self.stake = action.value // self._rate(seat)
                self.raisers += (seat,) if seat in self.looked else ()
                self.count("raises", seat)
                self.bet("raise", seat, action.value, events, stake=self.stake)
            self.pass_turn(seat, events)
        else:
            self.challenge(seat, action, events)
        return events

    def visible(self, seat: int | None) -> View:
        turn, chips = self.waiting, self.chips
        raises, challenges, compared = self.tally.values()
        players: list[Player] = [
            {
                "stack": chips.stacks[other],
                "paid": chips.paid(other),
                "looked": other in self.looked,
                "folded": other not in self.live,
                "lost": other in self.lost,
                "all_in": other in self.short,
                "raises": raises[other],
                "challenges": challenges[other],
                "compared": compared[other],
                "cards": len(self.hands[other]),
                "showing": card_texts(self._showing(seat, other)),
            }
            for other in range(self.seats)
        ]
        return {
            "phase": "betting" if turn.seats else "dealing" if turn.cards else "over",
            "round": self.round,
            "button": self.game.button,
            "pot": chips.pot if turn.payoffs is None else 0,
            "stake": self.stake,
            "hand": card_texts(self._own(seat)),
            "paid_seen": chips.seen[:],
            "raisers": [*self.raisers],
            "duels": [*map(list, self.duels)],
            "players": players,
        }

    def cards_seen(self, seat: int | None) -> Iterable[Card]:
        return set(self._own(seat)).union(*(self._showing(seat, s) for s in range(self.seats)))

    # What each game adds

    @abstractmethod
    def challenges(self, seat: int) -> list[Choice]:
        """The ways to compare hands that are open to a seat which can afford to call."""

    @abstractmethod
    def challenge(self, seat: int, action: Action, events: list[Event]) -> None:
        """Carries out one of the game's own actions, and moves the round on."""

    @abstractmethod
    def go_short(self, seat: int, events: list[Event]) -> None:
        """Moves the round on once a seat has put in less than a call."""

    def go_on_without(self, seat: int, events: list[Event]) -> None:
        """A fold off turn leaves the turn where it was, unless it ends the round."""
        if seat in self.waiting.seats or len(self.betting) == 1:
            self.pass_turn(seat, events)

    def highest_stake(self) -> int | None:
        """What a raise may make the stake now."""
        return self.game.max_stake

    # The steps that the games are made of

    @property
    def betting(self) -> tuple[int, ...]:
        """The live seats that still take turns."""
        return tuple([seat for seat in self.live if seat not in self.short])

    def call_cost(self, seat: int) -> int:
        return self.stake * self._rate(seat)

    def bet(self, kind: str, seat: int, amount: int, events: list[Event], **more: int) -> None:
        self.chips.pay(seat, amount, seat in self.looked)
        events.append(Event({"type": kind, "seat": seat, "amount": amount, **more}))

    def beats(self, challenger: int, opponent: int, events: list[Event]) -> bool:
        """Compares two hands out of the others' sight. A tie is not enough."""
        if self.game.reveal_compared:
            for viewer, owner in (challenger, opponent), (opponent, challenger):
                if not self._showing(viewer, owner):
                    self.revealed |= {(viewer, owner)}
                    data = {"type": "reveal", "seat": owner, "cards": card_texts(self.hands[owner])}
                    events.append(Event(data, (viewer,)))
        return self.game._ranking.compare(self.hands[challenger], self.hands[opponent]) > 0

    def count(self, what: str, seat: int) -> None:
        counts = self.tally[what]
        self.tally = self.tally | {what: (*counts[:seat], counts[seat] + 1, *counts[seat + 1 :])}

    def duel(self, challenger: int, opponent: int, events: list[Event]) -> None:
        won = self.beats(challenger, opponent, events)
        winner, loser = (challenger, opponent) if won else (opponent, challenger)
        self.duels += ((winner, loser),)
        self.knock_out(loser, events)

    def knock_out(self, seat: int, events: list[Event]) -> None:
        self._drop(seat)
        self.lost |= {seat}
        events.append(Event({"type": "lose", "seat": seat}))

    def turn_up(self, seats: Iterable[int], events: list[Event]) -> None:
        for seat in seats:
            if seat not in self.shown:
                self.shown |= {seat}
                events.append(shown_by(seat, self.hands[seat]))

    def pass_turn(self, after: int | None, events: list[Event]) -> None:
        """To the next seat that bets, or with None to the first, unless the round is over."""
        game, betting = self.game, self.betting
        position = -1 if after is None else self._position(after)
        later = [seat for seat in betting if self._position(seat) > position]
        if len(self.live) == 1:
            self.finish(self.chips.pots(self.live, ()), events)
        elif len(betting) == 1:
            self._show_down("all_in", events)
        elif game.max_pot is not None and self.chips.pot >= game.max_pot:
            self._show_down("max_pot", events)
        elif not later and self.round == game.max_rounds:
            self._show_down("max_rounds", events)
        else:
            if not later:
                self.round += 1
                events.append(Event({"type": "round", "number": self.round}))
            seat, most = (later or betting)[0], game.max_blind_rounds
            if most is not None and self.round > most and seat not in self.looked:
                self._look(seat, events)
            self.waiting = turn_of(seat)

    def finish(self, pots: Sequence[Pot], events: list[Event]) -> None:
        pay_out(self, pots, events)
        stacks = zip(self.chips.stacks, self.game.stacks, strict=True)
        self.waiting = Turn(payoffs=tuple([after - before for after, before in stacks]))

    def _show_down(self, reason: str, events: list[Event]) -> None:
        events.append(Event({"type": "showdown", "reason": reason}))
        self.turn_up(self.live, events)
        self.finish(self.chips.pots(self.live, self.short), events)

    def _look(self, seat: int, events: list[Event]) -> None:
        self.looked |= {seat}
        events.append(Event({"type": "look", "seat": seat}))
        data = {"type": "cards", "seat": seat, "cards": card_texts(self.hands[seat])}
        events.append(Event(data, (seat,)))

    def _may_look(self, seat: int) -> bool:
        return seat not in self.looked and self.round > self.game.blind_rounds

    def _drop(self, seat: int) -> None:
        self.live = tuple([other for other in self.live if other != seat])

    def _raises(self, seat: int) -> range:
        """In the chips that the seat would pay, so that the stake stays whole."""
        rate, most = self._rate(seat), self.chips.stacks[seat]
        if (stake := self.highest_stake()) is not None:
            most = min(most, stake * rate)
        if self.game.max_pot is not None:
            most = min(most, self.game.max_pot - self.chips.pot)
        return range((self.stake + 1) * rate, most + 1, rate)

    def _rate(self, seat: int) -> int:
        return 2 if seat in self.looked else 1

    def _position(self, seat: int) -> int:
        return (seat - self.game.button - 1) % self.seats

    def _own(self, seat: int | None) -> tuple[Card, ...]:
        return self.hands[seat] if seat is not None and seat in self.looked | self.shown else ()

    def _showing(self, viewer: int | None, owner: int) -> tuple[Card, ...]:
        return self.hands[owner] if owner in self.shown or (viewer, owner) in self.revealed else ()
