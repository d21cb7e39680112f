"""Big Two (大老二, 锄大地)."""

from ...engine import Descriptor
from .._shared.shedding_bot import decide
from . import schema
from .moves import KINDS, Rules, beats, hints, plays, readings
from .phrases import PHRASES, BigTwoStory
from .rules import BigTwo

GAMES = {
    "big_two": Descriptor(
        BigTwo,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=BigTwoStory,
        bot=decide,
    )
}

__all__ = ["GAMES", "KINDS", "Rules", "beats", "hints", "plays", "readings"]
