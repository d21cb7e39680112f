"""跑得快."""

from functools import partial

from ...engine import Descriptor, Option
from .._shared.shedding_bot import decide
from . import schema
from .moves import KINDS, beats, hints, plays, readings
from .phrases import PHRASES, PaodekuaiStory
from .rules import MOST_BONUS, Paodekuai

_OPTIONS = {
    "hand_size": Option(("Cards each", "每人张数", "每人張數"), bounds=(15, 16)),
    "must_beat": Option(("Whoever can beat must", "有牌必压", "有牌必壓")),
    "must_include": Option(
        ("The first lead has the three of spades", "首出必带黑桃3", "首出必帶黑桃3")
    ),
    "liability": Option(("Letting a player out pays for all", "放走包赔", "放走包賠")),
    "heart_ten": Option(("The ten of hearts doubles", "红桃10扎鸟", "紅心10紮鳥")),
    "bomb_bonus": Option(("Points for a bomb", "炸弹分", "炸彈分"), bounds=(0, MOST_BONUS)),
    "ace_bomb": Option(("Three aces are a bomb", "三张A算炸弹", "三張A算炸彈")),
    "four_with_three": Option(("Four may carry three", "可四带三", "可四帶三")),
    "whole_bombs": Option(("Bombs may not be split", "炸弹不可拆", "炸彈不可拆")),
}
GAMES = {
    "paodekuai": Descriptor(
        Paodekuai,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=PaodekuaiStory,
        bot=partial(decide, guards=True),
        options=_OPTIONS,
        internal=("leader",),
    )
}

__all__ = ["GAMES", "KINDS", "beats", "hints", "plays", "readings"]
