"""What a round of 斗地主 pays."""

from collections.abc import Sequence

from ...engine.protocol import MOST_CHIPS

MOST_STAKE = 10**8
MOST_MULTIPLIER = 10**9
# Only 13 bombs on top of every other doubling, at nearly the top stake, come to this.
_MOST_SHARE = MOST_CHIPS // 2


def multiplier(doublings: int, cap: int | None) -> int:
    return 1 << doublings if cap is None else min(1 << doublings, cap)


def multipliers(
    doublings: int, doubled: Sequence[int], landlord: int, cap: int | None
) -> dict[int, int]:
    """For each peasant. `doubled` are the seats that chose 加倍."""
    common = doublings + (landlord in doubled)
    peasants = (seat for seat in range(3) if seat != landlord)
    return {seat: multiplier(common + (seat in doubled), cap) for seat in peasants}


def payoffs(
    base: int, times: dict[int, int], landlord: int, first_out: int, stacks: Sequence[int] | None
) -> tuple[int, ...]:
    """`times` are the `multipliers` of `base`, which is the stake times the bid."""
    shares = {seat: min(base * factor, _MOST_SHARE) for seat, factor in times.items()}
    if first_out == landlord:
        gains = {s: -min(share, stacks[s]) if stacks else -share for s, share in shares.items()}
    elif stacks and (owed := sum(shares.values())) > stacks[landlord]:
        gains = {seat: stacks[landlord] * share // owed for seat, share in shares.items()}
        gains[first_out] += stacks[landlord] - sum(gains.values())
    else:
        gains = shares
    gains[landlord] = -sum(gains.values())
    return gains[0], gains[1], gains[2]
