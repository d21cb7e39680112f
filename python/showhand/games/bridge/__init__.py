"""Bridge for four, for three and for two."""

from ...engine import Descriptor
from . import bot, schema
from .cutthroat import Cutthroat
from .honeymoon import Honeymoon
from .how import HOW
from .pbn import from_pbn, to_pbn
from .phrases import PHRASES, BridgeStory
from .rules import Bridge
from .scoring import score

GAMES = {
    "bridge": Descriptor(
        Bridge,
        view=schema.BridgeView,
        events=schema.BRIDGE_EVENTS,
        phrases={**PHRASES, "title": ("Bridge", "桥牌", "橋牌"), "how": HOW["bridge"]},
        story=BridgeStory,
        bot=bot.decide,
    ),
    "honeymoon_bridge": Descriptor(
        Honeymoon,
        view=schema.HoneymoonView,
        events=schema.HONEYMOON_EVENTS,
        phrases={
            **PHRASES,
            "title": ("Honeymoon bridge", "蜜月桥牌", "蜜月橋牌"),
            "how": HOW["honeymoon_bridge"],
        },
        story=BridgeStory,
        bot=bot.decide,
    ),
    "cutthroat_bridge": Descriptor(
        Cutthroat,
        view=schema.CutthroatView,
        events=schema.CUTTHROAT_EVENTS,
        phrases={
            **PHRASES,
            "title": ("Cutthroat bridge", "三人桥牌", "三人橋牌"),
            "how": HOW["cutthroat_bridge"],
        },
        story=BridgeStory,
        bot=bot.decide,
    ),
}

__all__ = ["GAMES", "from_pbn", "score", "to_pbn"]
