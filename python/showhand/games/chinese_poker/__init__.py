"""Chinese poker (十三支)."""

from ...engine import Descriptor, Option, Stats
from .._shared.stats import still_in
from . import bot, schema
from .arranging import Arrangement, Rules, Suggestion, mis_set, natural, settle, suggest
from .phrases import PHRASES, ChinesePokerStory
from .rules import ChinesePoker

_OPTIONS = {
    "scoring": Option(
        ("Scoring", "计分", "計分"),
        choices={
            "plain": ("one unit a row", "每墩一分", "每墩一分"),
            "2-4": ("one more for more rows", "赢的墩多加一分", "贏的墩多加一分"),
            "1-6": ("three more for all rows", "三墩全赢加三分", "三墩全贏加三分"),
        },
    ),
    "double_sweep": Option(("A sweep doubles", "打枪翻倍", "打槍翻倍")),
    "double_table_sweep": Option(
        ("Sweeping the table doubles", "全垒打翻倍", "全壘打翻倍"), when={"players": (3, 4)}
    ),
    "row_bonuses": Option(("Bonuses for strong rows", "大牌加分", "大牌加分")),
    "naturals": Option(("Naturals may be declared", "特殊牌型可报到", "特殊牌型可報到")),
}
GAMES = {
    "chinese_poker": Descriptor(
        ChinesePoker,
        view=schema.View,
        events=schema.EVENTS,
        phrases=PHRASES,
        story=ChinesePokerStory,
        bot=bot.decide,
        stats=Stats(showdown=still_in),
        options=_OPTIONS,
    )
}

__all__ = ["GAMES", "Arrangement", "Rules", "Suggestion", "mis_set", "natural", "settle", "suggest"]
