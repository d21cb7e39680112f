"""Big Two (大老二, 锄大地)."""

from ...engine import Descriptor, Option
from .._shared.options import suit_order
from .._shared.shedding_bot import decide
from . import schema
from .moves import KINDS, Rules, beats, hints, plays, readings
from .phrases import PHRASES, BigTwoStory
from .rules import BigTwo

_PLACES = {"hong_kong": ("Hong Kong", "香港", "香港"), "taiwan": ("Taiwan", "台湾", "台灣")}
_OPTIONS = {
    "preset": Option(("Rules of", "玩法", "玩法"), choices=_PLACES),
    "suit_order": suit_order(),
    "straights": Option(
        ("Best straight", "最大的顺子", "最大的順子"),
        choices={
            "deuces_high": ("A-2-3-4-5", "A2345", "A2345"),
            "taiwan": ("2-3-4-5-6", "23456", "23456"),
            "poker": ("10-J-Q-K-A", "10JQKA", "10JQKA"),
        },
    ),
    "triples": Option(("Triples may be played", "可出三条", "可出三條")),
    "flushes": Option(("Flushes may be played", "可出同花", "可出同花")),
    "flush_by_suit": Option(
        ("Flushes go by suit", "同花先比花色", "同花先比花色"), when={"flushes": [True]}
    ),
    "like_beats_like": Option(("Only like beats like", "同牌型才能压", "同牌型才能壓")),
    "bombs": Option(
        ("Quads and straight flushes beat all", "四条、同花顺通吃", "鐵支、同花順通吃")
    ),
    "pass_locks": Option(
        ("A pass lasts for the trick", "过牌后本轮不能再出", "過牌後本輪不能再出")
    ),
    "penalty": Option(("Penalty", "计分", "計分"), choices=_PLACES),
}
GAMES = {
    "big_two": Descriptor(
        BigTwo,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=BigTwoStory,
        bot=decide,
        options=_OPTIONS,
    )
}

__all__ = ["GAMES", "KINDS", "Rules", "beats", "hints", "plays", "readings"]
