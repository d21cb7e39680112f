"""掼蛋."""

from ...engine import Descriptor, Stats
from . import bot, schema
from .phrases import PHRASES, GuandanStory
from .rules import Guandan

GAMES = {
    "guandan": Descriptor(
        Guandan,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=GuandanStory,
        bot=bot.decide,
        stats=Stats(entering=(), raising=(), folding=()),
    )
}
