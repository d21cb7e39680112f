"""The chances that each player had in one hand, and which of them were taken."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

Event: TypeAlias = Mapping[str, Any]

ONCE_A_HAND = (
    *("vpip", "pfr", "three_bet", "fold_to_three_bet", "cbet", "fold_to_cbet"),
    *("went_to_showdown", "won_at_showdown"),
)
DECISIONS = frozenset({"fold", "check", "call", "raise"})
PAYMENTS = frozenset({"ante", "blind", "bring_in", "call", "raise"})


class Conduct:
    """One player in one hand."""

    __slots__ = ("folded", "later", "paid", "taken", "won")

    def __init__(self) -> None:
        self.taken: dict[str, bool] = {}
        """A key for each chance of ONCE_A_HAND that came."""
        self.later = dict.fromkeys(DECISIONS, 0)
        """The decisions after the first round of betting. A bet is a raise."""
        self.paid = self.won = 0
        self.folded = False


def follow(events: Iterable[Event], stacks: Sequence[int]) -> list[Conduct]:
    """Each seat's conduct in a finished hand."""
    seats = [Conduct() for _ in stacks]
    street, bets, continued = 0, [0] * len(seats), False
    raisers: list[int] = []
    aggressor = None
    for event in events:
        kind = event["type"]
        if kind == "street":
            street += 1
            aggressor = raisers[-1] if street == 1 and raisers else None
            bets, raisers, continued = [0] * len(seats), [], False
            for player in seats if street == 1 else ():
                if not player.folded:
                    player.taken["went_to_showdown"] = False
            continue
        if (seat := event.get("seat")) is None:
            continue
        player, raised = seats[seat], kind == "raise"
        taken = player.taken
        if kind in DECISIONS and street < 1:
            taken["vpip"] = taken.get("vpip") or raised or kind == "call"
            taken["pfr"] = taken.get("pfr") or raised
            if len(raisers) == 1 and (raised or _could_raise(seat, seats, stacks, bets)):
                taken["three_bet"] = raised
            elif len(raisers) == 2 and raisers[0] == seat:
                taken["fold_to_three_bet"] = kind == "fold"
        elif kind in DECISIONS:
            player.later[kind] += 1
            if seat == aggressor and not raisers:
                taken["cbet"] = continued = raised
            elif continued and len(raisers) == 1:
                taken["fold_to_cbet"] = kind == "fold"
        if kind in PAYMENTS:
            player.paid += event["amount"]
            bets[seat] += 0 if kind == "ante" else event["amount"]
            if raised:
                raisers.append(seat)
        elif kind == "fold":
            player.folded = True
        elif kind == "uncalled":
            player.paid -= event["amount"]
        elif kind == "win":
            player.won += event["amount"]
    live = [player for player in seats if not player.folded]
    for player in live if len(live) > 1 else ():
        player.taken["went_to_showdown"] = True
    return seats


def _could_raise(seat: int, seats: list[Conduct], stacks: Sequence[int], bets: list[int]) -> bool:
    """Whether the seat and an opponent both have more than the bet."""
    highest = max(bets)
    deep = [
        other
        for other, player in enumerate(seats)
        if not player.folded and stacks[other] - player.paid + bets[other] > highest
    ]
    return seat in deep and len(deep) > 1
