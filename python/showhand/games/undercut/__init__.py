"""UnderCut."""

from ...engine import Descriptor, Option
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
        options={"rounds": Option(("Turns", "轮数", "輪數"), bounds=(1, Undercut._most_rounds))},
    )
}
