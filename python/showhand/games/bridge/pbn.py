"""A deal as the one line that PBN gives it: the first hand's seat, then each hand's ♠.♥.♦.♣."""

from __future__ import annotations

from collections import Counter

from ... import _checks, _core
from ..._checks import show
from ...cards import Card, Cards
from ...cards.card import DECK, RANK_LETTERS
from ...engine import Table
from ...errors import CardError, ShowhandError
from .._shared.tricks import in_suits
from .rules import BridgeState
from .scoring import TRICKS

MOST_CHARACTERS = 1000

_SEATS = ("N", "E", "S", "W")
_SUITS = (3, 2, 1, 0)


def from_pbn(deal: str) -> tuple[Card, ...]:
    """The 52 cards of a PBN deal, as a `Table`'s `deck`: North's hand, then East's, and so on."""
    if not isinstance(deal, str):
        raise _checks.wrong_type("deal", "a text", deal)
    if len(deal) > MOST_CHARACTERS:
        raise CardError(f"a deal has at most {MOST_CHARACTERS:,} characters, not {len(deal):,}")
    first, _, rest = deal.strip().upper().partition(":")
    if first not in _SEATS:
        raise CardError(f"a deal starts with N:, E:, S: or W:, and {show(deal)} does not")
    if len(hands := rest.split()) != 4:
        raise CardError(f"a deal has 4 hands, not {len(hands)}: {show(deal)}")
    start = _SEATS.index(first)
    known = [_read(_SEATS[seat], hands[seat - start]) for seat in range(4)]
    if known.count([]) > 1:
        raise CardError(f"a deal may leave out one hand, not {known.count([])}: {show(deal)}")
    others = in_suits(set(DECK).difference(*known))[:TRICKS]  # more if a card is dealt twice
    return _whole(tuple(card for hand in known for card in hand or others))


def to_pbn(deal: Table | Cards, first: str = "N") -> str:
    """The PBN text of a bridge table's deal, which reveals every hand, or of such a deck."""
    start = _SEATS.index(_checks.choice("first", first, _SEATS))
    cards = _dealt(deal) if isinstance(deal, Table) else _whole(_core.as_cards(deal))
    hands = [in_suits(cards[at : at + TRICKS]) for at in range(0, len(cards), TRICKS)]
    texts = (
        ".".join("".join(RANK_LETTERS[c.rank] for c in hand if c.suit == suit) for suit in _SUITS)
        for hand in hands[start:] + hands[:start]
    )
    return f"{first}:{' '.join(texts)}"


def _read(seat: str, hand: str) -> list[Card]:
    if hand in ("-", "..."):
        return []
    suits, place = hand.replace("10", "T").split("."), f"the hand of {seat}, {show(hand)},"
    if len(suits) != 4:
        raise CardError(f"{place} must be 4 suits with dots between them")
    cards = []
    for suit, ranks in zip(_SUITS, suits, strict=True):
        for rank in "" if ranks == "-" else ranks:
            if rank not in RANK_LETTERS:
                raise CardError(f"{place} has {show(rank)}, which is no rank")
            cards.append(DECK[4 * RANK_LETTERS.index(rank) + suit])
    if len(cards) != TRICKS:
        raise CardError(f"{place} has {len(cards)} cards, not {TRICKS}")
    return cards


def _whole(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if len(cards) != len(DECK):
        raise CardError(f"a deal has {len(DECK)} cards, not {len(cards)}")
    for card, count in Counter(cards).items():
        if count > 1 or card.is_joker:
            raise CardError(f"{card} is {'dealt twice' if count > 1 else 'not in this game'}")
    return cards


def _dealt(table: Table) -> tuple[Card, ...]:
    state = table.clone()
    if not isinstance(state, BridgeState):
        raise ShowhandError(f"the table is one of {table.game.name}, not bridge")
    if state.phase == "dealing":
        raise ShowhandError("the table has not been dealt yet")
    return tuple(card for seat in range(4) for card in state.dealt(seat))
