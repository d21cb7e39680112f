"""Who pays tribute to whom, and with which cards it is paid and returned."""

from collections.abc import Mapping, Sequence

from ...cards import Card
from ...cards.card import RANK_LETTERS
from ...engine import Action, Subsets
from ...engine.choices import check_held
from ...text import refusal
from .._shared.levels import partner_of
from .._shared.play_rules import Hand
from .moves import GuandanRules
from .phrases import REFUSALS

WORDS = {
    **dict.fromkeys(("贡", "貢", "进贡", "進貢", "上贡", "上貢"), "tribute"),
    **dict.fromkeys(("还", "還", "还贡", "還貢", "还牌", "還牌", "回贡", "回貢"), "return"),
}
BIG_JOKER = Card("X2")
_TEN = RANK_LETTERS.index("T")


class Gift(Subsets):
    """One of some cards of the hand. `why` is the refusal of the hand's others."""

    __slots__ = ("_hand", "_why")

    def __init__(self, kind: str, cards: Hand, hand: Hand, why: str) -> None:
        super().__init__(kind, tuple(dict.fromkeys(cards)), 1, 1)
        self._hand, self._why = hand, why

    def accept(self, action: Action) -> Action:
        check_held(action.cards, self._hand)
        if (count := len(action.cards)) > 1:
            raise refusal("wrong_card_count", kind=self.kind, wanted=1, count=count)
        if action.cards and action.cards[0] not in self.cards:
            raise refusal(self._why, action.cards, REFUSALS)
        return super().accept(action)

    def __str__(self) -> str:
        return f"{self.kind} {' or '.join(map(str, self.cards))}"


def payers(last_order: Sequence[int]) -> tuple[int, ...]:
    """Both losers after a 1-2 finish, the seat after the winner first; or else the last seat."""
    winner, second = last_order[:2]
    if second == partner_of(winner):
        return (winner + 1) % 4, (winner + 3) % 4
    return tuple(seat for seat in range(4) if seat not in last_order[:3])


def receivers(
    rules: GuandanRules, last_order: Sequence[int], paid: Mapping[int, Card]
) -> dict[int, int]:
    """Each payer's receiver, the winner's payer first."""
    ranked = sorted(payers(last_order), key=lambda seat: -rules.heights[paid[seat]])
    return dict(zip(ranked, last_order, strict=False))


def tribute(rules: GuandanRules, hand: Hand) -> Gift:
    natural = [card for card in hand if card != rules.wild]
    return Gift("tribute", rules.equals(natural[-1], natural), hand, "wrong_card.tribute")


def give_back(rules: GuandanRules, hand: Hand, level_cards: bool) -> Gift:
    low = tuple(
        card for card in hand if (card.rank if level_cards else rules.heights[card]) <= _TEN
    )
    if not low:
        return Gift("return", rules.equals(hand[0], hand), hand, "wrong_card.lowest")
    return Gift("return", low, hand, "wrong_card.return" + "_level" * level_cards)
