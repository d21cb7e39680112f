"""What the players of a PHH hand really won, which a rake makes less than the rules award."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from ..engine import Table
from ..errors import RecordError
from .amounts import UNKNOWN, scale_of, to_amount
from .phh.recording import stacks_at
from .phh.toml import Fields


@lru_cache(maxsize=1024)  # most results are nothing or a blind
def as_decimal(chips: int, scale: int) -> Decimal:
    return Decimal(to_amount(chips, scale))


def recorded_net(fields: Fields, table: Table, scale: int) -> tuple[list[Decimal], Decimal]:
    """Each player's result, and the rake: by `finishing_stacks`, `winnings` or else the replay."""
    starts, ends = fields["starting_stacks"], fields.get("finishing_stacks")
    winnings = fields.get("winnings", ())
    if ends and UNKNOWN not in (*starts, *ends):
        net = [Fraction(end) - Fraction(start) for start, end in zip(starts, ends, strict=True)]
    elif any(winnings):
        before = table.game.stacks  # type: ignore[attr-defined]
        paid = [start - end for start, end in zip(before, stacks_at(table), strict=True)]
        for event in table.events():
            if event["type"] == "win":
                paid[event["seat"]] += event["amount"]
        net = [Fraction(won) - Fraction(p, scale) for won, p in zip(winnings, paid, strict=True)]
    elif table.payoffs is None:
        raise RecordError("it is unfinished, and records no result")
    else:
        net = [Fraction(payoff, scale) for payoff in table.payoffs]
    unit = max(scale, scale_of((*(ends or ()), *winnings)))
    *results, rake = (as_decimal(int(each * unit), unit) for each in (*net, -sum(net)))
    if rake < 0:
        raise RecordError(f"the players win {rake.copy_negate()} more than they lose")
    return results, rake
