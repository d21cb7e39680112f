"""升级, also called 拖拉机."""

from ...engine import Descriptor, Option, Stats
from .._shared.levels import FIRST_LEVEL
from . import bot, schema
from .phrases import PHRASES, ShengjiStory
from .rules import Shengji

_OPTIONS = {
    "level": FIRST_LEVEL,
    "declaring": Option(
        ("Declare trumps", "亮主时机", "亮主時機"),
        choices={
            "during": ("during the deal", "边摸边亮", "邊摸邊亮"),
            "after": ("after the deal", "摸完再亮", "摸完再亮"),
        },
        hint=(
            "During the deal, you are asked at each of your 25 cards. After it is much quicker.",
            "边摸边亮时，25 张牌每摸一张都要表态；摸完再亮快得多。",
            "邊摸邊亮時，25 張牌每摸一張都要表態；摸完再亮快得多。",
        ),
    ),
    "throws": Option(("Allow throws", "可以甩牌", "可以甩牌")),
    "throw_penalty": Option(
        ("A failed throw costs", "甩牌失败", "甩牌失敗"),
        choices={
            "none": ("nothing", "不罚分", "不罰分"),
            "attempt": ("10 points", "每次罚 10 分", "每次罰 10 分"),
            "card": (
                "10 points for each card taken back",
                "每收回一张罚 10 分",
                "每收回一張罰 10 分",
            ),
        },
        when={"throws": (True,)},
    ),
    "kitty_multiplier": Option(
        ("The kitty counts", "抠底倍数", "摳底倍數"),
        choices={
            "cards": ("x2, x4, x8, x12", "2、4、8、12 倍", "2、4、8、12 倍"),
            "doubling": ("x2, x4, x8, x16", "2、4、8、16 倍", "2、4、8、16 倍"),
        },
    ),
    "level_tractors": Option(("Level cards join tractors", "级牌可连拖拉机", "級牌可連拖拉機")),
    "compulsory": Option(("5, 10 and K must be played", "5、10、K 必打", "5、10、K 必打")),
}
GAMES = {
    "shengji": Descriptor(
        Shengji,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=ShengjiStory,
        bot=bot.decide,
        stats=Stats(entering=("declare",), raising=(), folding=()),
        options=_OPTIONS,
        internal=("banker", "other_level"),
    )
}
