"""The options of a blackjack table, and the shoe that it keeps from round to round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from typing import Self

from ... import _checks, _core
from ...cards import Card
from ...cards.card import DECK
from ...cards.json_form import card_texts
from ...engine import Game, State, store_options
from ...engine.protocol import read_amounts, read_chips
from ...errors import CardError, ShowhandError
from .house import Rules
from .simulator import cut_card
from .state import BlackjackState

MOST_SEATS = 7

_USUAL = Rules()


@dataclass(frozen=True, kw_only=True)
class Blackjack(Game):
    """docs/games/blackjack-game.md describes the options."""

    stacks: tuple[int, ...] = (200,)
    min_bet: int = 2
    max_bet: int | None = None
    bet: int | None = None
    decks: int = _USUAL.decks
    hit_soft_17: bool = _USUAL.hit_soft_17
    double_after_split: bool = _USUAL.double_after_split
    max_hands: int = _USUAL.max_hands
    surrender: bool = _USUAL.surrender
    blackjack_pays: float = _USUAL.blackjack_pays
    peek: bool = _USUAL.peek
    double_on: str = _USUAL.double_on
    resplit_aces: bool = _USUAL.resplit_aces
    hit_split_aces: bool = _USUAL.hit_split_aces
    penetration: float = 0.75
    dealt: str = ""

    zero_sum = False
    telling_events = frozenset({"hole_card"})

    def __post_init__(self) -> None:
        store_options(self, **asdict(self.rules), min_bet=read_chips("min_bet", self.min_bet, 1))
        if self.max_bet is not None:
            store_options(self, max_bet=read_chips("max_bet", self.max_bet, self.min_bet))
        if self.bet is not None:
            bet = read_chips("bet", self.bet, self.min_bet)
            store_options(self, bet=_checks.integer("bet", bet, self.min_bet, self.max_bet))
        cut_card(self.penetration, self.decks)
        store_options(
            self,
            stacks=read_amounts("stacks", self.stacks, 1, MOST_SEATS, least=self.least_stack),
            penetration=float(self.penetration),
            dealt=" ".join(card_texts(self.discards)),
        )

    def start(self) -> State:
        return BlackjackState(self)

    @cached_property
    def rules(self) -> Rules:
        """The same rules, for `showhand.blackjack`."""
        return Rules(**{field.name: getattr(self, field.name) for field in fields(Rules)})

    @cached_property
    def discards(self) -> tuple[Card, ...]:
        """The cards of `dealt`, in rising order."""
        try:
            cards = _core.as_cards(self.dealt)
        except (CardError, TypeError) as error:
            raise _checks.at_place("dealt", error) from None
        for card, count in Counter(cards).items():
            if count > (held := 0 if card.is_joker else self.decks):
                raise CardError(f"dealt has {count} of {card}, and the shoe has {held}")
        if len(cards) == len(DECK) * self.decks:
            raise ShowhandError("dealt leaves no card in the shoe")
        return tuple(sorted(cards))

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        gone = Counter(self.discards)
        return tuple([card for card in DECK for _ in range(self.decks - gone.get(card, 0))])

    @property
    def least_stack(self) -> int:
        return self.bet or self.min_bet

    def for_round(self, stacks: Sequence[int], button: int, previous: State | None) -> Self:
        dealt = self.dealt
        if isinstance(previous, BlackjackState):
            dealt = " ".join(card_texts(previous.left_out()))
        return replace(self, stacks=tuple(stacks), dealt=dealt)
