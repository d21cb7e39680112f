"""Whose hands were compared. Showing a hand for a bonus is not that."""

from collections.abc import Sequence

from ...text import Json
from .rules import ThreeCardGame
from .zhajinhua import Zhajinhua


def compared(game: ThreeCardGame, events: Sequence[Json]) -> set[int]:
    seats: set[int] = set()
    asked: set[int] = set()
    live = set(range(game.seats))
    for event in events:
        kind = event["type"]
        if "opponent" in event:
            asked = {event["seat"], event["opponent"]}
        if kind in ("compare", "ask_show", "accept"):
            seats |= asked
        elif kind in ("fold", "lose"):
            live.remove(event["seat"])
        elif kind == "showdown" or (kind == "all_in" and isinstance(game, Zhajinhua)):
            seats |= live
    return seats
