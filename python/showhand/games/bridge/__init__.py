"""Bridge for four, for three and for two."""

from ...engine import Descriptor
from . import bot, schema
from .cutthroat import Cutthroat
from .honeymoon import Honeymoon
from .how import HOW
from .pbn import from_pbn, to_pbn
from .phrases import PHRASES, TITLES, BridgeStory
from .rules import Bridge
from .scoring import score

GAMES = {
    name: Descriptor(
        rules,
        view=view,
        events=events,
        phrases={**PHRASES, "title": TITLES[name], "how": HOW[name]},
        story=BridgeStory,
        bot=bot.decide,
    )
    for name, rules, view, events in (
        ("bridge", Bridge, schema.BridgeView, schema.BRIDGE_EVENTS),
        ("honeymoon_bridge", Honeymoon, schema.HoneymoonView, schema.HONEYMOON_EVENTS),
        ("cutthroat_bridge", Cutthroat, schema.CutthroatView, schema.CUTTHROAT_EVENTS),
    )
}

__all__ = ["GAMES", "from_pbn", "score", "to_pbn"]
