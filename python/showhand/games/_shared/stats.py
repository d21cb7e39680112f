"""For `Stats`: who reached a showdown, where that is all who stayed in, and who had which role."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine import Game
from ...text import Json


def still_in(game: Game, events: Sequence[Json]) -> set[int]:
    out = {event["seat"] for event in events if event["type"] in ("fold", "bust")}
    return set(range(game.seats)) - out


def in_and_shown(game: Game, events: Sequence[Json]) -> set[int]:
    """Where a seat may leave before it bets, and all who stay in show."""
    return still_in(game, events) & {event["seat"] for event in events if event["type"] == "show"}


def roles(rest: str, **fields: str) -> dict[str, Callable[[Json], list[int]]]:
    """Each keyword is a role, with the view's field for its seat. A seat has the first that fits.

    The other seats have the role `rest`. Nobody has any if the first field is empty.
    """

    def seats_of(role: str, view: Json) -> list[int]:
        holders = {view[name]: held for held, name in reversed(fields.items())}
        if view[next(iter(fields.values()))] is None:
            return []
        return [seat for seat in range(len(view["players"])) if holders.get(seat, rest) == role]

    return {role: partial(seats_of, role) for role in (*fields, rest)}


def partner_roles(leader: str, partner: str, rest: str) -> dict[str, Callable[[Json], list[int]]]:
    """For four seats: the one in the view's field `leader`, the one opposite, and the other two."""

    def seats_from(steps: Sequence[int], view: Json) -> list[int]:
        return [] if view[leader] is None else [(view[leader] + step) % 4 for step in steps]

    steps = {leader: (0,), partner: (2,), rest: (1, 3)}
    return {role: partial(seats_from, steps[role]) for role in steps}
