"""Blackjack's options, for a form."""

from ...engine import Option
from .._shared.options import NO_CAP, SOME_CHIPS
from .house import MOST_DECKS, MOST_HANDS

_FREE = {"bet": [None]}
_SPLITS = {"max_hands": range(2, MOST_HANDS + 1)}
_RESPLITS = {"max_hands": range(3, MOST_HANDS + 1)}

OPTIONS = {
    "min_bet": Option(
        ("Least bet", "最小下注", "最小下注"), bounds=SOME_CHIPS, when=_FREE, stakes=True
    ),
    "max_bet": Option(
        ("Largest bet", "最大下注", "最大下注"),
        bounds=SOME_CHIPS,
        unset=NO_CAP,
        when=_FREE,
        stakes=True,
    ),
    "bet": Option(
        ("Fixed bet", "固定下注", "固定下注"),
        bounds=SOME_CHIPS,
        unset=("each chooses", "各自决定", "各自決定"),
        stakes=True,
    ),
    "decks": Option(("Decks", "几副牌", "幾副牌"), bounds=(1, MOST_DECKS)),
    "hit_soft_17": Option(("The dealer hits soft 17", "庄家软17要牌", "莊家軟17要牌")),
    "max_hands": Option(
        ("Most hands by splitting", "最多分成几手", "最多分成幾手"), bounds=(1, MOST_HANDS)
    ),
    "double_after_split": Option(
        ("Double after a split", "分牌后可加倍", "分牌後可加倍"), when=_SPLITS
    ),
    "resplit_aces": Option(("Aces may be split again", "A可再分", "A可再分"), when=_RESPLITS),
    "hit_split_aces": Option(("Split aces may be hit", "分A后可要牌", "分A後可要牌"), when=_SPLITS),
    "peek": Option(("The dealer peeks", "庄家先看暗牌", "莊家先看暗牌")),
    "surrender": Option(("Surrender", "可以投降", "可以投降"), when={"peek": [True]}),
    "blackjack_pays": Option(
        ("Blackjack pays", "黑杰克赔率", "黑傑克賠率"),
        bounds=(1.0, 3.0),
        hint=(
            "1.5 is 3 to 2, and 1.2 is 6 to 5",
            "1.5 即 3:2，1.2 即 6:5",
            "1.5 即 3:2，1.2 即 6:5",
        ),
    ),
    "double_on": Option(
        ("Double on", "可加倍的点数", "可加倍的點數"),
        choices={
            "any": ("any two cards", "任意两张", "任意兩張"),
            "9-11": ("9 to 11", "9到11", "9到11"),
            "10-11": ("10 or 11", "10或11", "10或11"),
        },
    ),
    "penetration": Option(
        ("Share of the shoe dealt", "发到几成重洗", "發到幾成重洗"),
        bounds=(0.0, 0.95),
        hint=("0.75 is three quarters", "0.75 即四分之三", "0.75 即四分之三"),
    ),
}
