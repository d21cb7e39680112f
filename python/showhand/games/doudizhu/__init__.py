"""斗地主."""

from ...engine import Descriptor, Option
from . import bot, schema
from .encoding import DoudizhuEncoding
from .phrases import PHRASES, DoudizhuStory
from .rules import MOST_STAKE, Doudizhu

_OPTIONS = {
    "stake": Option(("Stake", "底分", "底分"), bounds=(1, MOST_STAKE)),
    "rebid": Option(("Bid until two pass", "可以反复叫分", "可以反覆叫分")),
    "all_pass": Option(
        ("If all pass", "都不叫时", "都不叫時"),
        choices={
            "void": ("deal again", "重新发牌", "重新發牌"),
            "forced": ("the first is the landlord", "首家当地主", "首家當地主"),
        },
    ),
    "spring": Option(("A spring doubles", "春天翻倍", "春天翻倍")),
    "any_kickers": Option(("Any cards as kickers", "带牌不限", "帶牌不限")),
}
GAMES = {
    "doudizhu": Descriptor(
        Doudizhu,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=DoudizhuStory,
        bot=bot.decide,
        encoding=DoudizhuEncoding,
        options=_OPTIONS,
    )
}
