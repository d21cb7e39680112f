"""牛牛, against a banker who takes the bank in turn or bids for it (明牌抢庄)."""

from ...engine import Descriptor, Option, Stats
from ...rankings import NiuniuCategory
from ...text import Phrase
from .._shared.options import suit_order
from .._shared.stats import in_and_shown
from .._shared.wagers import BET_OPTIONS, MOST_PAY
from . import bot, schema
from .phrases import PHRASES, NiuniuStory
from .rules import MOST_FACTOR, Niuniu


def _label(category: NiuniuCategory) -> Phrase:
    return category.label("en"), category.label("zh-Hans"), category.label("zh-Hant")


_OPTIONS = BET_OPTIONS | {
    "banker": Option(
        ("The bank", "坐庄方式", "坐莊方式"),
        choices={
            "rotate": ("goes round", "轮流坐庄", "輪流坐莊"),
            "bid": ("is bid for on four cards", "明牌抢庄", "明牌搶莊"),
        },
    ),
    "max_factor": Option(
        ("Highest bid", "最大抢庄倍数", "最大搶莊倍數"),
        bounds=(1, MOST_FACTOR),
        when={"banker": ["bid"]},
    ),
    "hand_pays": Option(
        ("Multipliers", "牌型倍数", "牌型倍數"),
        bounds=(1, MOST_PAY),
        parts=[_label(category) for category in reversed(NiuniuCategory)],
    ),
    "banker_wins_ties": Option(("The banker wins equal classes", "同牌型庄家赢", "同牌型莊家贏")),
    "five_small": Option(("Five small", "五小牛", "五小牛")),
    "bomb": Option(("Bombs", "炸弹", "炸彈")),
    "five_flowers": Option(("Five flowers", "五花牛", "五花牛")),
    "four_flowers": Option(("Four flowers", "四花牛", "四花牛")),
    "suit_order": suit_order(),
}
GAMES = {
    "niuniu": Descriptor(
        Niuniu,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=NiuniuStory,
        bot=bot.decide,
        stats=Stats(showdown=in_and_shown),
        options=_OPTIONS,
    )
}
