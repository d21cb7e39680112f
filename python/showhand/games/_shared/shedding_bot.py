"""The bots for 斗地主 and Big Two: make the play that leaves the easiest hand to shed."""

from __future__ import annotations

from collections.abc import Iterable

from ...cards import Card, parse
from ...cards.card import ALL_CARDS
from ...dealing import Rng
from ...engine import Action, Legal
from ...games.big_two import BigTwo
from ...games.doudizhu import Doudizhu
from .policy import View

# Both games go from the three, at 0, up to the ace and the deuce; then come the jokers.
_HEIGHTS = [13 + card.suit if card.is_joker else (card.rank - 1) % 13 for card in ALL_CARDS]
_ACE, _DEUCE = 11, 12
_NEARLY_OUT = 4  # cards
_TOO_DEAR = 1.0  # a rise in the burden that only an opponent who is nearly out is worth


def doudizhu(game: Doudizhu, view: View, legal: Legal, rng: Rng) -> Action:
    hand = parse(view["hand"])
    if view["phase"] == "bidding":
        counts = _counts(hand)
        points = sum(count * (up + 1) for up, count in enumerate(counts[_ACE:]))
        bid = min((points + 4 * counts.count(4) - 5) // 2, 3)
        return Action("bid", bid) if bid > view["bid"] else Action("pass")
    seat, landlord, table = view["seat"], view["landlord"], view["to_beat"]
    rivals = [other for other in range(3) if (other == landlord) != (seat == landlord)]
    action = _shed(hand, legal, min(view["players"][other]["cards"] for other in rivals))
    partners = table is not None and table["seat"] not in rivals
    return Action("pass") if partners and len(action.cards) < len(hand) else action


def big_two(game: BigTwo, view: View, legal: Legal, rng: Rng) -> Action:
    fewest = min(p["cards"] for seat, p in enumerate(view["players"]) if seat != view["seat"])
    return _shed(parse(view["hand"]), legal, fewest)


def _shed(hand: tuple[Card, ...], legal: Legal, fewest: int) -> Action:
    """`fewest` is the size of the opponents' shortest hand."""
    if "play" not in legal.kinds:
        return Action("pass")
    held, plays = _counts(hand), legal["play"]

    def burden_after(action: Action) -> float:
        left = held[:]
        for card in action.cards:
            left[_HEIGHTS[card]] -= 1
        return _burden(left) if any(left) else float("-inf")

    best = min((plays[index] for index in range(len(plays))), key=burden_after)
    may_wait = "pass" in legal.kinds and fewest > _NEARLY_OUT
    return Action("pass") if may_wait and burden_after(best) > _burden(held) + _TOO_DEAR else best


def _counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * 15
    for card in cards:
        counts[_HEIGHTS[card]] += 1
    return counts


def _burden(counts: list[int]) -> float:
    """Each rank needs a turn, harder to get for a low one. Top cards and quads win turns."""
    burden = 0.0
    for height, count in enumerate(counts):
        if count == 4:
            burden -= 2
        elif height >= _DEUCE:
            burden -= 0.2 * count * (height - _ACE)
        elif count:
            burden += (_DEUCE - height) * (0.1 + 0.01 * count)
    return burden
