"""UnderCut."""

from ...engine import Descriptor
from . import bot, schema
from .phrases import PHRASES, UndercutStory
from .rules import Undercut

GAMES = {
    "undercut": Descriptor(
        Undercut,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=UndercutStory,
        bot=bot.decide,
    )
}
