"""拿破崙, as it is played in Taiwan."""

from ...engine import Descriptor, Option
from . import bot, schema
from .phrases import PHRASES, NapoleonStory
from .rules import Napoleon

_OPTIONS = {
    "no_trump": Option(("No-trump bids", "可叫无将", "可叫無王")),
    "forcing": Option(
        ("Jokers and the secretary can be forced out", "可请王、请秘书", "可請鬼、請秘書")
    ),
    "napoleon_leads": Option(("Napoleon leads", "拿破仑先出", "拿破崙先出")),
}
GAMES = {
    "napoleon": Descriptor(
        Napoleon,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=NapoleonStory,
        bot=bot.decide,
        options=_OPTIONS,
    )
}
