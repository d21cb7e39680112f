"""Plays the actions of a history on a manual table.

The table takes a street's cards at once and asks for hands only at the very end. A history deals
player by player and shows as soon as all are in, so both are held back until they are due.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, cast

from .._checks import show
from ..cards import Card
from ..engine import Action, Game, Numbers, Table
from ..errors import CardError, IllegalAction, RecordError, ShowhandError
from ..games.poker.unknown import Reveal, filled
from .amounts import Amount, to_amount, to_chips
from .phh.fields import read_game
from .phh.moves import BOARD, Move, commentary, read_moves
from .phh.toml import Fields

if TYPE_CHECKING:
    from ..games.poker.state import Held, PokerState

_STAND, _SHOW, _MUCK = Action("stand"), Action("show"), Action("muck")
_SEAT = re.compile(r"seat ([0-9]+)(:?)")


def prepare(fields: Fields) -> tuple[Game, int, list[Move]]:
    """The game, the scale and the moves of checked fields."""
    actions = fields["actions"]
    moves = read_moves(actions)
    text = "".join(actions)
    fractions = "." in text or "-" in text
    raises = [what for kind, _, what in moves if kind == "cbr"] if fractions else ()
    game, scale = read_game(fields, raises)
    return game, scale, moves


class Replay:
    __slots__ = (
        *("actions", "at", "buffered", "comments", "first_buffered", "moves", "mucked", "scale"),
        *("shown", "state", "table"),
    )

    def __init__(self, fields: Fields, comments: list[tuple[int, str]] | None = None) -> None:
        """`comments` gets each commentary, with the number of public events before it."""
        game, self.scale, self.moves = prepare(fields)
        self.actions, self.comments = fields["actions"], comments
        self.table = object.__new__(Table)._open(game)
        self.state = cast("PokerState", self.table._state)
        self.buffered: dict[int, Held] = {}
        """The cards of a street that is not yet fully dealt."""
        self.shown: dict[int, tuple[int, tuple[Card, ...]]] = {}
        """Each seat's last show, and all the cards that it has named."""
        self.mucked: dict[int, int] = {}
        self.at = self.first_buffered = 0
        """The action to blame for an error; the first that is in `buffered`."""

    def run(self) -> Table:
        try:
            self._play()
            if self.buffered:
                self._check_buffered(len(self.moves) - 1)
            if self.state.waiting.payoffs is None:
                self._finish()
        except ShowhandError as error:
            # The engine counts seats from 0, and a history counts players from 1.
            problem = _SEAT.sub(lambda found: f"p{int(found[1]) + 1}{found[2]}", str(error))
            if self.scale > 1 and "raise" in problem:
                problem += f" (in chips of {to_amount(1, self.scale):f})"
            place = f"action {self.at + 1}, {show(self.actions[self.at])}"
            raise RecordError(f"{place}: {problem}") from None
        return self.table

    def _play(self) -> None:
        act, seats, comments = self.table.act, self.state.seats, self.comments
        told = 0
        for at, (kind, seat, what) in enumerate(self.moves):
            self.at = at
            if seat >= seats:
                raise RecordError(f"there are only {seats} players")
            if kind == "bet":
                try:
                    act(seat, what)
                except IllegalAction:
                    self._insist(seat, Action(what))
            elif kind == "dh" or kind == "db":
                self._take(seat, what)
            elif kind == "cbr":
                self._raise(seat, what)
            elif kind == "sd":
                self._draw(seat, what)
            elif kind == "bad":
                raise RecordError(what)
            elif kind != "no-op":
                self._hold_back(seat, what, kind == "muck")
            if comments is not None and (text := commentary(self.actions[at])):
                told += len(self.table.events(since=told))
                comments.append((told, text))

    # Betting

    def _raise(self, seat: int, amount: Amount) -> None:
        whole = self.scale == 1 and type(amount) is int
        action = Action("raise", cast(int, amount) if whole else to_chips(amount, self.scale))
        try:
            self.table.act(seat, action)
        except IllegalAction:
            self._insist(seat, action)

    def _insist(self, seat: int, action: Action) -> None:
        """Plays a refused action if histories may hold it, and otherwise says why not."""
        state, betting = self.state, self.state.betting
        if action.kind == "call" and self._checks_alone(seat):
            return
        if state.phase == "dealing":
            self._check_buffered(self.at)
            raise RecordError(self._due())
        if state.phase == "showdown":
            raise RecordError("the betting is over")
        legal = self.table.legal(seat)
        if action.value is not None and "raise" in legal.kinds:
            # A short raise that puts every opponent all in is the full one: the rest comes back.
            least = cast(Numbers, legal["raise"]).values[0]
            rivals = [betting.stacks[s] + betting.bets[s] for s in betting.live if s != seat]
            if max(rivals) <= action.value < least:
                action = Action("raise", least)
        self.table.act(seat, action)

    def _checks_alone(self, seat: int) -> bool:
        """Some rooms ask the last player with chips for a check. The table has skipped it."""
        state, betting = self.state, self.state.betting
        if state.phase in ("betting", "over") or seat not in betting.live or self.buffered:
            return False
        return betting.is_over() and betting.stacks[seat] > 0 and seat not in self._acted()

    def _acted(self) -> set[int]:
        """Who has bet, called or folded since the last deal or draw."""
        seats = set()
        for kind, seat, _ in reversed(self.moves[: self.at]):
            if kind in ("dh", "db", "sd"):
                break
            if kind in ("bet", "cbr"):
                seats.add(seat)
        return seats

    # Dealing and drawing

    def _take(self, seat: int, cards: Held) -> None:
        state, buffered = self.state, self.buffered
        if not buffered:
            self.first_buffered = self.at
        elif seat in buffered:
            cards = buffered[seat] + cards
        due = state.due
        if (seat, len(cards), 0) not in due and (seat, 0, len(cards)) not in due:
            wanted = sum([down + up for other, down, up in due if other == seat])
            if not wanted:
                raise RecordError(f"{_name(seat)} gets no cards now: {self._due()}")
            if len(cards) > wanted:
                raise RecordError(f"{_name(seat)} gets {wanted} now, not {len(cards)} cards")
        buffered[seat] = cards
        if self.mucked or len(buffered) == len(due):
            self._deal()

    def _deal(self) -> None:
        """Hands the street to the table, if all of it is there."""
        state, buffered = self.state, self.buffered
        cards: Held = ()
        for seat, down, up in state.due:
            cards += (None,) * (down + up) if seat in self.mucked else buffered.get(seat, ())
        if len(cards) == state.waiting.cards > 0:
            try:
                self.table._give(cards)
            except CardError:
                self._check_buffered(self.at)
                raise
            buffered.clear()
            if self.mucked:
                self._stand_for_mucked()

    def _check_buffered(self, last: int) -> None:
        """Blames the very action that deals a card that is not in the deck."""
        state = self.state
        left = set(state.waiting.reshuffle).union(c for c in state.game.deck if state.undealt[c])
        for at in range(self.first_buffered, last + 1) if self.buffered else ():
            kind, _, cards = self.moves[at]
            for card in cards if kind in ("dh", "db") else ():
                if card is not None and card not in left:
                    self.at = at
                    why = (
                        "has been dealt already"
                        if card in state.game.deck
                        else "is not in the deck"
                    )
                    raise RecordError(f"{card} {why}")
                left.discard(card)

    def _due(self) -> str:
        state = self.state
        if state.phase == "dealing":
            for seat, down, up in state.due:
                if len(self.buffered.get(seat, ())) < down + up and seat not in self.mucked:
                    return f"cards are still to be dealt to {_name(seat)}"
        if state.phase in ("betting", "drawing"):
            return f"it is the turn of {_name(state.waiting.seats[0])}"
        return "the betting is over"

    def _draw(self, seat: int, cards: Held) -> None:
        if self.state.phase != "drawing":
            raise RecordError(f"there is no draw now: {self._due()}")
        known = _known(cards)
        unknown = len(cards) - len(known)
        self.table.act(seat, Action("discard", unknown or None, known) if cards else _STAND)
        if seat in self.shown:
            at, named = self.shown[seat]
            self.shown[seat] = at, tuple([card for card in named if card not in known])
        self._stand_for_mucked()
        if self.buffered:
            self._deal()

    def _stand_for_mucked(self) -> None:
        state = self.state
        while state.phase == "drawing" and state.waiting.seats[0] in self.mucked:
            self.table.act(state.waiting.seats[0], _STAND)

    # Showing

    def _hold_back(self, seat: int, cards: Held, mucks: bool) -> None:
        state, betting = self.state, self.state.betting
        hand = state.hands[seat]
        early = state.phase not in ("showdown", "over")
        if early and seat in betting.live:
            settled = state.phase != "betting" and betting.is_over()
            if not hand or not (settled or (not mucks and not betting.stacks[seat])):
                raise RecordError(f"it is too early to show or muck: {self._due()}")
        if mucks:
            self.mucked.setdefault(seat, self.at)
            self._stand_for_mucked()
            return
        if len(cards) > len(hand):
            raise RecordError(f"{_name(seat)} holds {len(hand)} cards, not {len(cards)}")
        if not cards and None in hand and seat not in self.shown:
            raise RecordError(f"'-' stands for known cards, and those of {_name(seat)} are not")
        named = _known(cards)
        if seat in self.shown:
            named = (*[card for card in self.shown[seat][1] if card not in named], *named)
        if cards != hand:
            Reveal("show", hand, bytes(state.undealt)).accept(Action("show", None, named))
            for other, (_, theirs) in self.shown.items():
                for card in named:
                    if other != seat and card in theirs and card not in hand:
                        raise RecordError(f"{card} was shown by {_name(other)}")
        self.shown[seat] = self.at, named

    def _finish(self) -> None:
        """Settles the showdown if the history tells enough, and else leaves the table waiting."""
        state, table, shown, mucked = self.state, self.table, self.shown, self.mucked
        left = [seat for seat in state.betting.live if seat not in mucked]
        while len(left) < 2 and state.phase in ("dealing", "drawing"):  # no more cards matter
            if state.phase == "drawing":
                table.act(state.waiting.seats[0], _STAND)
            else:
                table.deal([None] * table.to_deal)  # type: ignore[list-item]
        if state.phase != "showdown":
            return
        named: dict[int, Any] = {seat: shown[seat][1] if seat in shown else () for seat in left}
        known = [seat for seat in left if None not in filled(state.hands[seat], named[seat])]
        claimed = len(known) == len(left) or not shown.keys().isdisjoint(known)
        if len(left) > 1 and (None in state.board or not claimed):
            return
        # The order matters only where all who could win a pot give it up: the last one keeps it.
        said = {seat: at for seat, (at, _) in shown.items()} | mucked
        never = len(self.moves)
        for seat in sorted(state.betting.live, key=lambda seat: said.get(seat, never)):
            self.at = said.get(seat, never - 1)
            if seat in mucked or not (seat in shown or seat in known or len(left) == 1):
                table.act(seat, _MUCK)
            else:
                fresh = tuple([card for card in named[seat] if card not in state.hands[seat]])
                table.act(seat, Action("show", None, fresh) if fresh else _SHOW)


def _known(cards: Held) -> tuple[Card, ...]:
    return tuple([card for card in cards if card is not None])


def _name(seat: int) -> str:
    return "the board" if seat == BOARD else f"p{seat + 1}"
