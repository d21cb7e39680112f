"""拿破崙, as it is played in Taiwan."""

from ...engine import Descriptor
from . import bot, schema
from .phrases import PHRASES, NapoleonStory
from .rules import Napoleon

GAMES = {
    "napoleon": Descriptor(
        Napoleon,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=NapoleonStory,
        bot=bot.decide,
    )
}
