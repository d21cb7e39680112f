"""House rules, and what cards are worth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import NamedTuple

from ... import _checks, _core
from ...cards import Card, Cards
from ...cards.card import RANK_LETTERS
from ...cards.suitless import read_suitless
from ...engine import option
from ...engine.options import check_options
from ...errors import CardError, ShowhandError
from .._shared.options import DECKS

MOST_DECKS = 8
MOST_HANDS = 8
PENETRATION = (0, 0.95)
_VALUES = dict(zip(RANK_LETTERS, (*range(2, 11), 10, 10, 10, 1), strict=True))
_LONGEST_WORD = 15

_LEAST_DOUBLE = {"any": 0, "9-11": 9, "10-11": 10}
_SPLITS = {"max_hands": range(2, MOST_HANDS + 1)}
_FLAGS = (
    "hit_soft_17",
    "double_after_split",
    "surrender",
    "peek",
    "resplit_aces",
    "hit_split_aces",
)


@dataclass(frozen=True)
class Rules:
    """docs/odds/blackjack.md describes each rule."""

    decks: int = option(6, DECKS, bounds=(1, MOST_DECKS))
    _: KW_ONLY
    hit_soft_17: bool = option(False, ("The dealer hits soft 17", "庄家软17要牌", "莊家軟17要牌"))
    double_after_split: bool = option(
        True, ("Double after a split", "分牌后可加倍", "分牌後可加倍"), when=_SPLITS
    )
    max_hands: int = option(
        4, ("Most hands by splitting", "最多分成几手", "最多分成幾手"), bounds=(1, MOST_HANDS)
    )
    surrender: bool = option(False, ("Surrender", "可以投降", "可以投降"), when={"peek": [True]})
    blackjack_pays: float = option(
        1.5,
        ("Blackjack pays", "黑杰克赔率", "黑傑克賠率"),
        bounds=(1.0, 3.0),
        hint=(
            "1.5 is 3 to 2, and 1.2 is 6 to 5",
            "1.5 即 3:2，1.2 即 6:5",
            "1.5 即 3:2，1.2 即 6:5",
        ),
        read=lambda _, pays: float(_payout(pays)),
    )
    peek: bool = option(True, ("The dealer peeks", "庄家先看暗牌", "莊家先看暗牌"))
    double_on: str = option(
        "any",
        ("Double on", "可加倍的点数", "可加倍的點數"),
        choices={
            "any": ("any two cards", "任意两张", "任意兩張"),
            "9-11": ("9 to 11", "9到11", "9到11"),
            "10-11": ("10 or 11", "10或11", "10或11"),
        },
    )
    resplit_aces: bool = option(
        False,
        ("Aces may be split again", "A可再分", "A可再分"),
        when={"max_hands": range(3, MOST_HANDS + 1)},
    )
    hit_split_aces: bool = option(
        False, ("Split aces may be hit", "分A后可要牌", "分A後可要牌"), when=_SPLITS
    )

    def __post_init__(self) -> None:
        check_options(self)
        if self.surrender and not self.peek:
            raise ShowhandError("surrender contradicts peek=False: it is offered after the peek")
        for name, least in (("resplit_aces", 3), ("hit_split_aces", 2)):
            if getattr(self, name) and self.max_hands < least:
                raise ShowhandError(f"{name} contradicts max_hands={self.max_hands}")

    @property
    def payout(self) -> Fraction:
        """`blackjack_pays`, exactly."""
        return _payout(self.blackjack_pays)

    def dealer_hits(self, hand: Total) -> bool:
        return hand.value < 17 or (self.hit_soft_17 and hand == (17, True))

    def may_double(self, hand: Total) -> bool:
        """For two cards that were not split."""
        least = _LEAST_DOUBLE[self.double_on]
        return hand.value < 21 and (not least or (not hand.soft and least <= hand.value <= 11))

    def _fields(self) -> tuple[int, ...]:
        """In the order of the core's Rules."""
        flags = (getattr(self, name) for name in _FLAGS)
        return (
            *flags,
            self.max_hands,
            _LEAST_DOUBLE[self.double_on],
            *self.payout.as_integer_ratio(),
        )


class Total(NamedTuple):
    value: int
    soft: bool
    """Whether an ace counts as eleven."""


def total(cards: Cards) -> Total:
    """The best total of some cards."""
    return total_of(read_values(cards))


def total_of(values: list[int]) -> Total:
    hard = sum(values)
    soft = hard <= 11 and 1 in values
    return Total(hard + 10 * soft, soft)


def value_of(card: Card) -> int:
    """1 for an ace, and up to 10."""
    return 1 if card >= 48 else min(card // 4 + 2, 10)


def read_values(cards: Cards) -> list[int]:
    """Suits do not matter here, so a text may leave them out: "A 7 10"."""
    if isinstance(cards, list | tuple) and len(cards) <= _core.MOST_CARDS:
        words = [part for part in cards if isinstance(part, str) and len(part) <= _LONGEST_WORD]
        cards = " ".join(words) if len(words) == len(cards) else cards
    read: Sequence[Card | str]
    read = read_suitless(cards, gaps="-") if isinstance(cards, str) else _core.as_cards(cards)
    for index, card in enumerate(read):
        if isinstance(card, Card) and card.is_joker:
            raise CardError(f"joker {card} at index {index}: blackjack has no jokers")
    return [_VALUES[card] if isinstance(card, str) else value_of(card) for card in read]


def check_rules(rules: object) -> Rules:
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise _checks.wrong_type("rules", "a showhand.blackjack.Rules", rules)
    return rules


def _payout(pays: object) -> Fraction:
    number = _checks.real("blackjack_pays", pays, 1, 3)
    if float(ratio := Fraction(number).limit_denominator(20)) == number:
        return ratio
    raise ShowhandError(
        f"blackjack_pays must be a ratio from 1 to 3 with a denominator of at most 20, not {number}"
    )
