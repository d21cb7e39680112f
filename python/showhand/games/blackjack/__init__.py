"""Blackjack. `showhand.blackjack` exports its analysis and its simulator."""

from collections import Counter
from collections.abc import Sequence

from ...engine import Descriptor, Stats
from ...text import Json
from . import bot, schema
from .encoding import BlackjackEncoding
from .phrases import PHRASES, BlackjackStory
from .rules import Blackjack


def _at_showdown(game: Blackjack, events: Sequence[Json]) -> Counter[int]:
    """Those with a hand that neither bust nor surrendered."""
    hands = Counter(event["seat"] for event in events if event["type"] == "result")
    return hands - Counter(e["seat"] for e in events if e["type"] in ("bust", "surrender"))


GAMES = {
    "blackjack": Descriptor(
        Blackjack,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=BlackjackStory,
        bot=bot.decide,
        encoding=BlackjackEncoding,
        stats=Stats(showdown=_at_showdown),
    )
}
