"""Replays a round with other hidden cards, until one looks the same to the seat."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...dealing.rng import Rng
from ...errors import CardError, IllegalAction
from ..actions import FORFEIT, Action
from ..protocol import Event, State, spell_out
from .chance import shuffled
from .clues import Clues, Json, NoSample, cards_in, values_in
from .deals import write_deals
from .lottery import Layout
from .routes import Routes
from .trail import Contents, Trail

if TYPE_CHECKING:
    from ..table import Table

Cards: TypeAlias = tuple[Card, ...]

_FRESH_TRIES = 400
_MIXING_TRIES = 200
_ORDERS = 12
_GUESSES = 30
_MOST_LISTED = 5000
# The steps that are replayed before giving up, for a game with clues and for one without.
_PATIENCE, _PATIENCE_WITHOUT = 2_000_000, 50_000


@dataclass(slots=True)
class _Step:
    """What the seat knows of a step. One with neither an action nor a deal is guessed."""

    seat: int | None
    heard: list[Json]
    action: Action | None = None
    packet: int | None = None
    """The action's cards, where they are secret."""
    deal: int | None = None
    """Its number on the trail."""


class _Try(NamedTuple):
    reached: int
    """How many steps looked the same, and one more if the view then did."""
    contents: Contents
    names: list[Card]
    """The card that each index stands for."""
    table: Table


_reached = attrgetter("reached")


class Sampler:
    """It keeps only what the seat knows, so its samples can depend on nothing else."""

    def __init__(self, table: Table, seat: int) -> None:
        self.game, self.seat, self.view = table.game, seat, table.view(seat)
        self.trail, self.steps = Trail(self.game.deck, self.game.discards), list[_Step]()
        self._patience = _PATIENCE if table.state.clues else _PATIENCE_WITHOUT
        self._spent = 0
        self._read(table, (table.state.clues or Clues)(seat, self.trail))
        self._cards = (Routes if self.trail.tangled else Layout)(self.trail)

    def _read(self, table: Table, clues: Clues[Any]) -> None:
        state, trail = self.game.start(), self.trail
        sealed: dict[int, tuple[_Step, Action]] = {}
        for seat, what in table.steps():
            clues.state, asked = state.clone(), state.waiting
            events = _take(state, seat, what)
            clues.heard = told = _heard(events, self.seat)
            self.steps.append(step := _Step(seat, told))
            if isinstance(what, Action):
                assert seat is not None
                if what is FORFEIT:  # a choice that is withdrawn, or cut short, is never told
                    step.action = what
                    sealed.pop(seat, None)
                    sealed = sealed if state.waiting.payoffs is None else {}
                elif seat in asked.seats and (sealed or len(asked.seats) > 1) and clues.seals():
                    sealed[seat], step.action = (step, what), what if seat == self.seat else None
                elif what.kind in clues.face_down:
                    (step.action, step.packet), told = clues.lay(seat, what), _heard(events, None)
                elif seat == self.seat or clues.open_play:
                    step.action = what
            elif None in what and "??" in values_in(told):
                raise NoSample(f"seat {self.seat} has seen cards that the record does not give")
            elif clues.from_deck():
                if asked.reshuffle:
                    clues.reshuffle()
                step.deal = len(trail.deals)
                trail.start_deal(len(what))
                clues.deal(cast(Cards, what), events)
            if sealed and asked.seats == (seat,):
                for other in sealed.keys() - clues.still_sealed() if clues.open_play else ():
                    sealed[other][0].action = sealed[other][1]
                sealed = {}
            for event in told:
                clues.hear(event)
        trail.finish()

    def draw(self, blank: Callable[[], Table], rng: Rng) -> Table:
        """A fresh deal that fits is uniform. If none does, the best is changed until it fits."""
        goal, self._spent = len(self.steps) + 1, 0
        best = _Try(-1, {}, [], blank())
        for attempt in count():
            if attempt < _FRESH_TRIES or best.reached < 0 or attempt % 4 == 0:
                found = self._try(blank, self._cards.draw(rng), self.trail.cards, rng)
                if found.reached == goal:
                    return found.table
            else:
                found = self._try(blank, best.contents, self._swapped(best, rng), rng)
            best = max(found, best, key=_reached)
            if best.reached == goal:
                break
            if self._spent > self._patience:
                raise NoSample(
                    f"no other deal of {self.game.name} looked the same to seat {self.seat} past"
                    f" step {min(max(best.reached, 0), goal - 1)}; its State needs `clues` for that"
                )
        for _ in range(_MIXING_TRIES):  # the first that fits tends to fit only just
            found = self._try(blank, best.contents, self._swapped(best, rng), rng)
            best = max(found, best, key=_reached)
        return best.table

    def _try(
        self, blank: Callable[[], Table], contents: Contents | None, names: list[Card], rng: Rng
    ) -> _Try:
        self._spent += 10
        if contents is None:
            return _Try(-1, {}, names, blank())
        # The order within a deal can decide a draw of lots, which says nothing of the hands.
        for _ in range(_ORDERS):
            reached = self._replay(table := blank(), contents, names, rng)
            self._spent += reached
            if reached >= len(self.steps) or self.steps[reached].deal is None:
                break
        return _Try(reached, contents, names, table)

    def _swapped(self, best: _Try, rng: Rng) -> list[Card]:
        """Some unseen cards of one packet change places with any others."""
        contents, names, unseen = best.contents, best.names[:], sorted(self._cards.unseen)
        packets = [held for p in sorted(contents) if (held := {*contents[p]} & self._cards.unseen)]
        if packets:
            for one in shuffled(sorted(packets[rng.below(len(packets))]), rng)[: 1 + rng.below(3)]:
                other = unseen[rng.below(len(unseen))]
                names[one], names[other] = names[other], names[one]
        return names

    def _replay(self, table: Table, contents: Contents, names: list[Card], rng: Rng) -> int:
        (deals, renamed), told = write_deals(self.trail, contents, names, rng), 0
        for number, step in enumerate(self.steps):
            what: Action | Cards | None = step.action
            if step.deal is not None:
                what = tuple([renamed.get(card, card) for card in deals[step.deal]])
            elif step.action is None:
                what = self._guess(table.state, step, rng)
            elif step.packet is not None:
                cards = [names[index] for index in contents[step.packet]]
                what = step.action._replace(cards=tuple(map(renamed.get, cards, cards)))
            if what is None:
                return number
            try:
                table._follow(step.seat, what)
            except (IllegalAction, CardError):
                return number
            events = table.all_events(told)
            if _heard(events, self.seat) != step.heard:
                return number
            told += len(events)
        return len(self.steps) + (table.view(self.seat) == self.view)

    def _guess(self, state: State, step: _Step, rng: Rng) -> Action | Cards | None:
        for what in _candidates(state, step, rng):
            self._spent += 1
            if _heard(_take(state.clone(), step.seat, what), self.seat) == step.heard:
                return what
        return None


def _candidates(state: State, step: _Step, rng: Rng) -> Iterator[Action | Cards]:
    if step.seat is None:
        deck = [card for card in ALL_CARDS for _ in range(state.undealt[card])]
        deck += state.waiting.reshuffle
        for _ in range(_GUESSES**2 if state.waiting.cards else 0):
            yield tuple(shuffled(deck, rng)[: state.waiting.cards])
    elif legal := state.legal(step.seat):
        for _ in range(_GUESSES):
            yield legal.sample(rng)
        values = dict.fromkeys([None, *values_in(step.heard)])
        for cards in dict.fromkeys([(), *(tuple(cards_in(event)) for event in step.heard)]):
            named = (Action(kind, value, cards) for kind in legal.kinds for value in values)
            yield from (legal.accept(action) for action in named if action in legal)
        if len(legal) <= _MOST_LISTED:
            yield from shuffled(list(legal), rng)


def _take(state: State, seat: int | None, what: Any) -> list[Event]:
    if seat is None:
        return spell_out(state._take(what))
    return state.forfeit(seat) if what is FORFEIT else spell_out(state.play(seat, what))


def _heard(events: list[Event], seat: int | None) -> list[Json]:
    return [event.data for event in events if event.audience is None or seat in event.audience]
