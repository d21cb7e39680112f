"""The bot for 斗地主: it bids on top cards and bombs, and does not beat its partner."""

from ...cards import parse
from ...dealing import Rng
from ...engine import Action, Legal
from ...engine.encoding import View
from .._shared.shedding_bot import ACE, count_ranks, shed
from .rules import Doudizhu


def decide(game: Doudizhu, view: View, legal: Legal, rng: Rng) -> Action:
    hand = parse(view["hand"])
    if view["phase"] == "bidding":
        counts = count_ranks(hand)
        points = sum(count * (up + 1) for up, count in enumerate(counts[ACE:]))
        bid = min((points + 4 * counts.count(4) - 5) // 2, 3)
        return Action("bid", bid) if bid > view["bid"] else Action("pass")
    seat, landlord, table = view["seat"], view["landlord"], view["to_beat"]
    rivals = [other for other in range(3) if (other == landlord) != (seat == landlord)]
    action = shed(hand, legal, min(view["players"][other]["cards"] for other in rivals))
    partners = table is not None and table["seat"] not in rivals
    return Action("pass") if partners and len(action.cards) < len(hand) else action
