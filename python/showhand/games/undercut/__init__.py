"""UnderCut."""

from ...engine import Descriptor, Option
from .._shared.scoring import SCORING, ScoredStory
from . import bot, schema
from .rules import Undercut

GAMES = {
    "undercut": Descriptor(
        Undercut,
        view=schema.View,
        events=schema.EVENTS,
        phrases={
            **SCORING,
            "title": ("UnderCut", "压低一点", "壓低一點"),
            "seal": ("{who} has chosen", "{who} 选好了", "{who} 選好了"),
        },
        story=ScoredStory,
        bot=bot.decide,
        options={"rounds": Option(("Turns", "轮数", "輪數"), bounds=(1, Undercut._most_rounds))},
    )
}
