"""掼蛋."""

from ...engine import Descriptor, Option, Stats
from .._shared.levels import FIRST_LEVEL
from . import bot, schema
from .moves import KINDS, beats, hints, plays, readings
from .phrases import PHRASES, GuandanStory
from .rules import Guandan

_OPTIONS = {
    "level": FIRST_LEVEL,
    "single_deals": Option(
        ("Single deals, without tribute", "单局，不升级不进贡", "單局，不升級不進貢")
    ),
    "three_failures": Option(
        ("Three failures at A go back to 2", "三次不过 A 退回 2", "三次不過 A 退回 2"),
        when={"single_deals": (False,)},
    ),
    "return_level_cards": Option(
        ("Level cards may be returned", "可以还级牌", "可以還級牌"),
        when={"single_deals": (False,)},
    ),
    "joker_kickers": Option(("A trio may carry two jokers", "三带二可带对王", "三帶二可帶對王")),
    "double_win": Option(("Levels for a 1-2 finish", "双下升几级", "雙下升幾級"), bounds=(3, 4)),
}
GAMES = {
    "guandan": Descriptor(
        Guandan,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=GuandanStory,
        bot=bot.decide,
        stats=Stats(entering=(), raising=(), folding=()),
        options=_OPTIONS,
        internal=("leader", "last_order", "other_level", "failures"),
    )
}

__all__ = ["GAMES", "KINDS", "beats", "hints", "plays", "readings"]
