"""The choices in recorded hands, where a card is unknown (None) until the record names it."""

from collections.abc import Sequence
from typing import Any

from ...cards import Card
from ...cards.json_form import card_texts
from ...engine import Action, Choice
from ...text import refusal


class Reveal(Choice):
    """An action on cards of a hand that is not fully known.

    It may name cards that nobody has been seen with, in place of unknown ones. For a discard, the
    action's number counts more cards that stay unknown.
    """

    __slots__ = ("hand", "undealt")

    def __init__(self, kind: str, hand: Sequence[Card | None], undealt: bytes) -> None:
        self.kind, self.hand, self.undealt = kind, hand, undealt

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: int) -> Action:
        first = self.hand[0]
        discard = Action("discard", 1) if first is None else Action("discard", None, (first,))
        return (discard if self.kind == "discard" else Action(self.kind),)[index]

    def accept(self, action: Action) -> Action:
        unnamed = action.value or 0
        if unnamed < 0 or (unnamed and self.kind != "discard"):
            raise refusal("wrong_number", value=unnamed)._reworded(
                f"{self.kind} cannot take the number {unnamed}"
            )
        if self.kind == "discard" and not (unnamed or action.cards):
            raise refusal("wrong_form.cards", kind=self.kind)._reworded(
                "discard takes cards, or a number of unknown ones"
            )
        unknown = self.hand.count(None) - unnamed
        for index, card in enumerate(action.cards):
            if card in action.cards[:index]:
                raise refusal("card_repeated", [card])
            if card not in self.hand:
                unknown -= 1
                if unknown < 0 or not self.undealt[card]:
                    raise refusal("card_not_held", [card])
        if unknown < 0:
            raise refusal("wrong_number", value=unnamed)._reworded(
                f"the hand does not have {unnamed} unknown cards"
            )
        return Action(self.kind, unnamed or None, action.cards)

    def to_json(self) -> dict[str, Any]:
        return {"type": self.kind, "cards": card_texts(self.hand)}

    def __str__(self) -> str:
        return f"{self.kind} from {' '.join(card_texts(self.hand))}"


def filled(hand: Sequence[Card | None], named: Sequence[Card]) -> tuple[Card | None, ...]:
    """The hand with the newly named cards in its unknown places."""
    fresh = [card for card in named if card not in hand]
    return tuple(fresh.pop(0) if card is None and fresh else card for card in hand)
