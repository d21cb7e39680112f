"""What the games share in which each hand gives one card to a trick: following, and who wins.

A suit is a card's, 0 to 3, and a trump of None is no trump. Hands are numbered as seats are, and
one without a seat comes after them.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Self, TypeAlias

from ...cards import Card
from ...cards.card import ALL_CARDS
from ...cards.display import SUIT_WORDS
from ...cards.json_form import card_texts
from ...dealing import Rng
from ...engine import Action, Choice, Event, Legal
from ...engine.actions import Act
from ...errors import IllegalAction
from ...text import Phrase, refusal
from .hands import deal_events
from .schema import Laid, TrickView

Hand: TypeAlias = tuple[Card, ...]
Trick: TypeAlias = tuple[tuple[int, Card], ...]
"""Each hand with its card, from the lead on."""

PLAY_WORDS = dict.fromkeys(("出", "出牌", "打"), "play")

_TEXTS = card_texts(ALL_CARDS)
_PLAYS = tuple(Action("play", None, (card,)) for card in ALL_CARDS)
_PLACES = tuple(-card if card.is_joker else -13 * card.suit - card.rank for card in ALL_CARDS)


def in_suits(cards: Iterable[Card]) -> Hand:
    """As a hand is held: jokers, then ♠ ♥ ♦ ♣, each from the top."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


class OneCard(Choice):
    """`play` with one of `cards`. `objection` gives the refusal of any other card of the hand."""

    __slots__ = ("_hand", "_objection", "cards")

    def __init__(
        self, cards: Sequence[Card], hand: Hand, objection: Callable[[Hand], IllegalAction]
    ) -> None:
        self.kind, self.cards, self._hand, self._objection = "play", cards, hand, objection

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, index: int) -> Action:
        return _PLAYS[self.cards[index]]

    def accept(self, action: Action) -> Action:
        _, value, cards = action
        if value is not None or not cards:
            raise refusal("wrong_form.only_cards", kind=self.kind)
        if len(cards) > 1:
            raise refusal("wrong_card_count", kind=self.kind, wanted=1, count=len(cards))
        if cards[0] in self.cards:
            return _PLAYS[cards[0]]
        raise self._objection(cards) if cards[0] in self._hand else refusal("card_not_held", cards)

    def to_json(self) -> dict[str, Any]:
        return {"type": self.kind, "cards": card_texts(self.cards), "min_cards": 1, "max_cards": 1}

    def __str__(self) -> str:
        return f"{self.kind} one of {' '.join(card_texts(self.cards))}"


def following(hand: Hand, led: int | None, suitless: Collection[Card] = ()) -> OneCard:
    """The suit led if the hand has it, and else any card. A leader's `led` is None.

    `suitless` cards may be played at any time, and oblige nobody to follow.
    """
    cards: Sequence[Card] = [card for card in hand if card & 3 == led and card not in suitless]
    if cards and suitless:
        cards = [card for card in hand if card in cards or card in suitless]
    return OneCard(cards or hand, hand, partial(_revoke, led or 0))


def offer(*choices: Choice) -> Legal:
    """With the Chinese words for `play`."""
    if len(choices) == 1 and type(choices[0]) is OneCard:
        return _OnlyCards(choices[0])
    return Legal(*choices, synonyms=PLAY_WORDS)


class _OnlyCards(Legal):
    """The usual turn, quick to list. An action that it has listed needs no reading."""

    __slots__ = ("_listed",)

    def __init__(self, choice: OneCard) -> None:
        self._choices, self._synonyms, self._words = {"play": choice}, PLAY_WORDS, {}
        self._listed = [_PLAYS[card] for card in choice.cards]

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> Iterator[Action]:
        return iter(self._listed)

    def accept(self, given: Act) -> Action:
        for action in self._listed:
            if action is given:
                return action
        return super().accept(given)


def slipped(action: Action, legal: Legal, rng: Rng) -> Action:
    """For an easy bot: one time in three, any legal card of the suit that it meant to play."""
    if action.kind != "play" or rng.below(3):
        return action
    alike = [a for a in legal if a.kind == "play" and a.cards[0].suit == action.cards[0].suit]
    return alike[rng.below(len(alike))]


def strength(card: Card, led: int, trump: int | None) -> int:
    """From 1 to 13 in the suit led, from 14 to 26 in trumps, and else 0."""
    suit = card & 3
    return (card >> 2) + 14 if suit == trump else (card >> 2) + 1 if suit == led else 0


def winner(
    trick: Trick,
    trump: int | None,
    led: int | None = None,
    order: Callable[[Card, int, int | None], float] = strength,
) -> int:
    """The hand with the strongest card, the first of equals. `led` is by default the lead's."""
    suit = trick[0][1] & 3 if led is None else led
    return max(trick, key=lambda laid: order(laid[1], suit, trump))[0]


class Tricks:
    """The hands and what has been played from them. Whose turn it is, is the game's to say."""

    __slots__ = ("by", "hands", "last", "played", "trick", "won")

    def __init__(self, hands: int) -> None:
        self.hands: list[Hand] = [()] * hands
        self.won = [0] * hands
        self.trick: Trick = ()
        self.last: Trick = ()
        self.played: Hand = ()
        self.by: tuple[int, ...] = ()
        """The hand that each card of `played` came from."""

    def copy(self) -> Self:
        twin = type(self)(0)
        twin.hands, twin.won = self.hands[:], self.won[:]
        twin.trick, twin.last, twin.played, twin.by = self.trick, self.last, self.played, self.by
        return twin

    @property
    def led(self) -> int | None:
        """The suit of the card that was led, if one has been."""
        return self.trick[0][1] & 3 if self.trick else None

    def give(self, hand: int, cards: Hand) -> None:
        self.hands[hand] = in_suits(self.hands[hand] + cards)

    def deal(self, cards: Hand, size: int, seats: int) -> list[Event]:
        """Gives seat 0 its whole hand, then seat 1, and so on."""
        for seat in range(seats):
            self.give(seat, cards[seat * size : (seat + 1) * size])
        return list(deal_events(self.hands[:seats]))

    def lay(self, hand: int, card: Card) -> Event:
        held = self.hands[hand]
        place = held.index(card)
        self.hands[hand] = held[:place] + held[place + 1 :]
        self.trick += ((hand, card),)
        self.played += (card,)
        self.by += (hand,)
        return Event({"type": "play", "seat": hand, "cards": [_TEXTS[card]]})

    def gather(self, hand: int) -> Event:
        """The trick is that hand's."""
        self.won[hand] += 1
        self.last, self.trick = self.trick, ()
        return Event({"type": "trick", "seat": hand})

    def view(self, seat: int | None) -> TrickView:
        return {
            "hand": [] if seat is None else card_texts(self.hands[seat]),
            "trick": _laid_out(self.trick),
            "last_trick": _laid_out(self.last),
            "played": card_texts(self.played),
        }

    def seen(self, seat: int | None) -> Hand:
        return self.played + (() if seat is None else self.hands[seat])


def _laid_out(trick: Trick) -> list[Laid]:
    return [{"seat": hand, "cards": [_TEXTS[card]]} for hand, card in trick]


def suit_phrase(suit: int) -> Phrase:
    """Such as "a heart"."""
    en, hans, hant = (words[suit] for words in SUIT_WORDS.values())
    return f"a {en[:-1]}", hans, hant


def _revoke(led: int, cards: Hand) -> IllegalAction:
    return refusal("must_follow", cards, suit=suit_phrase(led))
