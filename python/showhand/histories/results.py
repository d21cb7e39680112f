"""What the players of a PHH hand really won, which a rake makes less than the rules award."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from ..engine import Table
from ..errors import RecordError
from ..games.poker.recorded_state import state_of
from .amounts import UNKNOWN, scale_of, to_amount
from .phh.fields import room_fields
from .phh.toml import Fields


@lru_cache(maxsize=1024)  # most results are nothing or a blind
def as_decimal(chips: int, scale: int) -> Decimal:
    return Decimal(to_amount(chips, scale))


def has_result(fields: Fields) -> bool:
    return _has_stacks(fields) or _has_winnings(fields)


def _has_stacks(fields: Fields) -> bool:
    ends = fields.get("finishing_stacks")
    return ends is not None and UNKNOWN not in (*fields["starting_stacks"], *ends)


def _has_winnings(fields: Fields) -> bool:
    return "winnings" in fields and (any(fields["winnings"]) or "_cash_outs" in room_fields(fields))


def recorded_net(fields: Fields, table: Table, scale: int) -> tuple[list[Decimal], Decimal]:
    """Each player's result, and the rake: by `finishing_stacks`, `winnings` or else the replay."""
    starts, ends = fields["starting_stacks"], fields.get("finishing_stacks", ())
    winnings = fields.get("winnings", ())
    room: Fields = {}
    if _has_stacks(fields):
        net = [Fraction(end) - Fraction(start) for start, end in zip(starts, ends, strict=True)]
    elif _has_winnings(fields):
        room = room_fields(fields)
        paid = [-gain for gain in state_of(table).betting.payoffs]
        for event in table.events():
            if event["type"] == "win":
                paid[event["seat"]] += event["amount"]
        net = [Fraction(won) - Fraction(p, scale) for won, p in zip(winnings, paid, strict=True)]
    elif table.payoffs is None:
        raise RecordError("it is unfinished, and records no result")
    else:
        net = [Fraction(payoff, scale) for payoff in table.payoffs]
    # The pot of a player who cashed out stays with the room, but is no rake.
    taken = Fraction(room.get("_rake", 0)) if "_cash_outs" in room else -sum(net)
    apart = [room[name] for name in ("_cash_outs", "_insurance") if name in room]
    for amounts in apart:
        net = [each + Fraction(amount) for each, amount in zip(net, amounts, strict=True)]
    unit = max(scale, scale_of(chain(ends, winnings, [room.get("_rake", 0)], *apart)))
    *results, rake = (as_decimal(int(each * unit), unit) for each in (*net, taken))
    if rake < 0:
        raise RecordError(f"the players win {rake.copy_negate()} more than they lose")
    return results, rake
