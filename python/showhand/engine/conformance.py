"""Checks that a game keeps the protocol's promises. `check_game` lists them."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .. import _checks
from .._checks import show
from ..cards import Card
from ..cards.card import ALL_CARDS
from ..dealing.rng import Rng
from ..errors import ShowhandError
from . import described, registry
from .actions import Act, Action
from .choices import Choice
from .dealer import Dealer, draw_key
from .protocol import Event, Game, State
from .sampling.clues import NoSample
from .table import Table

MOST_ROUNDS = 10**6
MOST_STEPS = 10**6

__all__ = ["ConformanceError", "check_game"]

Viewer: TypeAlias = int | None  # None is the spectator
T = TypeVar("T")

_CARDS = {str(card): card for card in ALL_CARDS}
_WORD = re.compile(r"\w+")
_SHORT_ROUND = 100


class ConformanceError(AssertionError):
    """A broken promise. Rounds and steps count from 0; a step is one deal or one action."""

    def __init__(self, check: str, problem: str, seed: int, round: int, step: int) -> None:
        super().__init__(check, problem, seed, round, step)
        self.check, self.problem = check, problem
        self.seed, self.round, self.step = seed, round, step

    def __str__(self) -> str:
        place = f"seed {self.seed}, round {self.round}, step {self.step}"
        return f"check {self.check!r} failed at {place}: {self.problem}"


def check_game(game: Game | str, rounds: int = 20, seed: int = 0, most_steps: int = 2000) -> None:
    """Plays random rounds of a registered game, and raises ConformanceError at the first fault.

    - `options`: The declared options are checked.
    - `ends`: Random play ends within `most_steps` (2,000) deals and actions, or the game's
      `longest_round`.
    - `cards`: The deck can serve every deal, only dealt cards are reshuffled, and nobody has seen
      an undealt one.
    - `chips`: Payoffs are ints, add up to 0 if `zero_sum`, and take no more than a stack.
    - `legal`: Each listed action applies, and means the same as text and JSON. Of a big choice, the
      ends and samples are tried.
    - `sides`: Partners are other seats, and a match's winners are seats.
    - `default`: The default action is legal.
    - `refused`: Actions out of turn, unknown or of a wrong size, and wrong deals, raise and change
      nothing.
    - `json`, `copies`: Views, events and legal actions survive JSON, and changing them does not
      change the state.
    - `clone`: A clone is independent, and ends as the original does.
    - `record`: Saving and loading gives the same table at every step.
    - `seen`: No view, event or legal action names a card that has not been in `seen(seat)` and is
      not in `named(seat)`.
    - `hidden`: Changing cards that a seat has not seen changes nothing it receives, errors
      included, up to the first telling event.
    - `sealed`: When several seats choose together, nobody can tell another's choice until all have
      chosen.
    - `sample`: A sample looks the same to its seat, depends only on what the seat knows, and plays
      to the end, or for 300 steps. A game without `clues` may refuse to give one.
    - `schema`: Views and events fit the descriptor's `TypedDict`s.
    - `phrases`: If it has phrases or events, every event is told by a phrase in every language.
      The felt has a place for each seat.
    """
    game = game if isinstance(game, Game) else registry.game(game)
    _checks.choice("a registered game's name", game.name, registry.game_names())
    seed = _checks.integer("seed", seed, 0, 2**256 - 1)
    most_steps = _checks.integer("most_steps", most_steps, 1, MOST_STEPS)
    samples = True
    for number in range(_checks.integer("rounds", rounds, 1, MOST_ROUNDS)):
        trial = _Round(game, seed, number)
        if number == 0:
            with trial.checking("options"):
                trial.require_nothing(described.unchecked(game))
        trial.play(max(most_steps, game.longest_round))
        trial.examine()
        trial.change_hidden_cards()
        trial.tell()
        trial.change_sealed_choices()
        samples = samples and trial.take_samples()


class _Step(NamedTuple):
    """An action, or with no seat a deal of the action's cards."""

    seat: int | None
    action: Action

    def on(self, state: State) -> list[Event]:
        if self.seat is None:
            return state.deal(self.action.cards)
        return state.apply(self.seat, self.action)


class _Round:
    """One random round: played once to get its steps, which each check then replays."""

    def __init__(self, game: Game, seed: int, number: int) -> None:
        self.game, self.seed, self.number, self.rng = game, seed, number, Rng(seed, number)
        self.viewers: tuple[Viewer, ...] = (None, *range(game.seats))
        self.copies = Counter(game.deck + game.discards)
        self.steps: list[_Step] = []
        self.known: list[dict[Viewer, set[Card]]] = [{viewer: set() for viewer in self.viewers}]
        """What each viewer has had a right to see, before each step and after the last."""
        self.quiet = 0
        """How many steps come before the first with a telling event."""
        self.check, self.step = "", 0

    @contextmanager
    def checking(self, check: str) -> Iterator[None]:
        """Whatever the game raises in here is a failure of that check."""
        outer, self.check = self.check, check
        try:
            yield
        except ConformanceError:
            raise
        except Exception as error:
            raise self.failure(f"{type(error).__name__}: {error}") from error
        self.check = outer

    def failure(self, problem: str) -> ConformanceError:
        return ConformanceError(self.check, problem, self.seed, self.number, self.step)

    def require(self, holds: object, problem: str) -> None:
        if not holds:
            raise self.failure(problem)

    def require_nothing(self, problem: str) -> None:
        self.require(not problem, problem)

    def require_same(self, first: object, second: object, problem: str) -> None:
        if first != second:
            raise self.failure(f"{problem}: {_difference(first, second)}")

    def following(self, steps: Iterable[T], start: int = 0) -> Iterator[T]:
        """Keeps the number of the step, for failures to name."""
        for number, step in enumerate(steps, start):
            self.step = number
            yield step

    def pick(self, items: Sequence[T]) -> T:
        return items[self.rng.below(len(items))]

    # Random play, and what it must conserve

    def play(self, most_steps: int) -> None:
        dealer, out = Dealer(self.game.deck, draw_key(self.rng)), Counter(self.game.discards)
        undrawn = set(self.game.deck)
        taste: dict[str, int] = {}  # each round favours some kinds, so that some rounds go deep
        with self.checking("ends"):
            state = self.game.start()
            while True:
                turn, self.step = state.turn(), len(self.steps)
                parts = bool(turn.seats) + bool(turn.cards) + (turn.payoffs is not None)
                self.require(parts == 1, f"{turn} must have one of seats, cards and payoffs")
                if turn.payoffs is not None:
                    break
                self.require(self.step < most_steps, f"the round goes on past {most_steps} steps")
                if turn.cards:
                    with self.checking("cards"):
                        back = Counter(turn.reshuffle)
                        self.require(back <= out, "a card is reshuffled that is not out")
                        cards = dealer.deal(turn)
                        self.require(len(cards) == turn.cards, "the deck has too few cards left")
                    out = out - back + Counter(cards)
                    undrawn -= set(cards)
                    step = _Step(None, Action("deal", None, cards))
                else:
                    aside = state.off_turn()
                    seats = aside if aside and not self.rng.below(8) else turn.seats
                    legal = state.legal(seat := self.pick(seats))
                    self.require(legal, f"seat {seat} is to act, and nothing is legal")
                    for kind in legal.kinds:
                        taste.setdefault(kind, self.pick((1, 8)))
                    choice = legal[self.pick([k for k in legal.kinds for _ in range(taste[k])])]
                    step = _Step(seat, choice[self.rng.below(len(choice))])
                with self.checking("cards" if step.seat is None else "legal"):
                    events = step.on(state)
                self.quiet += self.quiet == self.step and self.untold(events) == events
                self.steps.append(step)
                self.check_cards(state, out, undrawn)
        self.check_chips(turn.payoffs)

    def check_cards(self, state: State, out: Counter[Card], undrawn: set[Card]) -> None:
        with self.checking("cards"):
            left = [self.copies[card] - out[card] for card in ALL_CARDS]
            self.require(list(state.undealt) == left, "`undealt` is not the deck less the deals")
            known = {v: cards | set(state.seen(v)) for v, cards in self.known[-1].items()}
            for viewer, cards in known.items():
                if early := cards & undrawn:
                    raise self.failure(f"{_who(viewer)} has seen {min(early)}, which is undealt")
            self.known.append(known)

    def check_chips(self, payoffs: tuple[int, ...]) -> None:
        with self.checking("chips"):
            whole = [type(payoff) for payoff in payoffs] == [int] * self.game.seats
            self.require(whole, f"the payoffs {payoffs} are not one int for each seat")
            balanced = sum(payoffs) == 0 or not self.game.zero_sum
            self.require(balanced, f"the payoffs {payoffs} do not add up to 0")
            for seat, stack in enumerate(self.game.options.get("stacks") or ()):
                lost = -payoffs[seat]
                self.require(lost <= stack, f"seat {seat} loses {lost} from a stack of {stack}")

    # What must hold at every step

    def examine(self) -> None:
        with self.checking("record"):
            state, table, self.step = self.game.start(), Table(self.game, manual=True), 0
            events: list[Event] = []
            clones, examined = [], self.some_steps()
            for step in self.following([*self.steps, None]):
                if closely := self.step in examined:
                    with self.checking("json"):
                        before = self.check_data(state, events)
                self.check_names(state, events, closely)
                with self.checking("schema"):
                    self.require_nothing(described.wrong_view(state) if closely else "")
                    self.require_nothing(described.wrong_event(self.game, events))
                if closely:
                    self.check_sides(state)
                    self.check_actions(state, before)
                    self.check_refusals(state, before)
                    self.check_record(table, before)
                    with self.checking("clone"):
                        clones.append((self.step, state.clone(), before))
                if step is None:
                    break
                events = step.on(state)
                if step.seat is None:
                    table.deal(step.action.cards)
                else:
                    table.act(step.seat, step.action)
        with self.checking("clone"):
            for self.step, clone, then in clones:
                self.require_same(then, self.outlook(clone), "a clone is not what was cloned")
                for later in self.steps[self.step :]:
                    later.on(clone)
                self.require_same(before, self.outlook(clone), "a clone ends differently")

    def some_steps(self) -> Container[int]:
        """The steps for the costly checks: all of a short round, and samples of a long one."""
        last = len(self.steps)
        if last <= _SHORT_ROUND:
            return range(last + 1)
        return {0, last, *map(self.rng.below, [last] * max(_SHORT_ROUND**2 // last, 4))}

    def check_sides(self, state: State) -> None:
        with self.checking("sides"):
            seats = set(range(self.game.seats))
            for seat in seats:
                partners = state.partners(seat)
                others = len(set(partners) & (seats - {seat})) == len(partners)
                self.require(others, f"seat {seat} has the partners {partners}")
            if state.turn().payoffs is not None:
                winners = state.match_winners()
                self.require(seats.issuperset(winners), f"the match is won by {winners}")

    def outlook(self, state: State | Table) -> str:
        """All that anyone can ask of a state, as JSON."""
        return json.dumps([_received(state, viewer) for viewer in self.viewers])

    def check_data(self, state: State, events: list[Event]) -> str:
        given: list[Any] = [event.data for event in events]
        self.require(all(type(data.get("type")) is str for data in given), "an event has no type")
        given += [_received(state, viewer) for viewer in self.viewers]
        self.require_same(given, json.loads(json.dumps(given, allow_nan=False)), "JSON changes it")
        parts = list(_parts(given))
        self.require(Card not in map(type, parts), "a Card would become a number; use `card_texts`")
        before = self.outlook(state)
        holders = [(part, part.copy()) for part in parts if isinstance(part, list | dict)]
        with self.checking("copies"):
            try:
                for holder, _ in holders:
                    holder.clear()
                after = self.outlook(state)
            finally:
                for holder, content in holders:
                    (holder.update if isinstance(holder, dict) else holder.extend)(content)
            self.require_same(before, after, "emptying what was handed out changes the state")
        return before

    def check_names(self, state: State, events: list[Event], closely: bool) -> None:
        with self.checking("seen"):
            for viewer in self.viewers:
                told = _received(state, viewer, events) if closely else _heard(viewer, events)
                text = json.dumps(told, ensure_ascii=False)
                named = {_CARDS[word] for word in _WORD.findall(text) if word in _CARDS}
                named -= set(state.named(viewer))
                if hidden := named - self.known[self.step][viewer] - set(state.seen(viewer)):
                    raise self.failure(f"{_who(viewer)} is told of {min(hidden)}, not in `seen`")

    def some_of(self, choice: Choice) -> list[Action]:
        """All of a small choice; the ends and samples of a big one."""
        size = len(choice)
        self.require(size, f"{choice.kind} is offered, with no action in it")
        places = range(size) if size <= 8 else (0, size - 1, *map(self.rng.below, [size] * 3))
        return [choice[place] for place in places]

    def check_actions(self, state: State, before: str) -> None:
        for seat in state.turn().seats + state.off_turn():
            with self.checking("legal"):
                legal = state.legal(seat)
                actions = [action for kind in legal.kinds for action in self.some_of(legal[kind])]
                for action in actions:
                    fields = action.to_json()
                    forms: list[Act] = [action, str(action), fields, json.dumps(fields)]
                    meant = {state._accept(seat, form) for form in forms}
                    self.require(len(meant) == 1, f"{action} means another thing as text or JSON")
                    with self.checking("clone"):
                        twin = state.clone()
                        self.require_same(
                            _received(state, seat), _received(twin, seat), "a clone differs"
                        )
                    twin.apply(seat, self.pick(forms))
            with self.checking("default"):
                default = state.default(seat) if seat in state.turn().seats else actions[0]
                self.require(default in legal, f"{default} is not among {legal}")
        with self.checking("clone"):
            self.require_same(before, self.outlook(state), "playing a clone changes the original")

    def check_refusals(self, state: State, before: str) -> None:
        with self.checking("refused"):
            turn = state.turn()
            tempting = next((s.action for s in self.steps[self.step :] if s.seat is not None), "x")
            for seat in range(self.game.seats):
                acting = seat in turn.seats or state.legal(seat)
                for wrong in self.wrong_actions(state, seat) if acting else (tempting,):
                    refusal = _refusal(state.apply, seat, wrong)
                    self.require(refusal, f"seat {seat} may play {show(wrong)}")
            for cards in self.wrong_deals(state):
                self.require(_refusal(state.deal, cards), f"{show(cards)} may be dealt")
            self.require_same(before, self.outlook(state), "a refusal changes the state")

    def wrong_actions(self, state: State, seat: int) -> Iterator[Act]:
        yield from ("no_such_action", "", {"value": 1})
        legal = state.legal(seat)
        for kind in legal.kinds:
            offer, action = legal[kind].to_json(), legal[kind][0]
            numbers = offer.get("values") or [offer.get("min", 0), offer.get("max", 0)]
            if isinstance(action.value, str):
                numbers = [-2]  # a word may be a small number, as a rank is
                yield action._replace(value="no_such_word")
            low, high = min(numbers), max(numbers)
            sizes = [low - 1, min(low, 0) - 1, low + 0.5, float("nan"), 10**20]
            if action.value is None or offer.keys() & {"values", "max"}:
                sizes.append(high + 1)
            if offer.get("step", 1) > 1:
                sizes.append(low + 1)
            yield from (action.to_json() | {"value": size} for size in sizes)
            for card in action.cards[:1]:
                too_many = (card,) * (max(self.copies[card], 1) + 1)
                yield action._replace(cards=too_many + action.cards[len(too_many) :])

    def wrong_deals(self, state: State) -> Iterator[tuple[Card, ...]]:
        turn = state.turn()
        if not turn.cards:
            yield self.game.deck[:1]
            return
        cards = self.steps[self.step].action.cards
        yield from (cards[1:], cards + cards[:1])
        for card in {cards[0], *[card for card in self.copies if not state.undealt[card]][:1]}:
            too_many = state.undealt[card] + turn.reshuffle.count(card) + 1
            if too_many <= len(cards):
                yield (card,) * too_many + cards[too_many:]

    def check_record(self, table: Table, before: str) -> None:
        text = table.dumps()
        loaded = Table.loads(text)
        self.require_same(self.game, loaded.game, "the options do not survive saving")
        self.require_same(before, self.outlook(loaded), "the loaded table differs")
        self.require_same(table._events, loaded._events, "the loaded table tells another story")
        self.require_same(text, loaded.dumps(), "the loaded table saves differently")

    def tell(self) -> None:
        with self.checking("phrases"):
            state = self.game.start()
            events = [event for step in self.steps for event in step.on(state)]
            self.step = len(self.steps)
            self.require_nothing(described.untold(state, events))

    # Secrets

    def untold(self, events: list[Event]) -> list[Event]:
        """The events before the first telling one."""
        telling = self.game.telling_events
        return list(takewhile(lambda event: event.data.get("type") not in telling, events))

    def change_hidden_cards(self) -> None:
        quiet = min(self.quiet, 3 * _SHORT_ROUND)
        with self.checking("hidden"):
            for viewer in self.viewers:
                # A card that is shown late is hidden only in a replay that stops early.
                for end in {quiet, self.rng.below(quiet + 1)}:
                    self.replay_disguised(viewer, end)

    def disguise(self, viewer: Viewer, end: int) -> dict[Card, Card]:
        """A random exchange of the cards that the viewer has not seen by that step."""
        deck = Counter(self.game.deck)
        hidden = sorted(deck.keys() - self.known[end][viewer])
        swap: dict[Card, Card] = {}
        for count in sorted({deck[card] for card in hidden}):  # a shoe may be uneven
            cards = [card for card in hidden if deck[card] == count]
            swap.update(zip(cards, sorted(cards, key=lambda _: self.rng.below(2**30)), strict=True))
        return swap

    def replay_disguised(self, viewer: Viewer, end: int) -> None:
        real, other, swap = self.game.start(), self.game.start(), self.disguise(viewer, end)
        dealt: list[Card] = []
        for step in self.following(self.steps[:end]):
            seat, action = step
            if seat is None or seat != viewer:
                action = action._replace(cards=tuple(swap.get(c, c) for c in action.cards))
            if seat is not None and action not in other.legal(seat):
                return  # such as following suit: that the action was legal has told something
            dealt += [card for card in step.action.cards if card in swap]
            if not self.alike([viewer], real, step, other, _Step(seat, action), "hidden cards"):
                return
            if viewer is not None and viewer in real.turn().seats and dealt:
                legal = real.legal(viewer)
                for probe in (self.pick(self.some_of(legal[kind])) for kind in legal.kinds):
                    probe = probe._replace(cards=(self.pick(dealt), *probe.cards[1:]))
                    answers = [_refusal(state._accept, viewer, probe) for state in (real, other)]
                    problem = f"hidden cards change seat {viewer}'s error for {probe}"
                    self.require_same(answers[0], answers[1], problem)

    def change_sealed_choices(self) -> None:
        with self.checking("sealed"):
            state, examined = self.game.start(), self.some_steps()
            for start, step in enumerate(self.steps):
                self.step = start
                if start in examined and step.seat is not None and len(state.turn().seats) > 1:
                    self.replay_with_another_choice(state, start, step.seat)
                step.on(state)

    def replay_with_another_choice(self, state: State, start: int, seat: int) -> None:
        """Until the last of those who choose together has chosen, nobody else may notice."""
        real, other, pending = state.clone(), state.clone(), set(state.turn().seats)
        instead = _Step(seat, state.legal(seat).sample(self.rng))
        viewers = [viewer for viewer in self.viewers if viewer != seat]
        for step in self.following(self.steps[start:], start):
            if step.seat not in pending or len(pending) == 1:
                return
            pending.remove(step.seat)
            changed = instead if self.step == start else step
            if not self.alike(viewers, real, step, other, changed, f"seat {seat}'s choices"):
                return

    def take_samples(self) -> bool:
        """False if a game without clues refuses, which takes too long to ask for in every round."""
        last = min(len(self.steps), 3 * _SHORT_ROUND)
        table, ends = Table(self.game, manual=True), (self.rng.below(last + 1), last)
        with self.checking("sample"):
            try:
                for seat, action in self.following(self.steps[:last]):
                    table._follow(seat, action.cards if seat is None else action)
                    if table.step in ends and not table.to_deal:
                        self.check_sample(table, self.rng.below(self.game.seats))
            except NoSample:
                if table.state.clues:
                    raise
                return False
        return True

    def check_sample(self, table: Table, seat: int) -> None:
        other, known = table.sample(seat, self.rng), _known(table, seat)
        self.require_same(known, _known(other, seat), f"seat {seat} can tell a sample apart")
        seed, alike = draw_key(self.rng), [other]
        # A sample that kept a secret would agree with its own samples, so try a stranger too.
        with suppress(ShowhandError):
            if _known(stranger := self.disguised(table, seat), seat) == known:
                alike.append(stranger)
        first, *others = (
            (one.info_key(seat), one.sample(seat, Rng(seed)).dumps()) for one in (table, *alike)
        )
        for second in others:
            self.require_same(first, second, f"a sample depends on what seat {seat} does not know")
        while other.to_act and other.step < table.step + 3 * _SHORT_ROUND:
            other.act(other.to_act[0], other.legal(other.to_act[0]).sample(self.rng))
        loaded = Table.loads(other.dumps())
        self.require_same(self.outlook(other), self.outlook(loaded), "a loaded sample differs")

    def disguised(self, table: Table, viewer: int) -> Table:
        """With other hidden cards, and other choices where some are still sealed."""
        other, swap = Table(self.game, manual=True), self.disguise(viewer, table.step)
        for seat, action in self.steps[: table.step]:
            cards, asked = tuple(swap.get(c, c) for c in action.cards), other.to_act
            sealed = table.step - other.step < len(asked) and seat != viewer
            if seat is None:
                other.deal(cards)
            elif sealed:
                other.act(seat, other.legal(seat).sample(self.rng))
            else:
                other.act(seat, action._replace(cards=cards))
        return other

    def alike(
        self, viewers: list[Viewer], real: State, step: _Step, other: State, twin: _Step, what: str
    ) -> bool:
        """Takes a step in two rounds that must look the same. False after a telling event."""
        first, second = step.on(real), twin.on(other)
        if self.untold(first) != first or self.untold(second) != second:
            return False
        for viewer in viewers:
            told = _received(real, viewer, first), _received(other, viewer, second)
            self.require_same(*told, f"{what} change what {_who(viewer)} receives")
        return True


def _heard(viewer: Viewer, events: Iterable[Event]) -> list[dict[str, Any]]:
    return [event.data for event in events if event.visible_to(viewer)]


def _received(state: State | Table, viewer: Viewer, events: Iterable[Event] = ()) -> dict[str, Any]:
    received: dict[str, Any] = {"view": state.view(viewer)}
    received["events"] = _heard(viewer, events)
    if viewer is None:
        return received
    received |= {"partners": [*state.partners(viewer)], "playing_for": state.playing_for(viewer)}
    if legal := state.legal(viewer):
        received |= {"legal": legal.to_json(), "legal_text": str(legal)}
    if viewer in received["view"]["to_act"]:
        received["default"] = str(state.default(viewer))
    return received


def _known(table: Table, seat: int) -> object:
    steps = [what if who == seat else who for who, what in table.steps()]
    return _received(table, seat), table.events(seat), table.unseen(seat), steps


def _refusal(attempt: Callable[..., object], *arguments: object) -> str | None:
    try:
        attempt(*arguments)
    except ShowhandError as error:
        return f"{type(error).__name__}: {error}"
    return None


def _parts(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _parts(part)


def _difference(first: object, second: object) -> str:
    a, b = str(first), str(second)
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False)))
    start = max(same - 40, 0)
    return f"{show(a[start : same + 40], 100)} became {show(b[start : same + 40], 100)}"


def _who(viewer: Viewer) -> str:
    return "the spectator" if viewer is None else f"seat {viewer}"
