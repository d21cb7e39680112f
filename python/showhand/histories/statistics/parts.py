"""A replayed hand as a tracker files it, and each player's part in it."""

from collections.abc import Iterable, Iterator
from decimal import MAX_PREC, Context, Decimal
from typing import NamedTuple, cast

from ... import _checks
from ...cards.json_form import card_texts
from ...games.poker.state import PokerState
from ..amounts import UNKNOWN_STACK, to_amount
from ..history import History
from .allin import expected_shares
from .conduct import Conduct, follow

EXACT = Context(prec=MAX_PREC)
_FROM_THE_BUTTON = ("BTN", "CO", "HJ", "LJ")
_EV_STEPS = 100
"""An expectation is rounded to so many parts of a chip."""


class Part(NamedTuple):
    player: str
    position: str
    game: str
    stake: str
    currency: str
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
        self.state = cast(PokerState, table._state)
        rules = self.state.game
        self.scale, self.events = history.scale, table.events()
        self.players = history.players
        self.hand = name_of(history)
        self.game = f"{rules.limit}-limit {rules.name}{rules.hole_cards or ''}"
        self.currency = currency_of(history)
        small, self.big_blind = history.stakes
        self.stake = f"{_plain(small)}/{_plain(self.big_blind)}".removeprefix("0/")
        self.positions = self._positions()
        self.is_judged = table.payoffs is not None
        self.is_over = self.is_judged or (self.state.phase == "showdown" and _has_result(history))
        if self.is_over:
            self.net, self.rake = history.net(), history.rake

    @property
    def pot(self) -> int:
        return sum(self.state.betting.paid) + self.state.betting.dead

    def money(self, chips: int) -> Decimal:
        return Decimal(to_amount(chips, self.scale))

    def cards(self, seat: int) -> str | None:
        cards = self.state.hands[seat]
        return None if all(card is None for card in cards) else " ".join(card_texts(cards))

    def stack(self, seat: int) -> Decimal | None:
        chips = self.state.game.stacks[seat]
        return None if chips == UNKNOWN_STACK else self.money(chips)

    def _positions(self) -> list[str]:
        rules = self.state.game
        if rules._variant.is_stud:
            return ["none"] * rules.seats
        if rules.seats == 2:
            return ["BB", "BTN"]
        names = [*_FROM_THE_BUTTON, *["EP"] * rules.seats][rules.seats - 1 :: -1]
        first, second = map(self.money, (*rules.blinds, 0, 0)[:2])
        if 0 < second <= self.big_blind:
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
        net = expected = hand.net[name]
        if not hand.is_judged and "won_at_showdown" in conduct.taken:
            conduct.taken["won_at_showdown"] = net > hand.money(-conduct.paid)
        if seat in shares:
            chips = shares[seat] * (hand.pot - float(hand.rake) * hand.scale) - conduct.paid
            expected = Decimal(to_amount(round(chips * _EV_STEPS), hand.scale * _EV_STEPS))
        filed = (hand.positions[seat], hand.game, hand.stake, hand.currency, hand.big_blind)
        parts.append(Part(name, *filed, net, expected, seat in shares, conduct))
    return parts


def each_history(hands: History | Iterable[History]) -> Iterator[History]:
    if isinstance(hands, History):
        hands = [hands]
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise _checks.wrong_type("hands", "histories, such as histories.load(path) gives", hands)
    for history in hands:
        if not isinstance(history, History):
            raise _checks.wrong_type("a hand", "a showhand.histories.History", history)
        yield history


def name_of(history: History) -> str | None:
    """The name of its table or the room's number, or else its `hand` field."""
    name = history._fields.get("hand") if history.name is None else history.name
    return None if name is None else str(name)


def currency_of(history: History) -> str:
    return history.currency or ("tournament" if history.tournament else "chips")


def _has_result(history: History) -> bool:
    """Whether the file says who won a showdown whose cards it does not give."""
    return history._hand is not None or any(history._fields.get("winnings", ()))


def _plain(amount: Decimal) -> str:
    """One spelling for 1, 1.0 and 1.00, and for 0.5 and 0.50."""
    whole, _, part = f"{amount:f}".partition(".")
    return f"{whole}.{part.rstrip('0'):0<2}" if part.strip("0") else whole
