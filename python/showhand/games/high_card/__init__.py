"""High card (抽大小)."""

from ...engine import Descriptor
from .._shared.scoring import ScoredStory
from . import bot, schema
from .phrases import PHRASES
from .rules import HighCard

GAMES = {
    "high_card": Descriptor(
        HighCard,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=ScoredStory,
        bot=bot.decide,
    )
}
