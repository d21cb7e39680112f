"""Poker's options, for a form."""

from dataclasses import replace

from ...engine import Option
from .._shared.options import CHIPS, NO_CAP, SOME_CHIPS, suit_order
from .variants import Variant


def _ranking_rule(name: str, option: Option) -> dict[str, Option]:
    return {name: replace(option, implied=lambda game: game._rankings.high.options[name])}


_FIXED = {"limit": ["fixed"]}
_ANTES = {"antes": range(1, CHIPS[1] + 1)}
_BLINDS = Option(
    ("Blinds", "盲注", "盲注"),
    bounds=CHIPS,
    parts=[("Small blind", "小盲", "小盲"), ("Big blind", "大盲", "大盲")],
    stakes=True,
)
_BLIND_FIRST = Option(
    (
        "A short stack posts the blind before the ante",
        "筹码不足时先下盲注再下底注",
        "籌碼不足時先下盲注再下底注",
    ),
    when=_ANTES,
)
_BRING_IN = Option(("Bring-in", "强制开注", "強制開注"), bounds=CHIPS)
_ALL = {
    "limit": Option(
        ("Limit", "限注", "限注"),
        choices={
            "no": ("no limit", "无限注", "無限注"),
            "pot": ("pot limit", "底池限注", "底池限注"),
            "fixed": ("fixed limit", "固定限注", "固定限注"),
        },
        stakes=True,
    ),
    "antes": Option(("Ante", "底注", "底注"), bounds=CHIPS, stakes=True),
    "dead_antes": Option(
        ("A short ante can win all antes", "底注不足也可赢全部底注", "底注不足也可贏全部底注"),
        when=_ANTES,
    ),
    "min_bet": Option(("Least bet", "最小下注", "最小下注"), bounds=SOME_CHIPS),
    "big_bet": Option(("Big bet", "大注", "大注"), bounds=SOME_CHIPS, when=_FIXED, stakes=True),
    "max_raises": Option(
        ("Most raises", "加注次数上限", "加注次數上限"), bounds=(0, 1000), unset=NO_CAP, when=_FIXED
    ),
    "showdown": Option(
        ("Showdown", "摊牌", "攤牌"),
        choices={
            "auto": ("beaten hands are mucked", "输的牌自动盖掉", "輸的牌自動蓋掉"),
            "all": ("all hands are shown", "全部亮牌", "全部亮牌"),
            "ask": ("each player chooses", "各自选择", "各自選擇"),
        },
    ),
}
_SUOHA = _ranking_rule(
    "tie_break",
    Option(
        ("Ties", "同牌型比较", "同牌型比較"),
        choices={
            "pattern_then_suit": ("pattern, then suit", "先比牌型，再比花色", "先比牌型，再比花色"),
            "kickers_then_suit": ("kickers, then suit", "先比单牌，再比花色", "先比單牌，再比花色"),
        },
    ),
) | _ranking_rule("suit_order", suit_order())
_BY_RANKING = {
    "suoha": _SUOHA,
    "hong_kong": _SUOHA,
    "short_deck": _ranking_rule(
        "trips_over_straight", Option(("Trips beat a straight", "三条大于顺子", "三條大於順子"))
    ),
}


def options_of(variant: Variant) -> dict[str, Option]:
    forced = {"bring_in": _BRING_IN} if variant.is_stud else {"blinds": _BLINDS}
    order = {} if variant.is_stud else {"blind_first": _BLIND_FIRST}
    return forced | _ALL | order | _BY_RANKING.get(variant.ranking, {})
