"""Zhajinhua and Teen Patti: three cards each, played blind or seen."""

from ...engine import Descriptor, Stats
from . import bot, schema
from .encoding import ThreeCardEncoding
from .how import HOW
from .phrases import PHRASES, ThreeCardStory
from .stats import compared
from .teen_patti import TeenPatti
from .zhajinhua import Zhajinhua

GAMES = {
    "zhajinhua": Descriptor(
        Zhajinhua,
        view=schema.View,
        events=schema.ZHAJINHUA_EVENTS,
        phrases={**PHRASES, "title": ("赢三张", "赢三张", "贏三張"), "how": HOW["zhajinhua"]},
        story=ThreeCardStory,
        bot=bot.decide,
        encoding=ThreeCardEncoding,
        stats=Stats(showdown=compared),
    ),
    "teen_patti": Descriptor(
        TeenPatti,
        view=schema.TeenPattiView,
        events=schema.TEEN_PATTI_EVENTS,
        phrases={
            **PHRASES,
            "title": ("Teen Patti", "印度三张", "印度三張"),
            "how": HOW["teen_patti"],
        },
        story=ThreeCardStory,
        bot=bot.decide,
        encoding=ThreeCardEncoding,
        stats=Stats(showdown=compared),
    ),
}
