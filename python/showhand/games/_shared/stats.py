"""Who reached a showdown, in the games where that is all who stayed in."""

from collections.abc import Sequence

from ...engine import Game
from ...text import Json


def still_in(game: Game, events: Sequence[Json]) -> set[int]:
    out = {event["seat"] for event in events if event["type"] in ("fold", "bust")}
    return set(range(game.seats)) - out


def in_and_shown(game: Game, events: Sequence[Json]) -> set[int]:
    """Where a seat may leave before it bets, and all who stay in show."""
    return still_in(game, events) & {event["seat"] for event in events if event["type"] == "show"}
