"""斗地主."""

from ...engine import Descriptor, Option, Stats
from .._shared.options import NO_CAP
from . import bot, schema
from .encoding import DoudizhuEncoding
from .moves import KINDS, beats, hints, plays, readings
from .phrases import PHRASES, DoudizhuStory
from .rules import Doudizhu
from .scoring import MOST_MULTIPLIER, MOST_STAKE

_OPTIONS = {
    "stake": Option(("Stake", "底分", "底分"), bounds=(1, MOST_STAKE), stakes=True),
    "bidding": Option(
        ("Bidding", "叫地主方式", "叫地主方式"),
        choices={
            "points": ("bid 1, 2 or 3", "叫分", "叫分"),
            "rob": ("call and rob", "抢地主", "搶地主"),
        },
    ),
    "rebid": Option(
        ("Bid until two pass", "可以反复叫分", "可以反覆叫分"), when={"bidding": ("points",)}
    ),
    "all_pass": Option(
        ("If all pass", "都不叫时", "都不叫時"),
        choices={
            "void": ("deal again", "重新发牌", "重新發牌"),
            "forced": ("the first is the landlord", "首家当地主", "首家當地主"),
        },
    ),
    "spring": Option(("A spring doubles", "春天翻倍", "春天翻倍")),
    "any_kickers": Option(("Any cards as kickers", "带牌不限", "帶牌不限")),
    "doubling": Option(("Each player may double", "可以加倍", "可以加倍")),
    "open_hand": Option(("The landlord may play face up", "地主可以明牌", "地主可以明牌")),
    "wild": Option(("Wild ranks", "癞子点数的个数", "癩子點數的個數"), bounds=(0, 2)),
    "max_multiplier": Option(
        ("Highest multiplier", "封顶倍数", "封頂倍數"), bounds=(1, MOST_MULTIPLIER), unset=NO_CAP
    ),
    "winner_bids_first": Option(("The winner bids first", "赢家先叫", "贏家先叫")),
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
        stats=Stats(entering=("bid", "call", "rob", "double"), raising=("bid", "rob", "double")),
        options=_OPTIONS,
    )
}

__all__ = ["GAMES", "KINDS", "beats", "hints", "plays", "readings"]
