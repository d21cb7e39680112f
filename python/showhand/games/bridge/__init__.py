"""Bridge for four, for three and for two."""

from ...engine import Descriptor, Option
from . import bot, schema
from .cutthroat import Cutthroat
from .honeymoon import Honeymoon
from .how import HOW
from .pbn import from_pbn, to_pbn
from .phrases import PHRASES, BridgeStory
from .rules import MOST_BOARD, Bridge
from .scoring import TRICKS, score

_DUPLICATE = {"rubber": (False,)}

GAMES = {
    "bridge": Descriptor(
        Bridge,
        view=schema.BridgeView,
        events=schema.BRIDGE_EVENTS,
        phrases={**PHRASES, "title": ("Bridge", "桥牌", "橋牌"), "how": HOW["bridge"]},
        story=BridgeStory,
        bot=bot.decide,
        options={
            "rubber": Option(("Rubber", "盘式桥牌", "盤式橋牌")),
            "honours": Option(("Honours", "大牌奖分", "大牌獎分"), when={"rubber": (True,)}),
            "vulnerable": Option(
                ("Vulnerable", "局况", "身價"),
                choices={
                    "none": ("nobody", "双方无局", "雙方無身價"),
                    "ns": ("North-South", "南北有局", "南北有身價"),
                    "ew": ("East-West", "东西有局", "東西有身價"),
                    "both": ("both sides", "双方有局", "雙方有身價"),
                },
                unset=("by the board", "按牌号", "依牌號"),
                when=_DUPLICATE,
            ),
            "board": Option(
                ("First board", "起始牌号", "起始牌號"), bounds=(1, MOST_BOARD), when=_DUPLICATE
            ),
            "dummy": Option(("Declarer plays dummy", "明手摊牌", "夢家攤牌")),
        },
        internal=("games", "part_scores", "balance"),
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
        options={
            "draw_first": Option(("Exchange before bidding", "先换牌再叫牌", "先換牌再叫牌")),
            "doubles": Option(("Doubles", "可以加倍", "可以賭倍")),
            "defender_leads": Option(
                ("The defender always leads", "总由防守方先出", "總由防守方先出")
            ),
            "scoring": Option(
                ("Scoring", "计分", "計分"),
                choices={
                    "contract": ("as in bridge", "桥牌分", "橋牌分"),
                    "tricks": ("10 for each trick ahead", "每多一墩 10 分", "每多一墩 10 分"),
                },
            ),
        },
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
        options={
            "exposed": Option(
                (
                    "Dummy's cards shown before bidding",
                    "叫牌前亮出的明手张数",
                    "叫牌前亮出的夢家張數",
                ),
                bounds=(0, TRICKS),
            ),
            "vulnerable": Option(("Vulnerable", "有局", "有身價")),
        },
    ),
}

__all__ = ["GAMES", "from_pbn", "score", "to_pbn"]
