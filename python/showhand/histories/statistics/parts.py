"""A replayed hand as a tracker files it, and each player's part in it."""

from datetime import datetime
from decimal import MAX_PREC, Context, Decimal
from typing import NamedTuple

from ...cards.json_form import card_texts
from ...games.poker.recorded_state import state_of
from ..amounts import UNKNOWN, to_amount
from ..history import History
from ..phh.fields import room_fields
from ..results import as_decimal
from .allin import expected_shares
from .conduct import DECISIONS, Conduct, follow

EXACT = Context(prec=MAX_PREC)
_FROM_THE_BUTTON = ("BTN", "CO", "HJ", "LJ")
_EV_STEPS = 100
"""An expectation is rounded to so many parts of a hundredth, or of a smaller chip."""


class Part(NamedTuple):
    player: str
    position: str
    game: str
    stake: str
    currency: str
    room: str
    big_blind: Decimal
    net: Decimal
    all_in_ev: Decimal
    adjusted: bool
    """Whether `all_in_ev` is an expectation, and not the result."""
    conduct: Conduct


class Hand:
    """Raises a RecordError if the history is broken. Only one that `is_over` has results."""

    def __init__(self, history: History) -> None:
        table = history.replay()
        self.state = state_of(table)
        rules = self.state.game
        self.history, self.scale, self.events = history, history.scale, table.events()
        self.players, self.hand = history.players, name_of(history)
        limit = room_fields(history._given).get("_limit", rules.limit)
        self.game = f"{limit}-limit {rules.name}{rules.hole_cards or ''}"
        self.currency, self.room = currency_of(history), history.room or "none"
        self.small_blind, self.big_blind = history.stakes
        self.stake = f"{_plain(self.small_blind)}/{_plain(self.big_blind)}".removeprefix("0/")
        self.is_bomb_pot = not any(rules.blinds) and self._skip_to_the_flop()
        self.positions = self._positions()
        self.is_judged = table.payoffs is not None
        self.is_over = self.is_judged or (self.state.phase == "showdown" and history._has_result())
        if self.is_over:
            self.net, self.rake = history._result(table)

    @property
    def pot(self) -> int:
        return sum(self.state.betting.paid) + self.state.betting.dead

    def money(self, chips: int) -> Decimal:
        return as_decimal(chips, self.scale)

    def cards(self, seat: int) -> str | None:
        cards = self.state.hands[seat]
        return None if all(card is None for card in cards) else " ".join(card_texts(cards))

    @property
    def time(self) -> datetime | None:
        return self.history.time

    def stacks(self) -> list[Decimal | None]:
        return [None if stack == UNKNOWN else Decimal(stack) for stack in self.history._starts()]

    def has_won(self, seat: int, conduct: Conduct) -> bool:
        if (paid := self.history._was_paid(seat, conduct.won > 0)) is not None:
            return paid
        if self.is_judged:
            return conduct.won > 0
        return self.net[seat] > self.money(-conduct.paid)

    def _skip_to_the_flop(self) -> bool:
        """Drops the checks that stand for no betting, if the antes are those of a bomb pot."""
        kinds = [event["type"] for event in self.events]
        first = self.events[: kinds.index("board")] if "board" in kinds else []
        ante = max((event["amount"] for event in first if event["type"] == "ante"), default=0)
        if not ante or not (self.small_blind or self.money(ante) > self.big_blind):
            return False
        if DECISIONS.intersection(kinds[: len(first)]) - {"check"}:
            return False
        self.events = [e for e in first if e["type"] != "check"] + self.events[len(first) :]
        return True

    def _positions(self) -> list[str]:
        rules = self.state.game
        if rules._variant.is_stud:
            return ["none"] * rules.seats
        if rules.seats == 2:
            return ["BB", "BTN"]
        names = [*_FROM_THE_BUTTON, *["EP"] * rules.seats][rules.seats - 1 :: -1]
        first, second, *_, last = map(
            self.money, (*rules.blinds, *[0] * rules.seats)[: rules.seats]
        )
        if last and not self.small_blind:  # a button blind, so any other is a straddle
            return names
        after_no_small = self.small_blind < first == self.big_blind < second  # a straddle
        if self.is_bomb_pot or (second and not after_no_small):
            names[:2] = "SB", "BB"
        elif first:  # a blind is missing
            names[0] = "SB" if first < self.big_blind else "BB"
        return names


def parts_of(hand: Hand) -> list[Part]:
    """By seat. An unfinished hand has none."""
    if not hand.is_over:
        return []
    shares, parts = expected_shares(hand.state, hand.events), []
    for seat, conduct in enumerate(follow(hand.events, hand.state.game.stacks)):
        name = hand.players[seat]
        net = expected = hand.net[seat]
        if conduct.taken.get("went_to_showdown"):
            conduct.taken["won_at_showdown"] = hand.has_won(seat, conduct)
        if seat in shares:
            chips = shares[seat] * (hand.pot - float(hand.rake) * hand.scale) - conduct.paid
            steps = max(hand.scale, 100) * _EV_STEPS
            expected = Decimal(to_amount(round(chips * (steps // hand.scale)), steps))
        filed = (hand.positions[seat], hand.game, hand.stake, hand.currency, hand.room)
        parts.append(Part(name, *filed, hand.big_blind, net, expected, seat in shares, conduct))
    return parts


class Seen:
    """The hands that have been counted, as one number each."""

    def __init__(self) -> None:
        self._keys: set[int | None] = set()

    def repeats(self, history: History) -> bool:
        """Notes the hand. Give only whole ones, or a broken copy would shut out a sound one."""
        key = history._key()
        found = key is not None and key in self._keys
        self._keys.add(key)
        return found


def name_of(history: History) -> str | None:
    """The name of its table or the room's number, or else its `hand` field."""
    name = history._given.get("hand") if history.name is None else history.name
    return None if name is None else str(name)


def currency_of(history: History) -> str:
    named = history.currency or history._given.get("currency_symbol")
    return named or ("tournament" if history.tournament else "chips")


def _plain(amount: Decimal) -> str:
    """One spelling for 1, 1.0 and 1.00, and for 0.5 and 0.50."""
    whole, _, part = f"{amount:f}".partition(".")
    return f"{whole}.{part.rstrip('0'):0<2}" if part.strip("0") else whole
