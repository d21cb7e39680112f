"""Every poker game, as a list of streets over one betting engine."""

from collections.abc import Sequence

from ...engine import Descriptor, Stats
from ...text import Json
from .._shared.stats import still_in
from . import bot, schema
from .encoding import PokerEncoding
from .how import HOW
from .options import options_of
from .phrases import PHRASES, TITLES, PokerStory
from .rules import OF_HISTORIES, Poker
from .variants import VARIANTS


def _at_showdown(game: Poker, events: Sequence[Json]) -> set[int]:
    seats = still_in(game, events)
    return seats if len(seats) > 1 else set()


GAMES = {
    name: Descriptor(
        Poker,
        view=schema.View,
        events=schema.EVENTS,
        phrases={**PHRASES, "title": TITLES[name], "how": HOW[name]},
        story=PokerStory,
        bot=bot.decide,
        encoding=None if any(street.draw for street in variant.streets) else PokerEncoding,
        stats=Stats(showdown=_at_showdown),
        options=options_of(variant),
        internal=["posts", *OF_HISTORIES],
    )
    for name, variant in VARIANTS.items()
}
