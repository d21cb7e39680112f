"""How to play, by the default rules."""

from ...text.phrases import in_lines

_DEAL = (
    "Everyone antes and gets three cards, which you may look at or play blind.",
    "每人下底注后拿三张牌，可以看牌，也可以闷着打。",
    "每人下底注後拿三張牌，可以看牌，也可以悶著打。",
)
_STAKE = (
    "Each turn, pay the stake, raise or fold. After looking, you pay double.",
    "每轮要跟注、加注或弃牌；看过牌的人付双倍。",
    "每輪要跟注、加注或棄牌；看過牌的人付雙倍。",
)
_OUT = (
    "The loser of a comparison is out, as is whoever asked in a tie. The last one in wins.",
    "比牌输的出局，一样大则发起的人输；留到最后的人赢得底池。",
    "比牌輸的出局，一樣大則發起的人輸；留到最後的人贏得底池。",
)

HOW = {
    "zhajinhua": in_lines(
        _DEAL,
        _STAKE,
        (
            "In place of a call, you may pay to compare with any player.",
            "也可以付一次跟注的钱，找任何一家比牌。",
            "也可以付一次跟注的錢，找任何一家比牌。",
        ),
        _OUT,
        (
            "Trips > straight flush > flush > straight > pair. A mixed 2-3-5 beats only trips.",
            "豹子 > 顺金 > 金花 > 顺子 > 对子 > 单张；杂色 235 专吃豹子。",
            "豹子 > 順金 > 金花 > 順子 > 對子 > 單張；雜色 235 專吃豹子。",
        ),
    ),
    "teen_patti": in_lines(
        _DEAL,
        _STAKE,
        (
            "Ask the previous player for a sideshow if both have looked; with two left, a show.",
            "双方都看过牌时可请上家私比；只剩两人时可以开牌。",
            "雙方都看過牌時可請上家私比；只剩兩人時可以開牌。",
        ),
        _OUT,
        (
            "Trips > straight flush > straight > flush > pair. A-2-3 is the best straight.",
            "三条 > 同花顺 > 顺子 > 同花 > 对子 > 单张；A-2-3 是最大的顺子。",
            "三條 > 同花順 > 順子 > 同花 > 對子 > 單張；A-2-3 是最大的順子。",
        ),
    ),
}
