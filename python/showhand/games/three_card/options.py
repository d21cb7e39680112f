"""The options of zhajinhua and Teen Patti, for a form."""

from ...engine import Option
from .._shared.options import CHIPS, NO_CAP, OFF, SOME_CHIPS, suit_order
from .rules import MOST_ROUNDS

_ROUNDS, _SOME_ROUNDS = (0, MOST_ROUNDS), (1, MOST_ROUNDS)
_BOTH = {
    "antes": Option(("Ante", "底注", "底注"), bounds=CHIPS, stakes=True),
    "stake": Option(("Opening stake", "起始单注", "起始單注"), bounds=SOME_CHIPS, stakes=True),
    "max_stake": Option(("Largest stake", "单注上限", "單注上限"), bounds=SOME_CHIPS, unset=NO_CAP),
    "max_pot": Option(("Largest pot", "底池上限", "底池上限"), bounds=SOME_CHIPS, unset=NO_CAP),
    "max_rounds": Option(
        ("Most rounds", "轮数上限", "輪數上限"), bounds=_SOME_ROUNDS, unset=NO_CAP
    ),
    "blind_rounds": Option(("Forced blind rounds", "必闷轮数", "必悶輪數"), bounds=_ROUNDS),
    "max_blind_rounds": Option(
        ("Most blind rounds", "最多闷几轮", "最多悶幾輪"), bounds=_ROUNDS, unset=NO_CAP
    ),
    "look_any_time": Option(("Look at any time", "随时看牌", "隨時看牌")),
    "fold_any_time": Option(("Fold at any time", "随时弃牌", "隨時棄牌")),
    "all_in": Option(("A short stack may go all in", "可以孤注一掷", "可以孤注一擲")),
    "reveal_compared": Option(("Those who compare see the cards", "比牌互看", "比牌互看")),
    "trips_bonus": Option(("Bonus for trips", "豹子喜钱", "豹子喜錢"), bounds=CHIPS),
    "straight_flush_bonus": Option(
        ("Bonus for a straight flush", "顺金喜钱", "順金喜錢"), bounds=CHIPS
    ),
    "a23": Option(
        ("A-2-3 is", "A23 算作", "A23 算作"),
        choices={
            "lowest": ("the lowest straight", "最小的顺子", "最小的順子"),
            "second": ("the second best straight", "第二大的顺子", "第二大的順子"),
            "highest": ("the best straight", "最大的顺子", "最大的順子"),
            "none": ("no straight", "不是顺子", "不是順子"),
        },
    ),
    "special_235": Option(
        ("2-3-5 beats", "235 可以赢", "235 可以贏"),
        choices={
            "trips": ("any trips", "任何豹子", "任何豹子"),
            "aces": ("three aces", "豹子A", "豹子A"),
            "off": OFF,
        },
        when={"lowest_wins": [False]},
    ),
    "flush_over_straight": Option(("A flush beats a straight", "金花大于顺子", "金花大於順子")),
    "suit_order": suit_order(unset=("suits never count", "不比花色", "不比花色")),
    "lowest_wins": Option(("The lowest hand wins", "比小", "比小")),
    "wild": Option(
        ("Wild ranks", "百搭点数", "百搭點數"),
        text=True,
        unset=OFF,
        hint=("Such as 2, or 2 J", "例如 2，或 2 J", "例如 2，或 2 J"),
    ),
}
ZHAJINHUA = _BOTH | {
    "compare_cost": Option(
        ("Calls that a comparison costs", "比牌倍数", "比牌倍數"), bounds=(1, 2)
    ),
    "compare_from_round": Option(
        ("Compare from round", "第几轮起可比牌", "第幾輪起可比牌"), bounds=_SOME_ROUNDS
    ),
}
TEEN_PATTI = _BOTH | {
    "sideshow": Option(
        ("Sideshow", "请求比牌", "請求比牌"),
        choices={
            "both_seen": ("if both have looked", "双方都已看牌", "雙方都已看牌"),
            "all_seen": ("if all have looked", "所有人都已看牌", "所有人都已看牌"),
            "off": OFF,
        },
    )
}
