"""升级, also called 拖拉机."""

from ...engine import Descriptor, Stats
from . import bot, schema
from .phrases import PHRASES, ShengjiStory
from .rules import Shengji

GAMES = {
    "shengji": Descriptor(
        Shengji,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=ShengjiStory,
        bot=bot.decide,
        stats=Stats(entering=("declare",), raising=(), folding=()),
    )
}
